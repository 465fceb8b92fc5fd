"""Long work in slices, so that a single thread can report progress and take newer requests.

Inside `time_slice`, a computation raises `Paused` once its time is up. What it had finished is
cached, so the same call made again carries on from there. Outside a slice nothing pauses.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from math import inf
from time import perf_counter
from typing import Any, ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")

Steps = Generator[float, None, T]
"""A computation that yields the share of itself that is done, and returns its result.
It pauses only where it yields, so it must call nothing that has checkpoints of its own."""


class Paused(Exception):
    """The slice is used up, with the share `done` of the whole request behind it."""

    def __init__(self, done: float) -> None:
        self.done = done


class _Clock:
    deadline = inf
    worked = False


@contextmanager
def time_slice(seconds: float) -> Iterator[None]:
    _Clock.deadline, _Clock.worked = perf_counter() + seconds, False
    try:
        yield
    finally:
        _Clock.deadline = inf


def checkpoint(done: float = 0) -> None:
    """Call before each step of fresh work. The first never pauses, so every slice gains ground."""
    if _Clock.worked and perf_counter() > _Clock.deadline:
        raise Paused(done)
    _Clock.worked = True


def each(
    job: Callable[[float], T], items: Sequence[float], cost: Callable[[float], float] = lambda _: 1
) -> list[T]:
    """The job's result for each item, with progress shared out by the items' costs."""
    results: list[T] = []
    try:
        for item in items:
            results.append(job(item))
    except Paused as pause:
        costs, finished = [cost(item) for item in items], len(results)
        pause.done = (sum(costs[:finished]) + pause.done * costs[finished]) / sum(costs)
        raise
    return results


def resumable(keep: int) -> Callable[[Callable[P, Steps[T]]], Callable[P, T]]:
    """Make a plain function of `Steps`, which remembers its last `keep` calls, paused or done."""

    def decorate(steps: Callable[P, Steps[T]]) -> Callable[P, T]:
        jobs: dict[Any, tuple[Steps[T] | None, Any]] = {}

        def remember(key: Any, job: Steps[T] | None, outcome: Any) -> None:
            jobs[key] = job, outcome
            for old in list(jobs)[:-keep]:
                jobs.pop(old, None)

        @wraps(steps)
        def run(*args: P.args, **kwargs: P.kwargs) -> T:
            key = (args, *kwargs.items())
            outcome: Any  # The share done while there is a job, and then its result.
            # A running job is out of the cache, so one that fails is not found again.
            job, outcome = jobs.pop(key, None) or (steps(*args, **kwargs), 0)
            while job:
                try:
                    checkpoint(outcome)
                except Paused:
                    remember(key, job, outcome)
                    raise
                try:
                    outcome = next(job)
                except StopIteration as end:
                    job, outcome = None, end.value
            remember(key, None, outcome)
            result: T = outcome
            return result

        return run

    return decorate
