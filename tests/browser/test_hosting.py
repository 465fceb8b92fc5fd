"""Awkward hosts and blogs. The blog and the explorer are always on different origins."""

import hashlib
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from bayes_floor.hosting import copy_site
from driving import engine, slider
from reading import cells, chart, expect_medians, saved, type_threshold
from reference import SAMPLED
from web.steps.tools import DIST, ROOT

POLICY = re.search(r"^default-src.*", (ROOT / "docs/hosting.md").read_text("utf-8"), re.M)[0]
EMBEDDING = (ROOT / "docs/embedding.md").read_text("utf-8")
FRAME, SIZER = re.findall(r"```html\n(.*)\n", EMBEDDING)
OVERFLOW = """() => { const {scrollWidth: w, scrollHeight: h} = document.documentElement;
  return [w - innerWidth, h - innerHeight]; }"""


def pointed(html, site):
    return html.replace("https://example.org/bayes-floor/", site.url)


def with_policy(policy):
    return lambda response: response.headers.update({"Content-Security-Policy": policy})


def frames(page):
    found = [element.content_frame() for element in page.query_selector_all("iframe")]
    for frame in found:
        frame.wait_for_selector("html.scripted", state="attached")
    return found


def expect_live(page):
    type_threshold(page, 200)
    engine(page)
    expect_medians(page, SAMPLED[200][0])


@pytest.fixture
def post(host, tab, tmp_path):
    """Opens a blog post of this HTML, whose embeds come from `site`."""

    def open_post(html, site, **options):
        head = '<!doctype html><link rel="icon" href="data:,"><body style="margin:0">'
        (tmp_path / "index.html").write_text(head + pointed(html, site), "utf-8")
        return tab(host(tmp_path).url, hosts=[site.url], **options)

    return open_post


def test_an_embed_is_light_until_it_is_touched(host, post):
    site = host(compress=True)
    page = post(FRAME + SIZER, site)
    (frame,) = frames(page)
    expect_medians(frame, SAMPLED[30][0])
    page.wait_for_timeout(1000)
    assert 0 < site.sent <= 600_000
    assert (DIST / "embed.js").stat().st_size < 2000
    slider(frame).press("End")
    engine(frame)
    expect(frame.get_by_role("link")).to_have_attribute(
        "href", site.url + "index.html?threshold=100"
    )


def test_an_embed_whose_settings_need_python_starts_it(site, post):
    page = post(FRAME.replace("threshold=30", "threshold=200&amp;theme=dark"), site)
    (frame,) = frames(page)
    expect_medians(frame, SAMPLED[200][0])
    expect(frame.locator("html")).to_have_css("background-color", "rgb(20, 23, 28)")


@pytest.mark.parametrize("ending", ["/", "", "/embed.html"])
def test_a_sub_path(host, tab, ending):
    site = host(prefix="/my blog/v1.2 é/")
    # Without the slash, the browser's look-ahead first asks for some files in the wrong folder.
    expect_live(tab(site.url.rstrip("/") + ending, noisy=not ending))


def test_wrong_types_and_dropped_underscores(host, post):
    def tamper(response):
        if not response.path.endswith((".html", ".js")):
            response.headers |= {"Content-Type": "text/plain", "X-Content-Type-Options": "nosniff"}
        if "/_" in response.path:
            response.status = 404

    expect_live(frames(post(FRAME, host(tamper=tamper)))[0])


def test_the_documented_policy(host, post, tab):
    site = host(tamper=with_policy(POLICY))
    expect_live(frames(post(FRAME, site))[0])
    page = tab(site.url)  # A violation would be a console error.
    expect_live(page)
    assert saved(page, "PNG").startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("policy", "sandbox", "why"),
    [
        (POLICY.replace("'wasm-unsafe-eval'", ""), "", "security policy"),
        (POLICY + "; worker-src 'none'", "", "security policy"),
        ("", ' sandbox="allow-scripts"', "sandboxed"),
    ],
)
def test_where_python_is_forbidden(host, post, policy, sandbox, why):
    html = FRAME.replace("<iframe", f"<iframe{sandbox}")
    (frame,) = frames(post(html, host(tamper=with_policy(policy)), noisy=True))
    slider(frame).press("End")
    expect_medians(frame, SAMPLED[100][0])
    engine(frame, "failed", seconds=10)
    expect(frame.locator("#status")).to_contain_text(why)


