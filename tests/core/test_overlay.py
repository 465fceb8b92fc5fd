"""The observer's curve over a researcher's own subjects."""

from pathlib import Path

import numpy as np
import pytest

import bayes_floor
from bayes_floor import InputError
from bayes_floor.catalogue import render
from bayes_floor.figures.lab import overlay
from lab_tables import HEADER, RATIOS, on_the_page, save_table, subjects
from reference import SAMPLED


def trace(view, name):
    return next(each for each in view["figure"]["data"] if each.get("name") == name)


def medians(rows):
    return [np.median([count for at, count in rows if at == ratio]) for ratio in RATIOS]


@pytest.fixture
def split(tmp_path):
    parts = {"rats": subjects(-0.6), "doves": subjects(-0.6, k=900)}
    rows = [[*row, label] for label, each in parts.items() for row in each]
    return parts, {"file": save_table(tmp_path, rows, [*HEADER, "Species"]), "by": "Species"}


def test_the_curve_is_at_the_fitted_threshold_unless_another_is_given(tmp_path):
    file = save_table(tmp_path, subjects(-0.6))
    headline = render("data", {"file": file})["text"]["threshold"]
    assert render("overlay", {"file": file})["text"]["source"].startswith(
        f"Threshold {headline}, as fitted to the subjects;"
    )
    moved = render("overlay", {"file": file, "threshold": 60})
    assert trace(moved, "Observer")["y"][-8:] == SAMPLED[60][0]
    assert f"where the fit to the subjects is {headline.split()[0]};" in moved["text"]["source"]


def test_the_observer_reaches_over_the_subjects_and_keeps_its_own_numbers(tmp_path):
    rows = [[1.5, 700], [9, 50], [9, 70], [9, 90], [700, 11]]
    view = on_the_page("overlay", file=save_table(tmp_path, rows))
    squares, curve = trace(view, "Your median"), trace(view, "Observer")
    assert (squares["x"], squares["y"]) == ([0.5, 8, 699], [700, 70, 11])
    assert (curve["customdata"][0], curve["customdata"][-1]) == (1.5, 1000)
    assert curve["y"] == list(bayes_floor.observer(60, ratios=curve["customdata"]).medians)
    assert [row[1] for row in view["tables"]["medians"][1:]] == list(map(str, SAMPLED[60][0]))


def test_parts_are_drawn_together_or_alone(split):
    parts, settings = split
    together, alone = render("overlay", settings), render("overlay", settings | {"part": "doves"})
    for label, rows in parts.items():
        assert trace(together, f"{label}: Your median")["y"] == medians(rows)
    assert not any("rats:" in each.get("name", "") for each in alone["figure"]["data"])
    starts = on_the_page("data", **settings)["data"]["overlays"]
    assert [start["caption"] for start in starts] == ["All", "rats", "doves"]
    assert f"Threshold {starts[2]['nats']} nats, as fitted to “doves”" in alone["text"]["source"]
    with pytest.raises(InputError, match=r"no part “mice”\. Choose from “rats”, “doves”"):
        bayes_floor.overlay(**settings, part="mice")


def test_a_drag_goes_back_neither_to_the_file_nor_to_its_subjects(split, monkeypatch):
    parts, settings = split
    on_the_page("data", **settings)
    for way in ("open", "read_bytes"):
        monkeypatch.setattr(Path, way, lambda *_, **__: pytest.fail("The file was read again."))
    on_the_page("overlay", **settings)
    monkeypatch.setattr(overlay, "marks_of", lambda *_: pytest.fail("The marks were made again."))
    view = on_the_page("overlay", **settings, **{"overlay.threshold": "30"})
    assert trace(view, "Observer")["y"][-8:] == SAMPLED[30][0]
    assert trace(view, "doves: Your median")["y"] == medians(parts["doves"])
