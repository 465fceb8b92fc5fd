"""The Python that the page downloads: Pyodide, and packs of precompiled modules."""

import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

from .tools import CACHE, MODULES, WEB, node, once, run

WHEELS = ["numpy==2.6.0", "charset-normalizer==3.5.3", "openpyxl==3.1.5", "et-xmlfile==2.0.0"]
PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]

DOWNLOADS = CACHE / "wheels"
UNPACKED = DOWNLOADS / "unpacked"


def wheels() -> None:
    """Fetch the WebAssembly wheels into DOWNLOADS, and unpack them into UNPACKED."""

    def fetch() -> None:
        shutil.rmtree(DOWNLOADS, ignore_errors=True)
        options = ["-q", "--no-deps", "--only-binary", ":all:", *PLATFORM, "--dest", str(DOWNLOADS)]
        run(sys.executable, "-m", "pip", "download", *options, *WHEELS)
        for wheel in DOWNLOADS.glob("*.whl"):
            with ZipFile(wheel) as archive:
                archive.extractall(UNPACKED)

    once(DOWNLOADS / ".stamp", " ".join(WHEELS), "Fetching WebAssembly wheels", fetch)


def packs(scratch: Path) -> dict[str, bytes]:
    """The interpreter and each pack of modules, by name."""
    run(node(), WEB / "steps/pack.mjs", UNPACKED, scratch)
    made = {pack.stem: pack.read_bytes() for pack in sorted(scratch.glob("*.zip"))}
    return {"wasm": (MODULES / "pyodide/pyodide.asm.wasm").read_bytes(), **made}
