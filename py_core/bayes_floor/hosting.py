"""Serving the built site, and copying it out for a host."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .fields import InputError

SITE = Path(__file__).with_name("site")
"""Where a wheel keeps the built site."""

MARKER = "bayes-floor.txt"
"""A file in every build of the site, which shows that the pages beside it are ours to replace."""


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where they can be wrong.
    extensions_map = {".js": "text/javascript", ".html": "text/html"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal for the address."""


def _built(site: Path) -> Path:
    if not (site / MARKER).is_file():
        raise InputError("This copy has no built site. In a checkout, use: python3 build.py serve")
    return site


def serve(port: int, site: Path = SITE) -> None:
    """Serve the site on loopback until interrupted."""
    handler = partial(_Handler, directory=str(_built(site)))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        raise InputError(f"Port {port}: {error.strerror}. Choose another with --port.") from None
    with server:
        print(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)
        server.serve_forever()


def copy_site(folder: Path, site: Path = SITE) -> None:
    """Write the site into a folder. An earlier build's assets stay, for readers who cached it."""
    files = [path.relative_to(site) for path in _built(site).rglob("*") if path.is_file()]
    taken = [name for name in files if name.name != ".nojekyll" and (folder / name).exists()]
    if taken and not (folder / MARKER).exists():
        raise InputError(f"{folder / min(taken)} would be overwritten. Choose another folder.")
    # The marker first and the pages last: a copy cut short can be run again, and still works.
    for name in sorted(files, key=lambda name: (name.name != MARKER, name.suffix == ".html")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
