"""Inside Pyodide: use every feature, and pack the modules that this imported, as bytecode.

Compiling source is most of a stock Pyodide's start, and unused modules are most of its bytes.
"""

import marshal
import sys
from importlib.machinery import ExtensionFileLoader
from importlib.util import MAGIC_NUMBER
from types import ModuleType
from typing import Any
from zipfile import ZipFile, ZipInfo

sys.path[:0] = ["/core", "/wheels"]

# numpy imports these at its start, but nothing here calls them: its help texts, and linear
# algebra, which is a megabyte of WebAssembly. They are packed as empty modules.
HOLLOW = [
    "numpy._core._add_newdocs",
    "numpy._core._add_newdocs_scalars",
    "numpy.linalg._umath_linalg",
]

# Imported only inside a `try`, by modules that do without them.
OPTIONAL = ("bz2", "compression", "ctypes", "lzma", "ssl")

# The interpreter reads zip files with this before any import could be noticed.
UNSEEN = ["encodings.cp437"]

packed: set[str] = set()


def entry(name: str, spec: Any) -> tuple[str, bytes]:
    """A module's path in a pack, and its contents."""
    folder = name.replace(".", "/")
    if isinstance(spec.loader, ExtensionFileLoader):
        return f"{folder}.so", spec.loader.get_data(spec.origin)
    path = f"{folder}/__init__" if spec.submodule_search_locations is not None else folder
    source = spec.loader.get_data(spec.origin)
    return f"{path}.pyc", bytecode(source, f"{path}.py")


def bytecode(source: bytes, path: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def fresh() -> dict[str, bytes]:
    """The files of the modules that were imported since the last call."""
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    new = {name: spec for name, spec in specs.items() if name not in packed}
    packed.update(new)
    new = {name: spec for name, spec in new.items() if name.split(".")[0] not in OPTIONAL}
    return dict(
        entry(name, s) for name, s in new.items() if s and s.has_location and s.name == name
    )


def write(pack: str, files: dict[str, bytes]) -> None:
    """An uncompressed zip: the pack is compressed as a whole, which is smaller and faster."""
    with ZipFile(f"/out/{pack}.zip", "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path])


def main() -> None:
    for name in UNSEEN:
        __import__(name)
    write("stdlib", fresh())

    sys.modules.update({name: ModuleType(name) for name in HOLLOW})
    from bayes_floor import bridge, features

    for name in features.FEATURES:
        features.render(name, {})
    features.render("observer/takeaway", {})
    bridge.answer('{"view": "observer", "settings": {"threshold": "?"}}')
    files = fresh() | {f"{name.replace('.', '/')}.pyc": bytecode(b"", name) for name in HOLLOW}
    ours = {path: files.pop(path) for path in list(files) if path.startswith("bayes_floor/")}
    write("numpy", files)
    write("core", ours)

    # Fetched when a table first needs them. Each holds all that it needs beyond the packs above.
    at_start = set(packed)
    for library, use in {"charset_normalizer": read_text, "openpyxl": read_workbook}.items():
        use()
        write(library, fresh())
        for name in packed - at_start:
            del sys.modules[name]
        packed.intersection_update(at_start)


def read_text() -> None:
    from bayes_floor.tables import cells

    for encoding in (*cells.ENCODINGS, "utf_8_sig", "utf_16_le", "utf_16_be", "utf_32", "ascii"):
        cells.grids("é".encode(encoding, "ignore").replace(b"\0", b"?") + b"x")


def read_workbook() -> None:
    from datetime import datetime
    from io import BytesIO

    from openpyxl import Workbook

    from bayes_floor.tables import cells

    book, file = Workbook(), BytesIO()
    book.active.append(["é", 1, datetime(2000, 1, 1)])
    book.save(file)
    list(cells.grids(file.getvalue())[0].rows())


main()
