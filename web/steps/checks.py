"""Run one suite of checks: `check`, `test` or `soak`. Further arguments go to pytest."""

import os
import sys
from subprocess import CalledProcessError

from .browser import SETTING, chromium
from .tools import npm, run

FOLDERS = {
    "check": "tests/core tests/cli",
    "test": "tests/core tests/cli tests/browser",
    "soak": "tests/soak",
}


def lint() -> None:
    run(sys.executable, "-m", "ruff", "check")
    run(sys.executable, "-m", "ruff", "format", "--check")
    run(sys.executable, "-m", "mypy")
    npm("run", "--silent", "check")


def main(suite: str, *arguments: str) -> None:
    if suite != "soak":
        lint()
    if suite != "check":
        os.environ[SETTING] = chromium()
    # Pytest heeds `testpaths` only where the arguments name no tests.
    options = ["-o", f"testpaths={FOLDERS[suite]}", "-n", "auto", "--dist", "worksteal"]
    run(sys.executable, "-m", "pytest", *options, *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except CalledProcessError as failure:
        sys.exit(failure.returncode)
