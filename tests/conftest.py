import subprocess
import sys

import pytest
from hypothesis import settings

pytest_plugins = ["tabs"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture
def command(tmp_path):
    """Runs `bayes-floor` in an empty folder."""

    def run(*arguments):
        line = [sys.executable, "-m", "bayes_floor", *map(str, arguments)]
        return subprocess.run(line, capture_output=True, encoding="utf-8", cwd=tmp_path, timeout=60)

    return run
