"""Finding a browser for the tests and the benchmark, or getting one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from .tools import run

SETTING = "BAYES_FLOOR_BROWSER"


def chromium() -> str:
    """The path of Chromium or Chrome."""
    if named := os.environ.get(SETTING):
        return shutil.which(named) or sys.exit(f"{SETTING} names {named}, which is not a program.")
    return (
        _on_path()
        or _from_playwright()
        or _from_system()
        or sys.exit(f"No browser: install Chromium or Chrome, or set {SETTING} to its path.")
    )


def _on_path() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _from_playwright() -> str | None:
    libraries = ["--with-deps"] if _is_root() else []
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", *libraries, "chromium"]
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() or subprocess.run(install).returncode == 0 else None


def _from_system() -> str | None:
    if _is_root() and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium")
    return _on_path()
