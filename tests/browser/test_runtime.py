"""The Python that the page ships has only what the build used, and fetches it only when needed."""

import json

import pytest
from playwright.sync_api import expect

from bayes_floor import bridge
from bayes_floor.catalogue import find, topics
from driving import ASK, engine
from reading import expect_state, panel


def requests(name):
    fields = [getattr(field, "given", field) for field in find(name).page_inputs]
    for settings in [{}, *({f.key: o} for f in fields for o in getattr(f, "options", ()))]:
        yield name, settings
    if find(name).has_figure:
        yield f"{name}/export", {}


def gist(reply):
    return reply.get("error") or [reply["view"]["text"].get(key) for key in ("summary", "python")]


@pytest.mark.parametrize("name", [name for name in topics() if not find(name).private])
def test_from_cold_every_switch_and_choice_says_what_native_python_says(tab, site, name):
    page = tab(site.url + "embed.html", cold=True)
    for view, settings in requests(name):
        reply = json.loads(page.evaluate(ASK, [view, settings]))
        native = {"progress": 0}
        while "progress" in native:
            native = json.loads(bridge.answer(json.dumps({"view": view, "settings": settings})))
        assert gist(reply) == gist(native), settings


def fetched(site):
    return [path.split("/")[-1].rsplit("-", 1)[0] for path, _ in site.log if "assets" in path]


def test_the_first_figure_comes_first_and_others_when_they_are_near(live, site):
    page = live(height=640, cold=True)
    expect_state(page, "observer")
    assert fetched(site)[:3] == ["page", "observer", "worker"]
    assert not {"laws", "slopes", "fairness", "data"} & set(fetched(site))
    panel(page, "slopes").scroll_into_view_if_needed()
    page.wait_for_function("asked.some(request => request.view === 'slopes')")
    page.wait_for_function("replies.some(reply => reply.includes('settles on'))")
    assert fetched(site).count("slopes") == 2  # Its frames and its Python.


def test_where_data_is_dear_python_waits_for_a_touch(tab, site):
    page = tab("about:blank", hosts=[site.url], cold=True)
    page.add_init_script(
        "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    )
    page.goto(site.url)
    page.wait_for_selector(".plotted")
    expect(page.locator("#status")).to_have_text("Python starts at a touch.")
    assert "wasm" not in fetched(site)
    page.mouse.click(5, 5)
    engine(page)
