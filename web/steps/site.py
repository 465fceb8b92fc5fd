"""Write the site to `dist/`."""

import base64
import gzip
import hashlib
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from bayes_floor.hosting import MARKER

from . import pages, runtime
from .notices import notices
from .tools import CACHE, DIST, MODULES, ROOT, WEB, digest, node, node_modules, once, run


def build() -> None:
    """Bring `dist/` up to date with the sources."""
    node()
    node_modules()
    runtime.wheels()
    folders = [ROOT / "py_core", *(WEB / name for name in ("pages", "src", "steps", "styles"))]
    files = [*WEB.iterdir(), *(path for folder in folders for path in folder.rglob("*"))]
    sources = digest(path for path in files if path.is_file() and path.suffix != ".pyc")
    stamp = CACHE / "site.stamp"
    if not (DIST / MARKER).exists():
        stamp.unlink(missing_ok=True)
    once(stamp, sources, "Building the site", _write)
    print(f"The site is in {DIST}", flush=True)


def _assets() -> dict[str, bytes]:
    with TemporaryDirectory() as scripts, TemporaryDirectory() as packs:
        run(node(), WEB / "steps/bundle.mjs", scripts)
        assets = {path.name: path.read_bytes() for path in sorted(Path(scripts).iterdir())}
        # Compressed here, the runtime is small on hosts that compress nothing, needs no particular
        # type, and carries a checksum. The name is not .gz, which some hosts unpack on the way.
        for name, data in runtime.packs(Path(packs)).items():
            assets[f"{name}.bin"] = gzip.compress(data, mtime=0)
    plotly = MODULES / "plotly.js-basic-dist-min/plotly-basic.min.js"
    return assets | {"plotly.js": plotly.read_bytes(), "licences.txt": notices().encode()}


def _inline(name: str, data: bytes) -> str:
    kind = "text/javascript" if name.endswith(".js") else "text/plain"
    return f"data:{kind};charset=utf-8;base64,{base64.b64encode(data).decode()}"


def _write() -> None:
    """Build beside `dist/` and swap it in, so that it never holds half a site."""
    folder = DIST.with_suffix(".part")
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "assets").mkdir(parents=True)

    def publish(name: str, data: bytes) -> str:
        """Name an asset by its contents, so that no cache can mix two builds."""
        url = f"assets/{name.replace('.', f'-{hashlib.sha256(data).hexdigest()[:10]}.')}"
        (folder / url).write_bytes(data)
        return url

    assets = _assets()
    texts = {"embed.js": assets.pop("embed.js").decode()}
    texts |= {page.name: pages.render(page, assets, publish) for page in pages.PAGES}
    texts["offline.html"] = pages.render(pages.INDEX, assets, _inline, alone=True)
    texts[MARKER] = "`bayes-floor site` may replace the pages in a folder that has this file.\n"
    texts[".nojekyll"] = ""
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())
    shutil.rmtree(DIST, ignore_errors=True)
    folder.rename(DIST)


if __name__ == "__main__":
    build()
