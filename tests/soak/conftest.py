"""The package as users get it, made once for all the tests here."""

import shutil
import sys

import pytest

from installing import succeed
from web.steps.tools import ROOT


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A repository of the working tree as it is now."""
    folder = tmp_path_factory.mktemp("a repository")
    for name in succeed("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        succeed("git", *who, *step, cwd=folder)
    return folder


@pytest.fixture(scope="session")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    succeed(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, repository)
    return next(folder.glob("*.whl"))
