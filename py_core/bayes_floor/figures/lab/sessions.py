"""One session's events in time, so that a wrong code shows at a glance."""

from math import ceil
from typing import Any

from ...drawing.axes import axis
from ...drawing.chart import layout, line
from ...drawing.colours import BAND, FAINT, OBSERVER, PEOPLE, PIGEON
from ...events.session import SECOND, Events, assign_rewards, cues, in_seconds, middle
from ...events.timeline import EventRecords, SessionCounts, timeline
from ...feature import Feature
from ...fields import InputError, Settings, Text, Whole, choose_from, quoted
from ...prng import Floats
from ...tables.settings import FILE, Choices, Source
from ...view import Json, Records, Table, View
from ...words import format_number, pluralise
from ...work import Steps, remember
from ._upload import UPLOAD, Upload, takes_settings_of_data

SUBJECT = Text("sessions.subject", "Subject", "", about="whose session to show; else the first's")
SESSION = Whole("sessions.session", "Session", 1, 1, 10**6, about="which of its sessions to show")

MOST_LINES, LINE_HEIGHT = 8, 54
"""A session is broken into lines, as text is, so that a short cue is still wide enough to see."""

CUE_TOP, REWARD_HEIGHT, RESPONSE_FOOT = 0.32, 0.42, -0.19
"""Above a line, as shares of the distance to the next."""

MINUTE = 60 * SECOND
GRAIN = 1000
"""Marks of one kind are drawn at no more than so many places on a line."""


@takes_settings_of_data
def model(file: Source, **choices: Any) -> Steps[EventRecords]:
    """The events in a chamber's records, read as by `data`, and the trials that they make.

    Its figure is one session's timeline. Its table has every trial, and `data` reads that back.
    """
    if isinstance(file, Upload):
        return _read_upload(file, **choices)
    return timeline(Choices({FILE.name: file, **choices}))


@remember(keep=1)
def _read_upload(file: Upload, **choices: Any) -> Steps[EventRecords]:
    return timeline(Choices({FILE.name: file.source(), **choices}))


def view(found: EventRecords, settings: Settings) -> View:
    subjects = [*dict.fromkeys(each.subject for each in found.sessions)]
    subject = settings[SUBJECT] or subjects[0]
    if subject not in subjects:
        others = choose_from(subjects)
        raise InputError(f"There is no subject {quoted(subject)}. {others}", SUBJECT.name)
    everyone = (events for part in found.parts_read.values() for events in part.events)
    own = [
        pair for pair in zip(found.sessions, everyone, strict=True) if pair[0].subject == subject
    ]
    if settings[SESSION] > len(own):
        raise InputError(f"{quoted(subject)} has {pluralise(len(own), 'session')}.", SESSION.name)
    shown, events = own[settings[SESSION] - 1]
    return {
        "text": {
            "title": f"Subject {quoted(subject)}, session {shown.number} of {len(own)}",
            "source": f"{quoted(shown.file)}, session {quoted(shown.session)}",
            "summary": _summary(events),
        },
        "tables": {"sessions": _table([counts for counts, _ in own])},
        "figure": _figure(events),
        "data": {"subjects": subjects, "sessions": [counts.session for counts, _ in own]},
    }


def _summary(events: Events) -> str:
    (onsets, offsets), (trials, is_cued) = cues(events), assign_rewards(events)
    lasting = (
        f", which usually last {in_seconds(middle([*offsets - onsets]))}" if onsets.size else ""
    )
    cued, late = int(is_cued.sum()), int((trials == len(onsets)).sum())
    after = f" and {late:,} after the last" if late else ""
    return (
        f"This session has {pluralise(len(onsets), 'cue')}{lasting}, and "
        f"{pluralise(len(events.responses), 'response')}. It has {pluralise(cued, 'reward')} with "
        f"a cue{',' if late else ' and'} {len(trials) - cued - late:,} between cues{after}."
    )


