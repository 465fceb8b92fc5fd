"""Inside Pyodide: use every feature, and pack the modules that this imported, as bytecode.

Compiling source is most of a stock Pyodide's start, and unused modules are most of its bytes.
"""

import json
import marshal
import os
import sys
from importlib.machinery import ExtensionFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from typing import Any
from zipfile import ZipFile, ZipInfo

sys.path[:0] = ["/core", "/wheels"]

# numpy imports these at its start, but nothing here calls them: its help texts, and linear
# algebra, which is a megabyte of WebAssembly. The same goes for Beautiful Soup and its CSS
# selectors. They are packed as empty modules.
HOLLOW = [
    "numpy._core._add_newdocs",
    "numpy._core._add_newdocs_scalars",
    "numpy.linalg._umath_linalg",
    "soupsieve",
]

# Imported only inside a `try`, by modules that do without them.
OPTIONAL = ("bz2", "compression", "ctypes", "lzma", "ssl")

# What every feature needs.
CORE = ["bridge", "packs", "drawing.axes", "prng", "results"]

# The interpreter reads zip files with this before any import could be noticed.
UNSEEN = ["encodings.cp437"]

packed: dict[str, str] = {}
"""Each module that has been imported, and the pack that it is in."""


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


def fresh(pack: str) -> dict[str, bytes]:
    """The files of the modules that were imported since the last call, which go in this pack."""
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    new = {
        name: spec
        for name, spec in specs.items()
        if name not in packed and name.split(".")[0] not in OPTIONAL
        if spec and spec.has_location and spec.name == name
    }
    packed.update(dict.fromkeys(new, pack))
    return dict(entry(name, spec) for name, spec in new.items())


def write(pack: str, files: dict[str, bytes]) -> None:
    """An uncompressed zip: the pack is compressed as a whole, which is smaller and faster."""
    with ZipFile(f"/out/{pack}.zip", "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path])


def main() -> None:
    for name in UNSEEN:
        __import__(name)
    write("stdlib", fresh("stdlib"))

    sys.modules.update({name: ModuleType(name) for name in HOLLOW})
    # With none of our modules in it, numpy's pack stays the same from one build to the next.
    __import__("numpy")
    hollow = {f"{name.replace('.', '/')}.pyc": bytecode(b"", name) for name in HOLLOW}
    write("numpy", fresh("numpy") | hollow)
    for name in CORE:
        __import__(f"bayes_floor.{name}")
    core = fresh("core")

    # The rest is fetched when it is first imported: a feature's own pack, and then one for
    # whatever its other settings and its exports need.
    features = os.environ["FEATURES"].split(",")
    for name in features:
        use(name, {})
        write(name, fresh(name))
        for settings in alternatives(name):
            use(name, settings)
            use(f"{name}/export", settings)
        if files := fresh(f"{name}-more"):
            write(f"{name}-more", files)
    for library, read in READERS.items():
        read()
        write(library, fresh(library))
    later = {name: pack for name, pack in packed.items() if pack not in ("stdlib", "numpy", "core")}
    write("core", core | {"packs.json": json.dumps(later, sort_keys=True).encode()})


def alternatives(name: str) -> list[dict[str, str]]:
    """The defaults, and each value of each switch and choice. Any may import something more."""
    from bayes_floor.catalogue import find

    fields = [getattr(field, "given", field) for field in find(name).page_inputs]
    return [{}, *({f.key: option} for f in fields for option in getattr(f, "options", ()))]


def use(view: str, settings: dict[str, str]) -> None:
    """Ask for a view as a page does. A refusal is fine, but anything else stops the build."""
    from bayes_floor import bridge, catalogue

    if view.endswith("/export") and not catalogue.find(view.split("/")[0]).has_figure:
        return
    request = json.dumps({"view": view, "settings": settings})
    while bridge.answer(request).startswith('{"progress"'):
        pass


def read_text() -> None:
    from io import BytesIO

    from bayes_floor.tables.sources import ENCODINGS, read_content

    for encoding in (*ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        "é".encode(encoding)
    read_content(BytesIO(b"\x81"))
    use_table("C/T,R\n3,90\n3,>99\n9,20\n9,45\n27,8\n27,30", "data")
    trials = (f"{r},{r},{t},10,{3 * (t * r > 60)},10,0" for r in (3, 4, 9) for t in range(1, 40))
    header = "Rat,C/T,Trial,CS (s),CS pokes,Pre-CS (s),Pre-CS pokes"
    use_table("\n".join([header, *trials]), "data", "records", "overlay")


def use_table(text: str, *names: str) -> None:
    """A table's views and exports, whole and split, and a question about it."""
    Path("/table.csv").write_text(text)
    for name in names:
        for settings in [*alternatives(name), {"by": "C/T"}, {"ignore": "C/T"}]:
            use(f"{name}/export", {"criterion": "odds"} | settings | {"file": "/table.csv"})


def read_events() -> None:
    """A folder of MED-PC files: its question, its timeline, its trials and its verdict. And
    the example that Python makes."""
    from bayes_floor.events.simulated import SETTINGS, subject_sessions

    Path("/study").mkdir()
    for ratio in (3, 9):
        Path(f"/study/{ratio}").write_text("".join(subject_sessions(ratio, ratio, 9, 2, 20, 0.1)))
    use("data", {"file": "/study"})
    use("data", {"file": "/example/simulated-events.txt"})
    for name in ("sessions", "data"):
        use(f"{name}/export", {"file": "/study", **SETTINGS})


def read_workbook() -> None:
    """The least that makes an xlsx workbook."""
    from io import BytesIO

    from bayes_floor import data

    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    cells = '<c t="str"><v>C/T</v></c><c t="str"><v>R</v></c>', "<c><v>3</v></c><c><v>9</v></c>"
    rows = "".join(f"<row>{row}</row>" for row in (*cells, "<c><v>9</v></c>"))
    parts = {
        "_rels/.rels": f'<Relationships><Relationship Id="w" Type="{kind}/officeDocument"'
        ' Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets><sheet name="A" r:id="a"/>'
        "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="a" Type="{kind}/worksheet"'
        ' Target="worksheets/a.xml"/></Relationships>',
        "xl/worksheets/a.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for path, text in parts.items():
            archive.writestr(path, text)
    data(BytesIO(file.getvalue()), blanks="missing")


READERS = {"bs4": read_text, "python_calamine": read_workbook, "events": read_events}

main()
