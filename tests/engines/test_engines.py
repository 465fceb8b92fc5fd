"""The main browser tests again, in the other engines."""

import json
import time

import pytest
from selenium.webdriver import ActionChains, Keys

import bayes_floor
import blogs
from bayes_floor.acquisition.settings import STOPS
from bayes_floor.catalogue import render
from driving import ASK
from hosts import Host
from reading import COLLISIONS, DRAWN, MISFITS
from reference import EXACT, SAMPLED
from samples import FORMS
from web.steps.tools import DIST

PLOTTED = ".plotted .plot"

# Plotly puts an upright title 11 px in, but 13 px in Firefox. The sketch's 12 is a whole pixel from
# both, so the engines' own rounding, in steps of about 1/60 px, has to be allowed for.
GRAIN = 0.05


def find(driver, selector):
    return driver.find_element("css selector", selector)


def run(driver, function, *arguments):
    return driver.execute_script(f"return ({function})(...arguments)", *arguments)


def click(driver, selector):
    """Scrolls to a control, clear of any pinned bar, and clicks it once it is enabled."""
    element = find(driver, selector)
    run(driver, "e => e.scrollIntoView({block: 'center'})", element)
    until(element.is_enabled, True)
    element.click()


def until(read, expected, seconds=60):
    deadline = time.monotonic() + seconds
    while (found := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.1)
    assert found == expected


def texts(driver, selector):
    return run(driver, "s => [...document.querySelectorAll(s)].map(e => e.textContent)", selector)


def says(driver, selector, words):
    until(lambda: words if words in (text := " ".join(texts(driver, selector))) else text, words)


def engine(driver, state="live"):
    until(lambda: find(driver, "html").get_attribute("data-engine"), state)


def expect_medians(driver, medians):
    until(lambda: texts(driver, "[data-testid=medians] td:nth-child(2)"), list(map(str, medians)))

    def drawn():
        # In one call, since Plotly is put aside again when Python confirms a baked frame.
        read = f"chart => chart.matches('.plotted') && ({DRAWN})(chart, 'Observer')"
        if not (found := run(driver, read, find(driver, "[data-panel=observer] .chart"))):
            return None
        (low, high), size = found["range"], found["size"]
        return [10 ** (high - y / size * (high - low)) for y in found["markers"]]

    until(drawn, pytest.approx(medians, rel=1e-3))


def type_threshold(driver, value):
    box = find(driver, "[type=text][name=threshold]")
    run(driver, "box => { box.focus(); box.select() }", box)
    box.send_keys(str(value), Keys.ENTER)


def test_pointer_keyboard_and_typing(driver, site):
    driver.get(site.url)
    engine(driver)
    expect_medians(driver, SAMPLED[60][0])
    assert run(driver, COLLISIONS, find(driver, ".chart")) == []
    slider = find(driver, "[type=range]")
    reach = slider.size["width"] // 2 + 5
    ActionChains(driver).click_and_hold(slider).move_by_offset(reach, 0).release().perform()
    expect_medians(driver, SAMPLED[100][0])
    slider.send_keys(Keys.HOME, *[Keys.ARROW_RIGHT] * 13)
    expect_medians(driver, SAMPLED[1.4][0])
    type_threshold(driver, 200)
    expect_medians(driver, SAMPLED[200][0])
    until(lambda: driver.current_url, site.url + "?threshold=200")
    type_threshold(driver, 1001)
    says(driver, "[data-testid=error]", "at most 1,000 nats")
    expect_medians(driver, SAMPLED[200][0])


def test_live_python_equals_native_python_at_every_stop(driver, site):
    driver.get(site.url + "embed.html")
    driver.set_script_timeout(300)
    sweep = f"""async stops => {{
      const replies = [];
      for (const threshold of stops) replies.push(await ({ASK})(['observer', {{threshold}}]));
      return replies;
    }}"""
    live = [json.loads(reply)["view"] for reply in run(driver, sweep, STOPS)]
    assert live == json.loads(json.dumps([render("observer", {"threshold": s}) for s in STOPS]))


def test_exact_fit_and_the_laws(driver, site):
    driver.get(site.url + "?exact=1&threshold=30")
    expect_medians(driver, EXACT[30][0])
    click(driver, "#fit > button")
    until(lambda: texts(driver, "[data-testid=anchor-median]"), ["85"])
    run(driver, "panel => panel.scrollIntoView()", find(driver, "[data-panel=fairness]"))
    says(driver, f"[data-panel=fairness] {PLOTTED}", "Observer")
    says(driver, "[data-panel=fairness]", "At 61.8 nats")
    click(driver, "#laws [value=pigeons]")
    says(driver, "[data-testid=laws-held]", "95 pigeon")


@pytest.mark.parametrize("name", blogs.EMBEDS)
def test_an_embed_fits_and_its_sketch_coincides_with_plotly(driver, site, post, name):
    post(blogs.line(name))
    for width in (900, 304):
        driver.switch_to.default_content()
        run(driver, "width => document.body.style.width = `${width}px`", width)
        driver.switch_to.frame(0)
        until(lambda: run(driver, "() => innerWidth"), width)
        if name in blogs.FIGURES:
            drawn = "() => document.querySelector('.plotted .main-svg')?.getAttribute('width')"
            until(lambda: run(driver, drawn), str(width))  # noqa: B023
            assert run(driver, MISFITS, find(driver, ".chart"), GRAIN) == []
        assert run(driver, blogs.OVERFLOW) == [0, 0]