def _table(sessions: list[SessionCounts]) -> Table:
    rows = (
        [
            each.session,
            *map(format_number, (each.onsets, each.offsets, each.rewards, each.responses)),
        ]
        for each in sessions
    )
    return [["Session", "Onsets", "Offsets", "Rewards", "Responses"], *rows]


def _figure(events: Events) -> Json:
    """Line n has its time axis at a height of −n, and its marks just above and below that."""
    length = max(events.end - events.start, MINUTE)
    needed = length / MINUTE / MOST_LINES
    minutes = next((m for m in (1, 2, 5, 10, 15, 20, 30) if m >= needed), 60 * ceil(needed / 60))
    lines = ceil(length / MINUTE / minutes)

    def in_lines(times: Floats) -> Floats:
        return ((times - events.start) / MINUTE / minutes).clip(max=lines - 1e-6)

    def places(times: Floats) -> list[tuple[float, float]]:
        steps = sorted(set((in_lines(times) * GRAIN).astype(int).tolist()))
        return [(step % GRAIN * minutes / GRAIN, -(step // GRAIN)) for step in steps]

    def strokes(times: Floats, low: float, high: float, colour: str, name: str) -> Json:
        x = [each for x, _ in places(times) for each in (x, x, None)]
        y = [each for _, y in places(times) for each in (y + low, y + high, None)]
        return line(x, y, colour, width=1, name=name)

    def dots(times: Floats, symbol: str, name: str) -> Json:
        x, y = [x for x, _ in places(times)], [y + REWARD_HEIGHT for _, y in places(times)]
        look: Json = {"mode": "markers", "cliponaxis": False}
        return line(x, y, PIGEON, symbol=symbol, name=name, **look)

    def boxes(n: int) -> Json:
        """The cues on one line, as one outline that runs along it between them."""
        starts, ends = ((in_lines(each) - n).clip(0, 1).round(3).tolist() for each in cues(events))
        spans = [
            span for span in dict.fromkeys(zip(starts, ends, strict=True)) if span[0] < span[1]
        ]
        x = [minutes * x for start, end in spans for x in (start, start, end, end)]
        y = [-n, CUE_TOP - n, CUE_TOP - n, -n] * len(spans)
        shading: Json = {"fill": "toself", "fillcolor": BAND, "showlegend": n == 0}
        return line(x, y, BAND, width=1, name="Cue", **shading)

    is_cued = assign_rewards(events)[1]
    lengths = [min(length / MINUTE - n * minutes, minutes) for n in range(lines)]
    rule_x = [x for end in lengths for x in (0, end, None)]
    rule_y = [y for n in range(lines) for y in (-n, -n, None)]
    traces = [
        line(rule_x, rule_y, FAINT, width=1),
        *map(boxes, range(lines)),
        strokes(events.onsets, 0, CUE_TOP, OBSERVER, "Onset"),
        strokes(events.responses, RESPONSE_FOOT, -0.03, PEOPLE, "Response"),
        dots(events.rewards[is_cued], "circle", "Reward with a cue"),
        dots(events.rewards[~is_cued], "circle-open", "Any other reward"),
    ]
    starts = {float(-n): format_number(n * minutes) for n in range(lines)}
    across = axis("Minutes along the line", (0, minutes), showgrid=False)
    down = axis("Minute", (0.7 - lines, 0.55), starts, showgrid=False)
    room = layout(left=46, right=12, top=4, height=max(lines, 2) * LINE_HEIGHT + 44)
    return {"data": traces, "layout": room | {"xaxis": across, "yaxis": down}}


def records(found: EventRecords, _: Settings) -> Records:
    return found.trials()


FEATURE = Feature(
    model=model,
    view=view,
    records=records,
    about="one session’s cues, rewards and responses, and the trials that events make",
    title="Does this session look right?",
    display_settings=(SUBJECT, SESSION),
    page_overrides=(UPLOAD,),
    has_embed=False,
    private=True,
)