def test_a_new_build_over_a_cached_old_one_is_never_a_mix(host, tab, tmp_path):
    """The page names every file that it loads, by the file's contents."""
    for asset in (DIST / "assets").iterdir():
        assert hashlib.sha256(asset.read_bytes()).hexdigest()[:10] in asset.name
    shutil.copytree(DIST, tmp_path / "site")
    site = host(
        tmp_path / "site", tamper=lambda r: r.headers.update({"Cache-Control": "max-age=99"})
    )
    page = tab(site.url + "embed.html", noisy=True)
    chart(page)

    (core,) = (tmp_path / "site/assets").glob("core-*")
    core.rename(core.with_name("core-0000000000.bin"))
    html = tmp_path / "site/embed.html"
    html.write_bytes(html.read_bytes().replace(core.name.encode(), b"core-0000000000.bin"))
    slider(page).press("End")
    engine(page, "failed")
    expect(page.locator("#status")).to_contain_text("reload the page")
    assert not any("core-0000000000" in path for path, _ in site.log)
    page.reload()
    expect_live(page)
    loaded = {path for path, _ in site.log} - {"/embed.html", f"/assets/{core.name}"}
    assert all(path[1:] in html.read_text("utf-8") for path in loaded)


@pytest.mark.parametrize("sizer", ["", SIZER])
@pytest.mark.parametrize("width", [320, 590, 900])
def test_shown_late_or_in_a_narrow_column(site, post, width, sizer):
    eager = FRAME.replace('loading="lazy"', "")
    html = f"<details><summary>More</summary>{FRAME}</details><div hidden>{eager}</div>{sizer}"
    page = post(html, site, width=width, height=1400)
    page.get_by_text("More").click()
    page.evaluate("document.querySelector('div').hidden = false")
    for frame in frames(page):
        expect_medians(frame, SAMPLED[30][0])
        assert chart(frame).locator(".main-svg").first.bounding_box()["width"] == width
        assert frame.evaluate(OVERFLOW) == [0, 0]


def test_three_embeds_under_aggressive_styles(site, post):
    css = """<style>* { color: red !important; font: 30px serif !important;
      box-sizing: border-box !important; padding: 5px !important }
      iframe { height: auto !important; width: 50px !important }
      svg, input { display: none }</style>"""
    embeds = "".join(FRAME.replace("=30", f"={level}") for level in (10, 30, 60))
    page = post(css + embeds + SIZER, site, height=2200)
    first, *others = frames(page)
    slider(first).press("End")
    for frame, level in zip([first, *others], (100, 30, 60), strict=True):
        expect_medians(frame, SAMPLED[level][0])
        assert frame.evaluate(OVERFLOW) == [0, 0]
    expect(first.get_by_test_id("slope")).to_have_css("color", "rgb(10, 102, 178)")


def test_the_sizer_follows_content_and_heeds_only_embeds(site, post):
    page = post(FRAME + '<iframe srcdoc="" height="77"></iframe>' + SIZER, site)
    embed, other = page.locator("iframe").all()
    embed_frame, other_frame = (
        element.element_handle().content_frame() for element in (embed, other)
    )
    chart(embed_frame)
    embed_frame.evaluate("document.querySelector('main').style.minHeight = '850px'")
    expect(embed).to_have_css("height", "850px")
    for sender in (page, other_frame):
        sender.evaluate("top.postMessage({bayesFloorHeight: 333}, '*')")
    page.wait_for_timeout(200)
    expect(embed).to_have_css("height", "850px")
    expect(other).to_have_css("height", "77px")


def test_scripts_off(site, post, tab):
    embed = post(FRAME, site, java_script_enabled=False).frame_locator("iframe")
    for page in (embed, tab(site.url, java_script_enabled=False)):
        expect(cells(page)).to_have_text(list(map(str, SAMPLED[60][0])))
        expect(cells(page).last).to_be_visible()
        expect(page.get_by_test_id("slope")).to_have_text("−0.57")
        expect(page.get_by_text("results for the default settings")).to_be_visible()


def test_a_post_built_with_mkdocs_by_the_docs_steps(host, tab, tmp_path):
    copy, build = (step.split() for step in re.findall(r"```sh\n(.*)\n", EMBEDDING))
    assert copy[:2] == ["bayes-floor", "site"]
    copy_site(tmp_path / copy[2], DIST)
    site = host(tmp_path / "site", prefix="/")
    line = FRAME.replace("https://example.org", site.origin)
    (tmp_path / "docs/index.md").write_text(f"# A post\n\nBefore.\n\n{line}\n\nAfter.\n")
    (tmp_path / "mkdocs.yml").write_text(
        "site_name: Blog\ntheme: {name: mkdocs, highlightjs: false}"
    )
    subprocess.run([sys.executable, "-m", *build, "-q"], cwd=tmp_path, check=True)
    (frame,) = frames(tab(host(tmp_path / "site").url, hosts=[site.url]))
    expect_medians(frame, SAMPLED[30][0])
    expect_live(frame)
