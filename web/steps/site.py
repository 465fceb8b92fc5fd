"""Write the site to `dist/`."""

import base64
import hashlib
import shutil
import sys
from functools import cache, partial
from subprocess import CalledProcessError

from bayes_floor.hosting import MARKER

from . import runtime
from .documents import Documents
from .notices import notices
from .pages import embeds, full_pages
from .pictures import pictures
from .tools import CACHE, DIST, MODULES, ROOT, WEB, digest, kept, node, node_modules, once, run


def build() -> None:
    """Bring `dist/` up to date with the sources."""
    node()
    node_modules()
    runtime.wheels()
    names = ("pages", "previews", "src", "steps", "styles")
    files = (path for path in WEB.iterdir() if path.is_file())
    sources = digest([ROOT / "py_core", *(WEB / name for name in names), *files])
    stamp = CACHE / "site.stamp"
    if not (DIST / MARKER).exists():
        stamp.unlink(missing_ok=True)
    once(stamp, sources, "Building the site", _write)
    print(f"The site is in {DIST}", flush=True)


def _bundles() -> dict[str, bytes]:
    inputs = digest([WEB / "src", WEB / "styles", *WEB.glob("*.json"), *WEB.glob("steps/*.mjs")])
    bundle = partial(run, node(), WEB / "steps/bundle.mjs")
    return kept("bundles", inputs, "Bundling the scripts and styles", bundle)


def _inline(name: str, data: bytes) -> str:
    kind = "text/javascript" if name.endswith(".js") else "text/plain"
    return f"data:{kind};charset=utf-8;base64,{base64.b64encode(data).decode()}"


def _write() -> None:
    """Build beside `dist/` and swap it in, so that it never holds half a site."""
    folder = DIST.with_suffix(".part")
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "assets").mkdir(parents=True)

    @cache
    def publish(name: str, data: bytes) -> str:
        """Name an asset by its contents, so that no cache can mix two builds."""
        url = f"assets/{name.replace('.', f'-{hashlib.sha256(data).hexdigest()[:10]}.')}"
        (folder / url).write_bytes(data)
        return url

    assets = _bundles()
    drawn = pictures(assets.pop("pictures.js").decode())
    pages, inner = full_pages(drawn), full_pages(drawn, alone=True)
    python = {name: assets.pop(name) for name in ("worker.js", "python.js")}
    python |= runtime.packs(list(dict.fromkeys(name for page in pages for name in page.shown)))
    assets["plotly.js"] = (MODULES / "plotly.js/dist/plotly-basic.min.js").read_bytes()
    assets["licences.txt"] = notices().encode()
    assets |= {image.name: image.read_bytes() for image in WEB.glob("previews/*.png")}

    site = Documents(assets, python, publish)
    texts = {page.file: site.write([page], pages) for page in [*pages, *embeds(pages)]}
    texts["offline.html"] = Documents(assets, python, _inline).write(inner, inner)
    texts["embed.js"] = assets["embed.js"].decode()
    texts[MARKER] = "`bayes-floor site` may replace the pages in a folder that has this file.\n"
    texts[".nojekyll"] = ""
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())
    shutil.rmtree(DIST, ignore_errors=True)
    folder.rename(DIST)


if __name__ == "__main__":
    try:
        build()
    except CalledProcessError as failure:  # The step has said why.
        sys.exit(failure.returncode)
