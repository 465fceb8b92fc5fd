"""Running commands, and installing the package into an empty environment."""

import os
import subprocess
import sys


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900, **options)


def succeed(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(source, home):
    """The folder of a new environment's commands."""
    succeed(sys.executable, "-m", "venv", "--without-pip", home)
    succeed(sys.executable, "-m", "pip", "--python", home, "install", source)
    return home / ("Scripts" if os.name == "nt" else "bin")
