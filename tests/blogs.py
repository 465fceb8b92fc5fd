"""Posts that embed the site, written with the lines and the advice that the docs give."""

import re

from bayes_floor.catalogue import find, topics
from web.steps.tools import ROOT

HOSTING, EMBEDDING = (
    (ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("hosting", "embedding")
)
POLICY = re.search(r"^default-src.*", HOSTING, re.M)[0]
SANDBOX = re.search(r'^sandbox="(.*)"', HOSTING, re.M)[1]
FRAME, SIZER = re.findall(r"```html\n(.*)\n", EMBEDDING)

EMBEDS = [name for name in topics() if find(name).has_embed]
FIGURES = [name for name in topics() if find(name).has_figure and not find(name).private]

# How far an embed runs past its frame: sideways, and down.
OVERFLOW = """() => { const {scrollWidth: w, scrollHeight: h} = document.documentElement;
  return [w - innerWidth, h - innerHeight]; }"""


def line(name, query=""):
    """The line that embeds a feature, at its declared height."""
    sized = FRAME.replace("600", str(find(name).height))
    return sized.replace("embed.html?threshold=30", f"embed-{name}.html?{query}")


def sandboxed(html, allowed="allow-scripts"):
    return html.replace("<iframe", f'<iframe sandbox="{allowed}"')


def write_post(folder, html, site):
    head = '<!doctype html><link rel="icon" href="data:,"><style>body { margin: 0 }</style>'
    body = html.replace("https://example.org/bayes-floor/", site.url)
    (folder / "index.html").write_text(head + body, "utf-8")


def with_policy(policy):
    return lambda response: response.headers.update({"Content-Security-Policy": policy})


def shared_with(origin):
    return lambda response: response.headers.update({"Access-Control-Allow-Origin": origin})


def rewritten_to(cdn):
    """A host that writes another origin into the address of every asset."""

    def tamper(response):
        if response.headers["Content-Type"] == "text/html":
            response.body = response.body.replace(b'"assets/', f'"{cdn.url}assets/'.encode())

    return tamper


def redirected_to(cdn, ending=""):
    """A host that sends requests for its assets to another origin."""

    def tamper(response):
        if response.path.startswith("/assets/") and response.path.endswith(ending):
            response.status, response.body = 302, b""
            response.headers["Location"] = cdn.origin + response.path

    return tamper


def frames(page):
    found = [element.content_frame() for element in page.query_selector_all("iframe")]
    for frame in found:
        frame.wait_for_selector("html.scripted", state="attached")
    return found
