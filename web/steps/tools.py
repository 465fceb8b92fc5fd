"""Setting up what the build needs. This runs first, so it uses the standard library alone."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"bayes-floor needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
MODULES = WEB / "node_modules"
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def digest(paths: Iterable[Path]) -> str:
    """A fingerprint of the names and contents of these files, and of those in these folders."""
    found = (file for path in paths for file in (path, *path.rglob("*")))
    files = sorted(file for file in found if file.is_file() and file.suffix != ".pyc")
    parts = (file.relative_to(ROOT).as_posix().encode() + file.read_bytes() for file in files)
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def once(stamp: Path, inputs: str, what: str, step: Callable[[], object]) -> None:
    """Run a step unless it has finished with these inputs. One that was cut short runs again."""
    if not stamp.exists() or stamp.read_text() != inputs:
        stamp.unlink(missing_ok=True)
        if what:
            print(f"{what}…", file=sys.stderr, flush=True)
        step()
        stamp.write_text(inputs)


def kept(name: str, inputs: str, what: str, make: Callable[[Path], object]) -> dict[str, bytes]:
    """The files that `make` writes into a folder, made again only when their inputs change."""
    folder = CACHE / name

    def afresh() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)

    once(CACHE / f"{name}.stamp", inputs, what, afresh)
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def node() -> str:
    """The path of Node, which compiles the runtime and bundles the page."""
    path = shutil.which("node")
    if not path or not shutil.which("npm"):
        sys.exit(
            "Building the site needs Node 20 or later with npm, which is not on PATH. "
            "Install it from nodejs.org, or install a built wheel, which needs no Node."
        )
    version = subprocess.check_output([path, "--version"], text=True).strip()
    if int(version[1:].split(".")[0]) < 20:
        sys.exit(f"Building the site needs Node 20 or later, and this is {version}.")
    return path


def npm(*arguments: str) -> None:
    run(shutil.which("npm") or "npm", *arguments, cwd=WEB)


def node_modules() -> None:
    lock = digest([WEB / "package-lock.json"])
    install = ("ci", "--ignore-scripts", "--loglevel=error")
    once(MODULES / ".stamp", lock, "Installing Node packages", lambda: npm(*install))


def environment(groups: list[str]) -> Path:
    """The Python of `.venv`, with the package and these dependency groups installed."""
    home, project = ROOT / ".venv", ROOT / "pyproject.toml"
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    known = tomllib.loads(project.read_text("utf-8"))["dependency-groups"]
    create = (sys.executable, "-m", "venv", "--clear", str(home))
    install = ("-m", "pip", "install", "-q", "-e", ".", *(p for g in groups for p in known[g]))
    once(home / ".stamp", ascii(ROOT), "Making .venv", lambda: run(*create))
    stamp = home / f".{'-'.join(groups)}"
    once(stamp, digest([project]), "Installing Python packages", lambda: run(python, *install))
    return python
