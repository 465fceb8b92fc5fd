"""Each subject's cumulative record, with the trial on which it acquired."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from ...acquisition.analysis import Subject
from ...acquisition.criteria import CRITERIA
from ...drawing.axes import axis
from ...drawing.chart import as_text, layout, line
from ...drawing.colours import FAINT, INK, MUTED, PEOPLE, RAT
from ...feature import Feature
from ...fields import InputError, Settings, Switch, Whole, printable, quoted
from ...tables.result import Data
from ...tables.settings import MOST_RECORDS, Source
from ...view import Json, Records, Table, View
from ...words import format_number, pluralise, short_ratio
from ...work import Steps
from ._parts import TITLE, parts, shortened, title
from ._reading import how_read
from ._upload import UPLOAD, read, takes_settings_of_data

ABREAST, ON_A_PAGE, MOST_DRAWN = 4, 20, 1000
ROW_HEIGHT = 104
VERTICES = 70
"""Points on a line, which is about as many as a record has pixels on a phone."""

PAGE = Whole(
    "records.page",
    "Subjects",
    0,
    least=0,
    most=MOST_RECORDS,
    about=f"which {ON_A_PAGE} subjects to show, or 0 for all",
)
FIRST_PAGE = Whole(PAGE.key, PAGE.label, 1, PAGE.least, PAGE.most)
ZOOM = Switch(
    "records.zoom",
    "Zoom in on acquisition",
    False,
    about="end each record at three times its acquisition trial",
)

# A record's box within its cell, which is 1 by 1. Its name is above it, and its length below.
LEFT, WIDTH, BOTTOM, HEIGHT = 0.02, 0.88, 0.19, 0.62


class Entry(NamedTuple):
    part: str
    subject: Subject


@takes_settings_of_data
def model(file: Source, **choices: Any) -> Steps[Data]:
    """What `data` gives, for a table that has a row a trial. Its `subjects` have the records."""
    found = yield from read(file, **choices)
    if not found.criterion:
        raise InputError(f"{quoted(found.read.file)} has counts, and records need a row a trial.")
    return found


def view(found: Data, settings: Settings) -> View:
    assert found.criterion
    everyone = [Entry(label, s) for label, part in parts(found).items() for s in _ordered(part)]
    starts, page = range(0, len(everyone), ON_A_PAGE), settings[PAGE]
    if page > len(starts):
        raise InputError(f"The last page of records is {len(starts)}.", PAGE.name)
    shown = everyone[starts[page - 1] :][:ON_A_PAGE] if page else everyone
    learned = sum(not entry.subject.censored for entry in everyone)
    too_many = f"The first {MOST_DRAWN:,} records are drawn." if len(shown) > MOST_DRAWN else ""
    return {
        "text": {
            "title": f"{title(found, settings)}: cumulative records",
            "source": f"Criterion {found.criterion}; subjects "
            f"{_span(starts[max(page - 1, 0)], shown[:MOST_DRAWN])} of {len(everyone):,}",
            "read": how_read(found),
            "notices": too_many,
            "summary": f"Of {pluralise(len(everyone), 'subject')}, {learned:,} learned. A subject "
            f"has learned when {CRITERIA[found.criterion].about}.",
        },
        "tables": {"subjects": _table(shown, bool(found.parts))},
        "figure": _figure(shown[:MOST_DRAWN], settings[ZOOM]),
        "data": {"pages": [_caption(at, everyone[at : at + ON_A_PAGE]) for at in starts]},
    }


def _ordered(part: Data) -> list[Subject]:
    """By group, and from the quickest to those that never learned."""
    return sorted(part.subjects, key=lambda each: (each.group, each.censored, each.trial or 0))


def _span(start: int, entries: Sequence[Entry]) -> str:
    first, last = start + 1, start + len(entries)
    return f"{first:,}–{last:,}" if last > first else f"{first:,}"


def _caption(start: int, entries: Sequence[Entry]) -> str:
    """As in "21–40: C/T 9 to 27"."""
    ends = [entries[0], entries[-1]]
    labels = [shortened(entry.part, 14) for entry in ends]
    ratios = " to ".join(dict.fromkeys(short_ratio(entry.subject.group) for entry in ends))
    where = " to ".join(labels) if labels[0] != labels[1] else f"{labels[0]} C/T {ratios}".strip()
    return f"{_span(start, entries)}: {where}"


def _table(entries: Sequence[Entry], has_parts: bool) -> Table:
    def cells(subject: Subject) -> list[str]:
        trial = f"{subject.trial:,}" if subject.trial else "never"
        count = f"{'>' if subject.censored else ''}{format_number(subject.count)}"
        return [printable(subject.subject), short_ratio(subject.ratio), trial, count]

    headings = ["Part", "Subject", "C/T", "Acquisition trial", "Reinforcements"]
    table = [headings, *([part, *cells(subject)] for part, subject in entries)]
    return table if has_parts else [row[1:] for row in table]


class Marks(NamedTuple):
    """The points of one trace, which runs through every cell."""

    x: list[float | None]
    y: list[float | None]
    text: list[str]

    def add(self, x: float, y: float, text: str) -> None:
        self.x.append(x)
        self.y.append(y)
        self.text.append(as_text(text))

    def draw(self, x: Sequence[float], y: Sequence[float]) -> None:
        self.x.extend([*x, None])
        self.y.extend([*y, None])


def _figure(entries: Sequence[Entry], zoom: bool) -> Json:
    """A grid of small plots on one pair of axes, since hundreds of axes would be slow."""
    frames, baselines, cues, points, names, notes, lengths = (Marks([], [], []) for _ in range(7))
    rows = ceil(len(entries) / ABREAST)
    for i, (part, subject) in enumerate(entries):
        left, bottom = i % ABREAST + LEFT, rows - 1 - i // ABREAST + BOTTOM
        trials, responses, expected = _sampled(subject, zoom)
        x, scale = left + WIDTH * trials / trials[-1], HEIGHT / max(responses[-1], expected[-1], 1)
        frames.draw([left, left, left + WIDTH], [bottom + HEIGHT, bottom, bottom])
        cues.draw(x.round(3).tolist(), (bottom + scale * responses).round(3).tolist())
        if subject.record.expected[-1]:
            baselines.draw(x.round(3).tolist(), (bottom + scale * expected).round(3).tolist())
        outcome = f"trial {subject.trial:,}" if subject.trial else "never"
        if subject.trial:
            at = trials.searchsorted(subject.trial)
            points.add(
                x[at], bottom + scale * responses[at], f"{printable(subject.subject)}, {outcome}"
            )
        names.add(left, bottom + HEIGHT + 0.03, shortened(subject.subject, 12))
        said = filter(None, [shortened(part, 10), f"C/T {short_ratio(subject.group)}", outcome])
        notes.add(left + 0.02, bottom + HEIGHT - 0.02, "\n".join(said))
        lengths.add(left + WIDTH, bottom - 0.01, f"{trials[-1]:,}")
    dots: Json = {"mode": "markers", "marker": {"color": INK, "size": 7}, "text": points.text}
    traces = [
        line(frames.x, frames.y, FAINT, width=1),
        line(baselines.x, baselines.y, RAT, width=1, dash="dash", name="At the baseline’s rate"),
        line(cues.x, cues.y, PEOPLE, width=1.75, name="Responses to the cue"),
        line(points.x, points.y, INK, hover="%{text}", name="Acquisition", **dots),
        _words(names, "top right", INK, 11),
        _words(notes, "bottom right", MUTED, 10),
        _words(lengths, "bottom left", MUTED, 10),
    ]
    across = axis("Trials", (0, ABREAST), {}, showgrid=False)
    up = axis("Cumulative responses", (0, rows), {}, showgrid=False)
    room = layout(left=20, right=0, top=4, bottom=20, height=rows * ROW_HEIGHT + 24)
    return {"data": traces, "layout": room | {"xaxis": across, "yaxis": up}}


def _sampled(subject: Subject, zoom: bool) -> tuple[Any, Any, Any]:
    """Some trials from 0 on, with the acquisition trial among them, and the totals after each."""
    record, acquired = subject.record, subject.trial or 0
    last = len(record.responses)
    last = min(last, max(3 * acquired, 12)) if zoom and acquired else last
    trials = np.array(sorted({*np.linspace(0, last, VERTICES).round().astype(int), acquired}))
    responses, expected = (
        np.append(0, each)[trials] for each in (record.responses, record.expected)
    )
    return trials, responses, expected


def _words(marks: Marks, position: str, colour: str, size: int) -> Json:
    text = [each.replace("\n", "<br>") for each in marks.text]
    look: Json = {"textposition": position, "textfont": {"color": colour, "size": size}}
    return line(marks.x, marks.y, colour, mode="text", text=text, cliponaxis=False, **look)


def records(found: Data, _: Settings) -> Records:
    return found.counts()


FEATURE = Feature(
    model=model,
    view=view,
    records=records,
    about="each subject's acquisition trial and cumulative record, from its trials",
    title="When did each subject learn?",
    display_settings=(PAGE, ZOOM, TITLE),
    page_overrides=(UPLOAD, FIRST_PAGE),
    has_embed=False,
    private=True,
)
