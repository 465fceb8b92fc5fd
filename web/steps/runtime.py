"""The Python that the page downloads: Pyodide, and packs of precompiled modules."""

import lzma
import shutil
import sys
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

from .tools import CACHE, MODULES, ROOT, WEB, digest, kept, node, once, run

WHEELS = ["numpy==2.6.0", "beautifulsoup4==4.15.0", "typing-extensions==4.16.0"]
WHEELS += ["python-calamine==0.12.0"]
PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]

STARTERS = ("stdlib", "wasm", "numpy", "core")
"""What Python needs before it can answer anything, in the order in which it is fetched."""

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


def packs(features: list[str]) -> dict[str, bytes]:
    """The interpreter and each pack of modules. What features share goes with the first of them.

    Compressed here with xz, they are a quarter smaller than any host would make them with gzip,
    need no particular type, and carry a checksum.
    """

    def pack(folder: Path) -> None:
        run(node(), WEB / "steps/pack.mjs", UNPACKED, folder, *features)

    sources = digest([ROOT / "py_core", WEB / "package-lock.json", *WEB.glob("steps/pack*")])
    made = kept("packs", " ".join([sources, *WHEELS, *features]), "Packing Python", pack)
    made["wasm"] = (MODULES / "pyodide/pyodide.asm.wasm").read_bytes()
    return dict(_compressed(name.removesuffix(".zip"), data) for name, data in made.items())


def _compressed(name: str, data: bytes) -> tuple[str, bytes]:
    """A pack's file. Most changes leave the large ones as they were, and those are slow to do."""
    file = f"{name}.bin"

    def compress(folder: Path) -> None:
        (folder / file).write_bytes(lzma.compress(data, check=lzma.CHECK_CRC32))

    return file, kept(f"compressed/{name}", f"xz {sha256(data).hexdigest()}", "", compress)[file]
