"""Awkward hosts and blogs. The blog and the explorer are always on different origins."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from bayes_floor.hosting import copy_site
from blogs import (
    EMBEDDING,
    FRAME,
    OVERFLOW,
    POLICY,
    SANDBOX,
    SIZER,
    frames,
    redirected_to,
    rewritten_to,
    sandboxed,
    shared_with,
    with_policy,
)
from driving import engine, slider
from reading import (
    cells,
    chart,
    expect_medians,
    saved,
    share,
    type_threshold,
)
from reference import SAMPLED
from web.steps.tools import DIST


def expect_live(page):
    type_threshold(page, 200)
    engine(page)
    expect_medians(page, SAMPLED[200][0])


def test_a_touch_starts_python_and_the_full_page_keeps_the_settings(site, post):
    (frame,) = frames(post(FRAME + SIZER, site))
    expect_medians(frame, SAMPLED[30][0])
    assert (DIST / "embed.js").stat().st_size < 2000
    slider(frame).press("End")
    engine(frame)
    address = site.url + "index.html?threshold=100#observer"
    expect(frame.get_by_role("link")).to_have_attribute("href", address)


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


def test_the_policy_is_the_one_that_was_released():
    """Hosts have it in their settings, so it must not change."""
    assert POLICY == (
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' "
        "'sha256-qPzoucBM4UtvFE4OIcX91FgaxaS+wO0+NBJoWkR0rUI='; connect-src 'self'; "
        "style-src 'unsafe-inline'; img-src data: blob:"
    )


# Rocket Loader disarms each script, and runs it after the page has loaded. Meanwhile it says that
# the page is loading, and then it fires an event that does not bubble.
LATE_LOADER = """<script>addEventListener("load", async () => {
  Object.defineProperty(document, "readyState", {value: "loading", configurable: true});
  for (const held of document.querySelectorAll("script[type=held][src]")) {
    const script = document.createElement("script");
    held.removeAttribute("type");
    for (const {name, value} of held.attributes) script.setAttribute(name, value);
    await new Promise(done => { script.onload = done; held.replaceWith(script) });
  }
  delete document.readyState;
  document.dispatchEvent(new Event("DOMContentLoaded"));
})</script></body>"""


@pytest.mark.parametrize("file", ["index.html", "embed.html"])
def test_a_loader_that_runs_scripts_late(host, tab, file):
    def tamper(response):
        if response.path.endswith(".html"):
            held = response.body.replace(b"<script", b"<script type=held")
            response.body = held.replace(b"</body>", LATE_LOADER.encode())

    page = tab(host(tamper=tamper).url + file + "?threshold=30")
    expect_medians(page, SAMPLED[30][0])
    expect_live(page)


def test_a_part_that_fails_to_connect_does_not_stop_the_rest(tab, host):
    def tamper(response):
        if response.path == "/":
            response.body = response.body.replace(b'id="address"', b"").replace(
                b"<head>", b"<head><script>reportError = error => self.fault = `${error}`</script>"
            )

    page = tab(host(tamper=tamper).url)
    expect_live(page)
    assert "#address" in page.evaluate("fault")
    assert saved(page, "CSV").startswith(b"C/T")


ELSEWHERE = {
    "rewritten": rewritten_to,
    "redirected": redirected_to,
    "only the packs": lambda cdn: redirected_to(cdn, ".bin"),
}


@pytest.mark.parametrize("how", ELSEWHERE)
def test_assets_on_another_origin_need_only_its_consent(host, tab, how):
    cdn = host()
    site = host(tamper=ELSEWHERE[how](cdn))
    page = tab(site.url, hosts=[cdn.url], noisy=True)
    engine(page, "failed")
    expect(page.locator("#status")).to_contain_text("on another origin")
    slider(page).press("End")
    expect_medians(page, SAMPLED[100][0])
    cdn.tamper = shared_with(site.origin)
    page.get_by_role("button", name="Try again").click()
    expect_live(page)


@pytest.mark.parametrize("how", ["rewritten", "redirected"])
@pytest.mark.parametrize("lacks", ["", "blob:", "connection"])
def test_assets_on_another_origin_under_a_policy(host, tab, how, lacks):
    cdn = host(tamper=shared_with("*"))
    scripts = f"script-src {cdn.origin} {'blob:' * (lacks != 'blob:')}"
    connections = f"connect-src {cdn.origin * (lacks != 'connection')}"
    policy = POLICY.replace("script-src", scripts).replace("connect-src", connections)
    site = host(
        tamper=lambda response: (ELSEWHERE[how](cdn)(response), with_policy(policy)(response))
    )
    page = tab(site.url, hosts=[cdn.url], noisy=True)
    engine(page, "failed" if lacks else "live")
    expect(page.locator("#status")).to_contain_text("security policy" if lacks else "is live")


def test_a_tight_sandbox_goes_live_on_a_host_that_shares_with_all(host, post):
    expect_live(*frames(post(sandboxed(FRAME), host(tamper=shared_with("*")), noisy=True)))


def test_in_the_documented_sandbox_the_full_page_opens_and_saves(site, post):
    page = post(sandboxed(FRAME, SANDBOX), site, noisy=True, cold=True)
    (frame,) = frames(page)
    expect_live(frame)
    with page.expect_popup() as opened:
        frame.get_by_role("link", name="Full page").click()
    engine(opened.value)
    assert b",200," in saved(opened.value, "CSV")
    expect(opened.value.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize("allowed", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_where_a_sandbox_blocks_the_full_page_its_address_is_given(site, post, allowed):
    (frame,) = frames(post(sandboxed(FRAME, allowed), site, noisy=True, cold=True))
    expect_medians(frame, SAMPLED[30][0])
    frame.get_by_role("link", name="Full page").click()
    expect(frame.locator("#notice")).to_contain_text(f"{site.url}index.html?threshold=30#observer")


def test_where_a_sandbox_blocks_downloads_an_export_does_not_fail_in_silence(site, post):
    whole = FRAME.replace("embed.html", "index.html")
    (frame,) = frames(post(sandboxed(whole, "allow-scripts allow-same-origin"), site, noisy=True))
    share(frame, "CSV")
    expect(frame.locator("#notice")).to_contain_text("If nothing was saved")
    expect(frame.locator("#notice")).to_contain_text(f"{site.url}index.html?threshold=30")


def test_pyodide_starts_from_the_workers_own_downloads(live, site):
    """This fails when Pyodide stops heeding `createPyodideModule`, or stops using `fetch`."""
    expect_live(live(cold=True))
    assert all(path == "/" or (DIST / path[1:]).is_file() for path, _ in site.log)
    starters = [path.split("-")[0] for path, _ in site.log if re.search("wasm|stdlib|python", path)]
    assert sorted(starters) == ["/assets/python", "/assets/stdlib", "/assets/wasm"]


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
    engine(frame, "failed")
    expect(frame.locator("#status")).to_contain_text(why)


@pytest.mark.parametrize("sizer", ["", SIZER])
@pytest.mark.parametrize("width", [320, 590, 900])
def test_shown_late_or_in_a_narrow_column(site, post, width, sizer):
    lazy = FRAME.replace("<iframe", '<iframe loading="lazy"')
    html = f"<details><summary>More</summary>{lazy}</details><div hidden>{FRAME}</div>{sizer}"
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
    embed.evaluate("frame => { frame.contentWindow.location = 'about:blank' }")  # Now not ours.
    embed_frame.wait_for_url("about:blank")
    for sender in (page, other_frame, embed_frame):
        sender.evaluate("top.postMessage({bayesFloorHeight: 333}, '*')")
    page.evaluate(  # Messages arrive in order, so by this one's turn those have been heard.
        "new Promise(done => { onmessage = e => e.data == 'last' && done(); postMessage('last') })"
    )
    expect(embed).to_have_css("height", "850px")
    expect(other).to_have_css("height", "77px")


def test_scripts_off(site, post, tab):
    embed = post(FRAME, site, java_script_enabled=False).frame_locator("iframe")
    for page in (embed, tab(site.url, java_script_enabled=False)):
        expect(cells(page)).to_have_text(list(map(str, SAMPLED[60][0])))
        expect(page.locator(".sketch").first.get_by_text("Observer")).to_be_visible()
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


@pytest.mark.parametrize(
    "loader", ["frame.src = frame.dataset.src", "frame.contentWindow.location = frame.dataset.src"]
)
def test_the_sizer_heeds_a_frame_that_a_lazy_loader_sends_on_later(site, post, loader):
    waiting = FRAME.replace("src=", 'src="about:blank" data-src=').replace("600", "99")
    page = post(waiting + SIZER, site)
    page.locator("iframe").evaluate(f"frame => {{ {loader} }}")
    expect(page.locator("iframe")).to_have_css("height", "600px")
