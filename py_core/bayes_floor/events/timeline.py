"""Events as they were read, to be looked at before any verdict, and the trials that they make."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..fields import InputError, quoted
from ..results import Result
from ..tables.audit import Audit
from ..tables.data import open_table, showing_progress
from ..tables.headings import SAVED_TRIALS
from ..tables.preview import Progress
from ..tables.reading import Reading
from ..tables.result import Account, account, part_heading
from ..tables.settings import Choices
from ..work import Steps, finish, stage
from .study import Sessions, group_trials, read_events, saved_trials


@dataclass(frozen=True, repr=False)
class SessionCounts(Result):
    """How many of each kind of event a session has. `number` counts a subject's sessions from 1."""

    subject: str
    number: int
    session: str
    file: str
    onsets: int
    offsets: int
    rewards: int
    responses: int


@dataclass(frozen=True, repr=False)
class EventRecords(Result):
    """What was `read`, and its `sessions` by subject and then in time."""

    read: Account
    sessions: tuple[SessionCounts, ...]
    parts_read: Mapping[str, Sessions] = field(repr=False, compare=False, metadata={"json": False})
    reading: Reading = field(repr=False, compare=False, metadata={"json": False})

    def trials(self) -> Iterator[tuple[str | float, ...]]:
        """Every subject's trials as rows under a header, which `data` reads to the same result."""
        reached = Progress(Audit(self.reading.choices), reading=self.reading)
        grouped = {
            name: finish(group_trials(reached, sessions))
            for name, sessions in self.parts_read.items()
        }
        return saved_trials(part_heading(self.read, SAVED_TRIALS), grouped)


def timeline(choices: Choices) -> Steps[EventRecords]:
    with showing_progress(choices) as reached:
        reading, _, split = yield from stage(open_table(reached), 0, 0.7)
        if reading.layout != "events":
            raise InputError(f"{quoted(reached.opened.name)} has no events, so it has no timeline.")
        parts = yield from stage(read_events(reached, split), 0.7, 1)
    counts: list[SessionCounts] = []
    for part, (sessions, order) in parts.items():
        numbers = range(len(sessions)) - order.subjects.searchsorted(order.subjects) + 1
        for events, number in zip(sessions, numbers.tolist(), strict=True):
            file, subject, session = events.place
            subject = f"{part}: {subject}" if part else subject
            kinds = events.onsets, events.offsets, events.rewards, events.responses
            counts.append(SessionCounts(subject, number, session, file, *map(len, kinds)))
    read = account(reached, sum(map(len, split.values())))
    return EventRecords(read, tuple(counts), parts, reading)
