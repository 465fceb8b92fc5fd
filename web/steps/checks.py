"""Every check: linters, type checkers, then the tests."""

import os
import sys
from subprocess import CalledProcessError

from .browser import SETTING, chromium
from .tools import npm, run

try:
    run(sys.executable, "-m", "ruff", "check")
    run(sys.executable, "-m", "ruff", "format", "--check")
    run(sys.executable, "-m", "mypy")
    npm("run", "--silent", "check")
    os.environ[SETTING] = chromium()
    run(sys.executable, "-m", "pytest", *sys.argv[1:])
except CalledProcessError as failure:
    sys.exit(failure.returncode)
