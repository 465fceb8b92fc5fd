"""Any settings give a view or a named error, and nothing is remembered without bound."""

import importlib
import pkgutil

from hypothesis import given, settings
from hypothesis import strategies as st

import bayes_floor
from bayes_floor.catalogue import find, topics
from fuzzing import bounded_reply

EDGES = ["", "0", "1", "1.0000001", "1.05", "0.5", "2", "4.5", "999", "1000", "1e6", "1e-320", "-1"]
texts = (
    st.sampled_from(EDGES)
    | st.floats(0, 60).map(str)
    | st.lists(st.sampled_from(EDGES) | st.floats(1, 99).map(str), max_size=4).map(" ".join)
    | st.text(max_size=5)
)


@settings(max_examples=500)
@given(st.sampled_from([name for name in topics() if not find(name).private]), st.data())
def test_any_settings_give_a_view_progress_or_a_named_error(name, draw):
    names = [field.key for field in find(name).page_inputs if field.name != "overlay"]
    given = draw.draw(st.dictionaries(st.sampled_from(names), texts, max_size=2))
    reply = bounded_reply(name, given, steps=100)
    if "error" in reply:
        assert reply["field"] in [*given, "median"] or "limit" in reply["error"]
    else:
        assert 0 <= reply.get("progress", 0) <= 1
        assert "progress" in reply or "nan" not in str(reply["view"]["text"]).lower()


def test_every_cache_has_a_size():
    found = pkgutil.walk_packages(bayes_floor.__path__, "bayes_floor.")
    modules = [importlib.import_module(m.name) for m in found if not m.name.endswith("__main__")]
    caches = [v for module in modules for v in vars(module).values() if hasattr(v, "cache_info")]
    assert len(caches) > 5
    assert all(cache.cache_info().maxsize for cache in caches)