def test_the_lab(driver, site, tmp_path):
    driver.get(site.url + "lab.html")
    for form in ("Windows", "UTF-16", "xlsx"):
        (tmp_path / form).write_bytes(FORMS[form])
        chooser = find(driver, "[type=file]")
        run(driver, "input => input.value = ''", chooser)  # WebDriver adds to the files there.
        chooser.send_keys(str(tmp_path / form))
        says(driver, "[data-panel=data]", f"Read 7 rows in 4 groups from “{form}”")
    click(driver, "[data-example='simulated-trials.csv']")
    says(driver, "[data-panel=data]", "simulated-trials.csv”")
    until(find(driver, "#records").is_displayed, True)
    run(driver, "chart => chart.scrollIntoView()", find(driver, "#records .chart"))
    until(lambda: len(texts(driver, f"#records {PLOTTED}")), 1)
    assert run(driver, MISFITS, find(driver, "#records .chart"), GRAIN) == []


def test_a_plan(driver, site):
    driver.get(site.url + "lab.html?plan.subjects=7#plan")
    says(driver, "[data-testid=plan-advice]", bayes_floor.plan(subjects=7).advice)


def test_the_experiment(driver, site):
    driver.get(site.url + "embed-experiment.html")
    click(driver, "[data-play]")
    until(lambda: bool(texts(driver, ".record .pellet")), True)
    click(driver, "[data-say=matters]")
    says(driver, "[data-play]", "Play again")
    assert all(texts(driver, ".counts dd"))


def test_the_maze_its_game_and_the_norms(driver, site):
    driver.get(site.url + "maze.html?p=0.6&norms.speakers=7")
    until(lambda: texts(driver, "[data-testid=students-ideal]"), ["52%"])
    click(driver, "[data-move=L]")
    ActionChains(driver).send_keys(Keys.ARROW_RIGHT, Keys.ARROW_LEFT).perform()
    says(driver, ".told", "Trial 3 of 60")
    assert texts(driver, "[data-testid=game-you]") == [str(len(texts(driver, ".trail .fed")))]
    click(driver, "#norms [data-again]")
    until(lambda: len(texts(driver, ".crowd i")), 7)
    summary = render("norms", {"speakers": 7, "run": 1})["text"]["summary"]
    says(driver, "#norms .result", summary)


def test_a_picture_is_saved(driver, site):
    driver.get(site.url)
    run(driver, "() => { HTMLAnchorElement.prototype.click = function () { self.saved = this } }")
    click(driver, "[data-panel=observer] .share summary")
    click(driver, "[data-export='observer.png']")
    until(lambda: run(driver, "() => self.saved?.href.slice(0, 26)"), "data:image/png;base64,iVBO")
    assert not find(driver, "#notice").is_displayed()


@pytest.mark.parametrize(("page", "state"), [("index.html", "failed"), ("offline.html", "live")])
def test_from_disk(driver, page, state):
    driver.get((DIST / page).as_uri())
    engine(driver, state)
    says(driver, "#status", "from disk" if state == "failed" else "live")
    find(driver, "[type=range]").send_keys(Keys.END)
    expect_medians(driver, SAMPLED[100][0])


def test_a_file_cut_short_and_retry(driver, site):
    def tamper(response):
        response.body = response.body[:99_999] if "wasm" in response.path else response.body

    site.tamper = tamper
    driver.get(site.url)
    says(driver, "#status", "did not arrive")
    site.tamper = None
    find(driver, "#retry").click()
    engine(driver)


@pytest.mark.parametrize("elsewhere", [blogs.rewritten_to, blogs.redirected_to])
def test_assets_on_another_origin(driver, site, elsewhere):
    with Host(DIST) as cdn:
        site.tamper = elsewhere(cdn)
        driver.get(site.url)
        says(driver, "#status", "on another origin")
        cdn.tamper = blogs.shared_with(site.origin)
        click(driver, "#retry")
        engine(driver)


@pytest.mark.parametrize(
    ("drop", "sandbox", "status"),
    [
        ("", "", "Python is live"),
        ("", blogs.SANDBOX, "Python is live"),
        ("'wasm-unsafe-eval'", "", "security policy"),
        ("", "allow-scripts", "sandboxed"),
    ],
)
def test_an_embed_under_the_documented_policy(driver, site, post, drop, sandbox, status):
    policy, line = blogs.POLICY.replace(drop, ""), blogs.FRAME.replace("600", "200")
    if sandbox == "allow-scripts":  # As docs/hosting.md says: WebKit gives this frame no 'self'.
        policy = policy.replace("'self'", site.origin)
    site.tamper = blogs.with_policy(policy)
    post((blogs.sandboxed(line, sandbox) if sandbox else line) + blogs.SIZER)
    until(lambda: find(driver, "iframe").value_of_css_property("height"), "600px")
    driver.switch_to.frame(0)
    click(driver, "[data-set='threshold=10']")
    expect_medians(driver, SAMPLED[10][0])
    says(driver, "#status", status)
    if sandbox == "allow-scripts":
        click(driver, "footer a")
        says(driver, "#notice", f"{site.url}index.html?threshold=10#observer")


def test_a_tight_sandbox_goes_live_on_a_host_that_shares_with_all(driver, site, post):
    site.tamper = blogs.shared_with("*")
    post(blogs.sandboxed(blogs.line("observer", "threshold=200")))
    driver.switch_to.frame(0)
    expect_medians(driver, SAMPLED[200][0])
