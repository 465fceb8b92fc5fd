"""Redraw the pictures of the site, for shared links and for the README: `python -m
web.steps.previews`, after a build.

They are kept in the repository, because drawing them takes a browser and building must not.
"""

from playwright.sync_api import sync_playwright

from .browser import chromium
from .tools import DIST, ROOT, WEB

# The page's own words, beside its first chart.
CARD = """() => {
  const description = document.createElement("p");
  description.append(document.querySelector("[name=description]").content);
  const sketch = [...document.querySelectorAll(".sketch:not(:empty)")].find(e => e.offsetWidth);
  document.body.replaceChildren(document.querySelector("h1"), description, sketch.parentElement);
}"""
STYLE = """
body { display: grid; grid-template: 1fr 1fr / 270px 1fr; gap: 12px 20px; height: 420px;
       padding: 28px 20px 24px 36px; border-top: 6px solid var(--observer) }
h1 { align-self: end; margin: 0; font-size: 32px }
p { color: var(--muted); font-size: 15px; line-height: 1.4 }
.chart { position: relative; grid-area: 1 / 2 / 3 }
"""

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=chromium())
    # 1200 by 630 pixels in all, which is the shape that sites crop a preview to.
    page = browser.new_page(viewport={"width": 800, "height": 420}, device_scale_factor=1.5)
    page.route("**/*.js", lambda route: route.abort())
    for template in WEB.glob("pages/*.html"):
        page.goto((DIST / template.name).as_uri())
        page.evaluate(CARD)
        page.add_style_tag(content=STYLE)
        page.screenshot(path=WEB / f"previews/{template.stem}.png")

    page = browser.new_page(viewport={"width": 1100, "height": 750})
    page.goto((DIST / "index.html").as_uri())
    page.wait_for_selector(".plotted .grip")
    page.screenshot(path=ROOT / "docs/screenshot.png")
