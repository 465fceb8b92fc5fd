# Generated from the features' declarations by `python -m web.steps.stub`. Do not edit.
"""How fast an ideal Bayesian observer learns, beside rats and pigeons.

>>> import bayes_floor
>>> bayes_floor.observer(threshold=60).medians
(139.0, 82.0, 62.0, 46.0, 36.0, 26.0, 20.0, 17.0)
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TextIO, overload

from plotly.graph_objects import Figure

from .acquisition.counts import Distribution
from .acquisition.curve import Curve
from .acquisition.experiment import Experiment
from .acquisition.fairness import Fairness
from .acquisition.fitting import Fit
from .acquisition.laws.rat_timescale import RatTimescale
from .acquisition.laws.species import AnimalRanking
from .acquisition.planning.pilot import Pilot
from .acquisition.planning.plan import Outlook, Plan
from .acquisition.thresholds import Curves, Slopes
from .acquisition.timeline import Timeline
from .choice.flock import Flock
from .choice.game import Game
from .choice.locking import Locking
from .choice.maze import Maze
from .choice.norms import Norms
from .choice.stability import Payoffs, Policy
from .events.timeline import EventRecords
from .fields import InputError, Question
from .figures.lab.overlay import Overlay
from .results import Result
from .tables.result import Data

__all__ = [
    "AnimalRanking",
    "Curve",
    "Curves",
    "Data",
    "Distribution",
    "EventRecords",
    "Experiment",
    "Fairness",
    "Fit",
    "Flock",
    "Game",
    "InputError",
    "Locking",
    "Maze",
    "Norms",
    "Outlook",
    "Overlay",
    "Payoffs",
    "Pilot",
    "Plan",
    "Policy",
    "Question",
    "RatTimescale",
    "Result",
    "Slopes",
    "Timeline",
    "curves",
    "data",
    "distribution",
    "example",
    "experiment",
    "fairness",
    "figure",
    "fit",
    "flock",
    "game",
    "laws",
    "locking",
    "maze",
    "norms",
    "observer",
    "overlay",
    "payoffs",
    "pilot",
    "plan",
    "policy",
    "power",
    "records",
    "sessions",
    "slopes",
    "timeline",
    "timescale",
]
__version__: str

def curves(
    threshold: float = 60,
    *,
    ratios: Iterable[float] | float = (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    window: Iterable[float] = (4.5, 27),
    streams: int = 400,
    seed: int = 12345,
    exact: bool = False,
) -> Curves:
    """The observer's curve at 1.4, 10, 30 and 60 nats, and at `threshold`.

    Parameters
    ----------
    threshold
        The evidence that the observer needs (a number above 0 and at most 1,000 nats;
        default 60).
    ratios
        The C/T values of the curve (1 to 60 different numbers, each above 1 and at most
        1,000,000; default (3, 4.5, 6, 9, 13.5, 27, 54, 108)).
    window
        The range of C/T that the slope is fitted over, ends included (2 different numbers,
        each from 1 to 1,000,000; default (4.5, 27)).
    streams
        Observers to sample (a whole number from 1 to 16,777; default 400).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).
    exact
        Use the exact distribution in place of a sample (True or False; default False).

    Returns
    -------
    Curves
        The observer at four thresholds. Its attributes are presets and current.

    Figure
    ------
    `figure(result)` draws the result.
    """

def distribution(
    threshold: float = 60,
    *,
    at: float = 4.5,
    streams: int = 400,
    seed: int = 12345,
    exact: bool = False,
) -> Distribution:
    """The distribution of reinforcements to acquisition at the C/T `at`, sampled or exact.

    Parameters
    ----------
    threshold
        The evidence that the observer needs (a number above 0 and at most 1,000 nats;
        default 60).
    at
        The C/T (a number above 1 and at most 1,000,000; default 4.5).
    streams
        Observers to sample (a whole number from 1 to 16,777; default 400).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).
    exact
        Use the exact distribution in place of a sample (True or False; default False).

    Returns
    -------
    Distribution
        When observers acquire at one C/T. Its attributes are median, mean and cumulative.

    Figure
    ------
    `figure(result)` draws the result.
    """

def experiment(ratio: float = 4.5, *, round: int = 0) -> Experiment:
    """Toss the coin, run the light and the food, and follow the evidence as the observer would.

    Parameters
    ----------
    ratio
        The C/T, if the light matters (a number from 1.5 to 20; default 4.5).
    round
        Which toss of the coin (a whole number from 0 to 8,000; default 0).

    Returns
    -------
    Experiment
        One round of light and food, and the evidence in each feeding. Its attributes are
        ratio, matters, events, observer and pigeon.
    """

def fairness(
    threshold: float = 60,
    *,
    ratios: Iterable[float] | float = (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    window: Iterable[float] = (4.5, 27),
) -> Fairness:
    """The six rat slopes beside the exact observer's, and what fitting on log(C/T) would do.

    Parameters
    ----------
    threshold
        The evidence that the observer needs (a number above 0 and at most 1,000 nats;
        default 60).
    ratios
        The C/T values of the curve (1 to 60 different numbers, each above 1 and at most
        1,000,000; default (3, 4.5, 6, 9, 13.5, 27, 54, 108)).
    window
        The range of C/T that the slope is fitted over, ends included (2 different numbers,
        each from 1 to 1,000,000; default (4.5, 27)).

    Returns
    -------
    Fairness
        The six rat slopes beside the observer's. Its attributes are threshold, comparisons,
        on_ratio and on_ratio_less_one.

    Figure
    ------
    `figure(result)` draws the result.
    """

def fit(
    ratio: float = 4.5,
    median: float = 85,
    *,
    ratios: Iterable[float] | float = (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    window: Iterable[float] = (4.5, 27),
) -> Fit:
    """The thresholds whose exact median is `median` at C/T `ratio`; by default, the pigeon law's.

    For a median that is not whole, both ends are the threshold at which it is passed.

    Parameters
    ----------
    ratio
        The target's C/T (a number above 1 and at most 1,000,000; default 4.5).
    median
        The median reinforcements to meet (a number above 0 and at most 1,000,000,000;
        default 85).
    ratios
        The C/T values of the curve (1 to 60 different numbers, each above 1 and at most
        1,000,000; default (3, 4.5, 6, 9, 13.5, 27, 54, 108)).
    window
        The range of C/T that the slope is fitted over, ends included (2 different numbers,
        each from 1 to 1,000,000; default (4.5, 27)).

    Returns
    -------
    Fit
        The threshold that gives a median, and the slope that it predicts. Its attributes
        are ratio, median, threshold, interval and slope.
    """

def laws(
    animals: Literal["rats", "pigeons"] = "rats",
    *,
    within: Iterable[float] | None = None,
    max_lag: int = 6,
) -> AnimalRanking:
    """Six laws fitted to measured rats or pigeons, and which theories those animals rule out.

    `within` keeps the animals in a range of C/T, ends included. Each theory may take a subject to
    have lost up to `max_lag` reinforcements before it began to learn.

    Parameters
    ----------
    animals
        Whose counts to fit (rats or pigeons; default 'rats').
    within
        The lowest and highest C/T to fit, if not all (2 different numbers, each from 0 to
        1,000,000).
    max_lag
        The most reinforcements that a subject may lose before it starts to learn (an even
        number from 0 to 20; default 6).

    Returns
    -------
    AnimalRanking
        Which laws the measured rats or pigeons rule out. Its attributes are laws, verdict,
        heterogeneity, unlagged, animals, within, max_lag, credit and points.

    Figure
    ------
    `figure(result)` draws the result, and also takes:
    law
        The law whose middle 80% is drawn (observer, pigeon, proportional, flat, power or
        hazard; default 'observer').
    """

def observer(
    threshold: float = 60,
    *,
    ratios: Iterable[float] | float = (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    window: Iterable[float] = (4.5, 27),
    streams: int = 400,
    seed: int = 12345,
    exact: bool = False,
) -> Curve:
    """Reinforcements that the ideal observer needs to gather `threshold` nats, at each C/T.

    The counts are those of `streams` seeded observers or, if `exact`, of all possible ones. The
    `ratios` come back sorted, each once, and the counts follow that order. The slope is of
    log(median) on log(C/T − 1), over the C/T values in `window`.

    Parameters
    ----------
    threshold
        The evidence that the observer needs (a number above 0 and at most 1,000 nats;
        default 60).
    ratios
        The C/T values of the curve (1 to 60 different numbers, each above 1 and at most
        1,000,000; default (3, 4.5, 6, 9, 13.5, 27, 54, 108)).
    window
        The range of C/T that the slope is fitted over, ends included (2 different numbers,
        each from 1 to 1,000,000; default (4.5, 27)).
    streams
        Observers to sample (a whole number from 1 to 16,777; default 400).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).
    exact
        Use the exact distribution in place of a sample (True or False; default False).

    Returns
    -------
    Curve
        Median reinforcements to acquisition at each C/T. Its attributes are threshold,
        ratios, medians, low, high, pigeon, slope and anchor.

    Figure
    ------
    `figure(result)` draws the result, and also takes:
    animals
        Draw the measured rats and pigeons (True or False; default True).
    """

def slopes(
    threshold: float = 60,
    *,
    ratios: Iterable[float] | float = (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    window: Iterable[float] = (4.5, 27),
    streams: int = 400,
    seed: int = 12345,
    exact: bool = False,
) -> Slopes:
    """The slope at thresholds from 0.1 to 100 nats, or to `threshold` if that is higher.

    Parameters
    ----------
    threshold
        The evidence that the observer needs (a number above 0 and at most 1,000 nats;
        default 60).
    ratios
        The C/T values of the curve (1 to 60 different numbers, each above 1 and at most
        1,000,000; default (3, 4.5, 6, 9, 13.5, 27, 54, 108)).
    window
        The range of C/T that the slope is fitted over, ends included (2 different numbers,
        each from 1 to 1,000,000; default (4.5, 27)).
    streams
        Observers to sample (a whole number from 1 to 16,777; default 400).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).
    exact
        Use the exact distribution in place of a sample (True or False; default False).

    Returns
    -------
    Slopes
        The slope at every threshold. Its attributes are thresholds, of_medians, of_means
        and limit.

    Figure
    ------
    `figure(result)` draws the result.
    """

def timeline(cue: int = 10, cycle: int = 45) -> Timeline:
    """A light comes on every `cycle` seconds, and ends in food after `cue` seconds.

    A light that would outlast its cycle is always on, so its C/T is 1.

    Parameters
    ----------
    cue
        T, the time that the light stays on (a whole number from 1 to 40 seconds; default
        10).
    cycle
        C, the time between feedings (a whole number from 5 to 90 seconds; default 45).

    Returns
    -------
    Timeline
        The C/T of a light that lasts T seconds and comes on every C. Its attributes are
        lit, cycle, ratio and pigeon.
    """

def timescale(*, within: Iterable[float] | None = None) -> RatTimescale:
    """Whether the measured rats follow C/T alone, or also how long everything takes.

    Their median count is fitted as k · (C/T − 1)^slope · T^stretch. Any law of the ratio says that
    the stretch is 0, and a count in proportion to 1/C says that it is −1. `within` keeps the rats
    in a range of C/T, ends included.

    Parameters
    ----------
    within
        The lowest and highest C/T to fit, if not all (2 different numbers, each from 0 to
        1,000,000).

    Returns
    -------
    RatTimescale
        Whether the rats follow C/T alone, or the durations too. Its attributes are slope,
        stretch, interval, scatter, loglik, within and groups.

    Figure
    ------
    `figure(result)` draws the result, and also takes:
    law
        The law whose counts are drawn as rings (ratio, cycle or both; default 'ratio').
    """

def data(
    file: Any = None,
    *,
    sheet: str | int | None = None,
    header_row: int | None = None,
    row_names: Literal["yes", "no"] | None = None,
    skip_rows: Iterable[int | tuple[int, int]] | str | int = (),
    layout: Literal["subjects", "trials", "wide", "events"] | None = None,
    ratio_column: str | int | None = None,
    c_column: str | int | None = None,
    t_column: str | int | None = None,
    iti_column: str | int | None = None,
    count_column: str | int | None = None,
    censored_column: str | int | None = None,
    learned_column: str | int | None = None,
    length_column: str | int | None = None,
    per_session_column: str | int | None = None,
    subject_column: str | int | None = None,
    group_column: str | int | None = None,
    session_column: str | int | None = None,
    trial_column: str | int | None = None,
    responses_column: str | int | None = None,
    baseline_column: str | int | None = None,
    window_column: str | int | None = None,
    reinforced_column: str | int | None = None,
    rewards_column: str | int | None = None,
    background_column: str | int | None = None,
    time_column: str | int | None = None,
    event_column: str | int | None = None,
    times: str | int | None = None,
    codes: str | int | None = None,
    tick: float | None = None,
    cue_on: Iterable[str | float] | str | float = (),
    cue_off: Iterable[str | float] | str | float = (),
    reward_codes: Iterable[str | float] | str | float = (),
    response_codes: Iterable[str | float] | str | float = (),
    replicates: Iterable[str | int] | str | int = (),
    ignore: Iterable[str | int] | str | int = (),
    ignore_others: bool = False,
    only: Mapping[str, str | float] | Iterable[str] | str = (),
    by: str | int | None = None,
    decimal: Literal["point", "comma"] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    blanks: Literal["never", "missing"] | None = None,
    censored_at: float | Literal["none"] | None = None,
    ratio_scale: Literal[
        "plain",
        "minus-one",
        "inverse",
        "log10",
        "ln",
        "log2",
        "log10-minus-one",
        "ln-minus-one",
        "log2-minus-one",
    ]
    | None = None,
    count_scale: Literal["plain", "log10", "ln", "log2"] | None = None,
    per_session: float | None = None,
    c_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_unit: Literal["ms", "s", "min", "h"] | None = None,
    iti_unit: Literal["ms", "s", "min", "h"] | None = None,
    window_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_seconds: float | None = None,
    iti_seconds: float | None = None,
    window_seconds: float | None = None,
    allow_gaps: bool = False,
    accept: Iterable[str | int] | str | int = (),
    criterion: Literal["half", "rate", "odds", "significant", "rise", "three-of-four"] = "half",
    max_lag: int = 6,
    tolerance: float | None = None,
    within: Iterable[float] | None = None,
    group: float | None = None,
) -> Data:
    """Where a table's subjects stand against the observer, and which law they follow.

    `file` is a path, an open file, a DataFrame or a mapping of columns. It has a row a subject, a
    row a trial, a column for each C/T, or a row an event. Events may also be in MED-PC's files, and
    in a list of paths or a folder. Columns are named by heading or by number, from 1.
    A column whose heading is not known is asked about, and so are values that look wrong: a
    `Question` is raised, and each of its answers has the keywords that settle it.

    Parameters
    ----------
    file
        The table, or the files or folder of events, to read (the path of a CSV, TSV, xlsx,
        xls, ods or MED-PC file, or of a folder).
    sheet
        The workbook's sheet, by name or number (text).
    header_row
        The row of headings, or 0 for none (a whole number from 0 to 1,100,000).
    row_names
        Yes if the header has no cell for the first column, as R writes it (yes or no).
    skip_rows
        Rows that are not data (row numbers or ranges, such as 5,9-12).
    layout
        A row a subject, a row a trial, a column for each C/T, or a row an event (subjects,
        trials, wide or events).
    ratio_column
        The column of C/T (text).
    c_column
        The column of C, the time from one trial to the next (text).
    t_column
        The column of T, the cue's duration (text).
    iti_column
        The column of the intertrial interval, which is C − T (text).
    count_column
        The column of reinforcements to acquisition (text).
    censored_column
        The column of flags for subjects that did not learn (text).
    learned_column
        The column of flags for subjects that learned (text).
    length_column
        The column of each subject's length of training (text).
    per_session_column
        The column of numbers to multiply the counts by, such as the share reinforced
        (text).
    subject_column
        The column of the subjects' names, or several that make them up (text).
    group_column
        The column of the groups, each of which is put at its pooled C/T (text).
    session_column
        The column of session numbers or dates, or several, such as Day,Session (text).
    trial_column
        The column of trial numbers (text).
    responses_column
        The column of responses during the cue (text).
    baseline_column
        The column of responses in the baseline window (text).
    window_column
        The column of the baseline window's duration (text).
    reinforced_column
        The column of flags for reinforced trials (text).
    rewards_column
        The column of how many rewards each trial's cue had (text).
    background_column
        The column of rewards in each trial's ITI (text).
    time_column
        The column of the events' times (text).
    event_column
        The column of the events' codes or names (text).
    times
        MED-PC's array of times, or each for one a kind of event (text).
    codes
        MED-PC's array of codes; for time.code, that of the times (text).
    tick
        The seconds in a unit of the events' times (a number above 0 and at most
        1,000,000,000).
    cue_on
        The events that start the cue (codes or names, with commas between them).
    cue_off
        The events that end the cue (codes or names, with commas between them).
    reward_codes
        The events that are rewards (codes or names, with commas between them).
    response_codes
        The events that are responses (codes or names, with commas between them).
    replicates
        Columns that hold further subjects (headings or column numbers, with commas between
        them).
    ignore
        Columns to leave unused (headings or column numbers, with commas between them).
    ignore_others
        Leave unused whatever has no role (True or False; default False).
    only
        Keep the rows with this value, such as one cue (COLUMN=VALUE, or several such with
        commas between them).
    by
        A column whose values are analysed apart, such as the species (text).
    decimal
        The decimal mark (point or comma).
    date_order
        The order of a date's parts (dmy, mdy or ymd).
    blanks
        What a blank count means (never or missing).
    censored_at
        The length of training, in the counts' units: counts this high had not learned (a
        number above 0 and at most 1,000,000,000,000, or none).
    ratio_scale
        What the column of C/T holds, such as minus-one for ITI/T, or log2 for bits (plain,
        minus-one, inverse, log10, ln, log2, log10-minus-one, ln-minus-one or log2-minus-
        one).
    count_scale
        Whether the counts are logarithms (plain, log10, ln or log2).
    per_session
        The reinforcements in each session or trial that is counted (a number above 0 and at
        most 1,000,000,000).
    c_unit
        The unit of time of C (ms, s, min or h).
    t_unit
        The unit of time of T (ms, s, min or h).
    iti_unit
        The unit of time of the ITI (ms, s, min or h).
    window_unit
        The unit of time of the baseline window (ms, s, min or h).
    t_seconds
        The cue's duration, if always the same (a number above 0 and at most 1,000,000,000).
    iti_seconds
        The ITI, if always the same (a number above 0 and at most 1,000,000,000).
    window_seconds
        The baseline window's duration, if always the same; for events, 10 unless given (a
        number above 0 and at most 1,000,000,000).
    allow_gaps
        Take the trials that are there, though some are not (True or False; default False).
    accept
        Checks whose values are meant (one or more of hidden-rows, formulas, sections,
        summaries, repeats, zeros, equal-counts, logarithms, pile, ceiling, length, shares,
        third-value, units, hours, extreme-ratio, disagreement, gaps, shared-numbers,
        fractions, running-totals, changing-sex, changing-ratio, other-files, programs,
        copies, overlaps, span, swapped, unrewarded).
    criterion
        When a subject's trials show learning (half, rate, odds, significant, rise or three-
        of-four; default 'half').
    max_lag
        The most reinforcements that a subject may lose before it starts to learn (an even
        number from 0 to 20; default 6).
    tolerance
        How far above its smallest C/T a group reaches; 1 unless given (a number from 0 to
        1,000 percent).
    within
        The least and the greatest C/T to keep (2 different numbers, each from 0 to
        1,000,000).
    group
        The group whose median sets the observer's threshold; else the nearest to 4.5 (a
        number above 1 and at most 1,000,000).

    Returns
    -------
    Data
        Which laws your own subjects rule out, from their counts or their trials. Its
        attributes are laws, verdict, heterogeneity, unlagged, threshold,
        threshold_interval, groups, slope, interval, k, r_squared, observer, pigeon_inside,
        timescale, notices, criterion, subjects, criteria, read and parts.

    Figure
    ------
    `figure(result)` draws the result, and also takes:
    law
        The law whose middle 80% is drawn (closest, observer, pigeon, proportional, flat,
        power or hazard; default 'closest').
    title
        A title for the figure (text).
    """

def overlay(
    file: Any = None,
    *,
    sheet: str | int | None = None,
    header_row: int | None = None,
    row_names: Literal["yes", "no"] | None = None,
    skip_rows: Iterable[int | tuple[int, int]] | str | int = (),
    layout: Literal["subjects", "trials", "wide", "events"] | None = None,
    ratio_column: str | int | None = None,
    c_column: str | int | None = None,
    t_column: str | int | None = None,
    iti_column: str | int | None = None,
    count_column: str | int | None = None,
    censored_column: str | int | None = None,
    learned_column: str | int | None = None,
    length_column: str | int | None = None,
    per_session_column: str | int | None = None,
    subject_column: str | int | None = None,
    group_column: str | int | None = None,
    session_column: str | int | None = None,
    trial_column: str | int | None = None,
    responses_column: str | int | None = None,
    baseline_column: str | int | None = None,
    window_column: str | int | None = None,
    reinforced_column: str | int | None = None,
    rewards_column: str | int | None = None,
    background_column: str | int | None = None,
    time_column: str | int | None = None,
    event_column: str | int | None = None,
    times: str | int | None = None,
    codes: str | int | None = None,
    tick: float | None = None,
    cue_on: Iterable[str | float] | str | float = (),
    cue_off: Iterable[str | float] | str | float = (),
    reward_codes: Iterable[str | float] | str | float = (),
    response_codes: Iterable[str | float] | str | float = (),
    replicates: Iterable[str | int] | str | int = (),
    ignore: Iterable[str | int] | str | int = (),
    ignore_others: bool = False,
    only: Mapping[str, str | float] | Iterable[str] | str = (),
    by: str | int | None = None,
    decimal: Literal["point", "comma"] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    blanks: Literal["never", "missing"] | None = None,
    censored_at: float | Literal["none"] | None = None,
    ratio_scale: Literal[
        "plain",
        "minus-one",
        "inverse",
        "log10",
        "ln",
        "log2",
        "log10-minus-one",
        "ln-minus-one",
        "log2-minus-one",
    ]
    | None = None,
    count_scale: Literal["plain", "log10", "ln", "log2"] | None = None,
    per_session: float | None = None,
    c_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_unit: Literal["ms", "s", "min", "h"] | None = None,
    iti_unit: Literal["ms", "s", "min", "h"] | None = None,
    window_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_seconds: float | None = None,
    iti_seconds: float | None = None,
    window_seconds: float | None = None,
    allow_gaps: bool = False,
    accept: Iterable[str | int] | str | int = (),
    criterion: Literal["half", "rate", "odds", "significant", "rise", "three-of-four"] = "half",
    max_lag: int = 6,
    tolerance: float | None = None,
    within: Iterable[float] | None = None,
    group: float | None = None,
    threshold: float | None = None,
    part: str | int = "",
) -> Overlay:
    """The ideal observer's curve over a table's subjects, at their own threshold or another.

    The table is read as by `data`. Up to three parts of a split table are drawn together, and
    otherwise the first.

    Parameters
    ----------
    file
        The table, or the files or folder of events, to read (the path of a CSV, TSV, xlsx,
        xls, ods or MED-PC file, or of a folder).
    sheet
        The workbook's sheet, by name or number (text).
    header_row
        The row of headings, or 0 for none (a whole number from 0 to 1,100,000).
    row_names
        Yes if the header has no cell for the first column, as R writes it (yes or no).
    skip_rows
        Rows that are not data (row numbers or ranges, such as 5,9-12).
    layout
        A row a subject, a row a trial, a column for each C/T, or a row an event (subjects,
        trials, wide or events).
    ratio_column
        The column of C/T (text).
    c_column
        The column of C, the time from one trial to the next (text).
    t_column
        The column of T, the cue's duration (text).
    iti_column
        The column of the intertrial interval, which is C − T (text).
    count_column
        The column of reinforcements to acquisition (text).
    censored_column
        The column of flags for subjects that did not learn (text).
    learned_column
        The column of flags for subjects that learned (text).
    length_column
        The column of each subject's length of training (text).
    per_session_column
        The column of numbers to multiply the counts by, such as the share reinforced
        (text).
    subject_column
        The column of the subjects' names, or several that make them up (text).
    group_column
        The column of the groups, each of which is put at its pooled C/T (text).
    session_column
        The column of session numbers or dates, or several, such as Day,Session (text).
    trial_column
        The column of trial numbers (text).
    responses_column
        The column of responses during the cue (text).
    baseline_column
        The column of responses in the baseline window (text).
    window_column
        The column of the baseline window's duration (text).
    reinforced_column
        The column of flags for reinforced trials (text).
    rewards_column
        The column of how many rewards each trial's cue had (text).
    background_column
        The column of rewards in each trial's ITI (text).
    time_column
        The column of the events' times (text).
    event_column
        The column of the events' codes or names (text).
    times
        MED-PC's array of times, or each for one a kind of event (text).
    codes
        MED-PC's array of codes; for time.code, that of the times (text).
    tick
        The seconds in a unit of the events' times (a number above 0 and at most
        1,000,000,000).
    cue_on
        The events that start the cue (codes or names, with commas between them).
    cue_off
        The events that end the cue (codes or names, with commas between them).
    reward_codes
        The events that are rewards (codes or names, with commas between them).
    response_codes
        The events that are responses (codes or names, with commas between them).
    replicates
        Columns that hold further subjects (headings or column numbers, with commas between
        them).
    ignore
        Columns to leave unused (headings or column numbers, with commas between them).
    ignore_others
        Leave unused whatever has no role (True or False; default False).
    only
        Keep the rows with this value, such as one cue (COLUMN=VALUE, or several such with
        commas between them).
    by
        A column whose values are analysed apart, such as the species (text).
    decimal
        The decimal mark (point or comma).
    date_order
        The order of a date's parts (dmy, mdy or ymd).
    blanks
        What a blank count means (never or missing).
    censored_at
        The length of training, in the counts' units: counts this high had not learned (a
        number above 0 and at most 1,000,000,000,000, or none).
    ratio_scale
        What the column of C/T holds, such as minus-one for ITI/T, or log2 for bits (plain,
        minus-one, inverse, log10, ln, log2, log10-minus-one, ln-minus-one or log2-minus-
        one).
    count_scale
        Whether the counts are logarithms (plain, log10, ln or log2).
    per_session
        The reinforcements in each session or trial that is counted (a number above 0 and at
        most 1,000,000,000).
    c_unit
        The unit of time of C (ms, s, min or h).
    t_unit
        The unit of time of T (ms, s, min or h).
    iti_unit
        The unit of time of the ITI (ms, s, min or h).
    window_unit
        The unit of time of the baseline window (ms, s, min or h).
    t_seconds
        The cue's duration, if always the same (a number above 0 and at most 1,000,000,000).
    iti_seconds
        The ITI, if always the same (a number above 0 and at most 1,000,000,000).
    window_seconds
        The baseline window's duration, if always the same; for events, 10 unless given (a
        number above 0 and at most 1,000,000,000).
    allow_gaps
        Take the trials that are there, though some are not (True or False; default False).
    accept
        Checks whose values are meant (one or more of hidden-rows, formulas, sections,
        summaries, repeats, zeros, equal-counts, logarithms, pile, ceiling, length, shares,
        third-value, units, hours, extreme-ratio, disagreement, gaps, shared-numbers,
        fractions, running-totals, changing-sex, changing-ratio, other-files, programs,
        copies, overlaps, span, swapped, unrewarded).
    criterion
        When a subject's trials show learning (half, rate, odds, significant, rise or three-
        of-four; default 'half').
    max_lag
        The most reinforcements that a subject may lose before it starts to learn (an even
        number from 0 to 20; default 6).
    tolerance
        How far above its smallest C/T a group reaches; 1 unless given (a number from 0 to
        1,000 percent).
    within
        The least and the greatest C/T to keep (2 different numbers, each from 0 to
        1,000,000).
    group
        The group whose median sets the observer's threshold; else the nearest to 4.5 (a
        number above 1 and at most 1,000,000).
    threshold
        The observer's threshold, if not the fitted one (a number above 0 and at most 1,000
        nats).
    part
        The one part of a split table to draw (text).

    Returns
    -------
    Overlay
        The ideal observer's curve over your own subjects. Its attributes are curve, fitted,
        labels and data.

    Figure
    ------
    `figure(result)` draws the result, and also takes:
    animals
        Draw the measured rats and pigeons (True or False; default False).
    title
        A title for the figure (text).
    """

def pilot(
    ratios: Iterable[float] = (3, 9, 27, 108),
    subjects: int = 12,
    *,
    truth: Literal["observer", "pigeon", "proportional", "flat"] = "observer",
    k: float | None = None,
    scatter: float | None = None,
    trials: int = 420,
    group_share: float = 0.1,
    max_lag: int = 6,
    experiment: int = 1,
    seed: int = 12345,
) -> Pilot:
    """One simulated experiment of `plan`, counted from 1, with the verdict on it.

    Parameters
    ----------
    ratios
        The C/T of each group (2 to 30 different numbers, each above 1 and at most
        1,000,000; default (3, 9, 27, 108)).
    subjects
        Subjects at each C/T (a whole number from 1 to 2,000; default 12).
    truth
        The law that the simulated subjects follow (observer, pigeon, proportional or flat;
        default 'observer').
    k
        The true law's k, if not the rats' (a number above 0 and at most 1,000,000,000).
    scatter
        The true law's scatter, if not the rats' (a number from 0 to 20).
    trials
        The reinforcements after which training stops (a whole number from 1 to 1,000,000;
        default 420).
    group_share
        The share of the scatter's variance that a whole group has in common (a number from
        0 to 1; default 0.1).
    max_lag
        The most reinforcements that a subject may lose before it starts to learn (an even
        number from 0 to 20; default 6).
    experiment
        Which of the planner's to show (a whole number from 1 to 20,000; default 1).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).

    Returns
    -------
    Pilot
        One of the planner's simulated experiments. Its attributes are ratios, subjects,
        truth, k, scatter, trials, group_share, max_lag, laws, verdict, heterogeneity,
        unlagged, experiment, seed and points.

    Figure
    ------
    `figure(result)` draws the result.
    """

def plan(
    ratios: Iterable[float] = (3, 9, 27, 108),
    subjects: int = 12,
    *,
    truth: Literal["observer", "pigeon", "proportional", "flat"] = "observer",
    k: float | None = None,
    scatter: float | None = None,
    trials: int = 420,
    group_share: float = 0.1,
    max_lag: int = 6,
    experiments: int = 1000,
    seed: int = 12345,
) -> Plan:
    """Whether an experiment with so many `subjects` at each C/T would rule out the wrong laws.

    They follow the law `truth`, whose `k` and `scatter` are the rats' unless given.

    Parameters
    ----------
    ratios
        The C/T of each group (2 to 30 different numbers, each above 1 and at most
        1,000,000; default (3, 9, 27, 108)).
    subjects
        Subjects at each C/T (a whole number from 1 to 2,000; default 12).
    truth
        The law that the simulated subjects follow (observer, pigeon, proportional or flat;
        default 'observer').
    k
        The true law's k, if not the rats' (a number above 0 and at most 1,000,000,000).
    scatter
        The true law's scatter, if not the rats' (a number from 0 to 20).
    trials
        The reinforcements after which training stops (a whole number from 1 to 1,000,000;
        default 420).
    group_share
        The share of the scatter's variance that a whole group has in common (a number from
        0 to 1; default 0.1).
    max_lag
        The most reinforcements that a subject may lose before it starts to learn (an even
        number from 0 to 20; default 6).
    experiments
        How many experiments to simulate (a whole number from 1 to 20,000; default 1000).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).

    Returns
    -------
    Plan
        Whether an experiment would tell the laws apart. Its attributes are ratios,
        subjects, truth, k, scatter, trials, group_share, max_lag, experiments, seed, power,
        intervals, error, error_interval, advice, needed, addition and growth.

    Figure
    ------
    `figure(result)` draws the result.
    """

def power(
    ratios: Iterable[float] = (3, 9, 27, 108),
    subjects: int = 12,
    *,
    truth: Literal["observer", "pigeon", "proportional", "flat"] = "observer",
    k: float | None = None,
    scatter: float | None = None,
    trials: int = 420,
    group_share: float = 0.1,
    max_lag: int = 6,
    experiments: int = 1000,
    seed: int = 12345,
) -> Outlook:
    """The quick first part of `plan`: how often this design would rule out each law.

    Parameters
    ----------
    ratios
        The C/T of each group (2 to 30 different numbers, each above 1 and at most
        1,000,000; default (3, 9, 27, 108)).
    subjects
        Subjects at each C/T (a whole number from 1 to 2,000; default 12).
    truth
        The law that the simulated subjects follow (observer, pigeon, proportional or flat;
        default 'observer').
    k
        The true law's k, if not the rats' (a number above 0 and at most 1,000,000,000).
    scatter
        The true law's scatter, if not the rats' (a number from 0 to 20).
    trials
        The reinforcements after which training stops (a whole number from 1 to 1,000,000;
        default 420).
    group_share
        The share of the scatter's variance that a whole group has in common (a number from
        0 to 1; default 0.1).
    max_lag
        The most reinforcements that a subject may lose before it starts to learn (an even
        number from 0 to 20; default 6).
    experiments
        How many experiments to simulate (a whole number from 1 to 20,000; default 1000).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).

    Returns
    -------
    Outlook
        How often an experiment would rule out each law: plan, without its advice. Its
        attributes are ratios, subjects, truth, k, scatter, trials, group_share, max_lag,
        experiments, seed, power, intervals, error, error_interval and advice.
    """

def records(
    file: Any = None,
    *,
    sheet: str | int | None = None,
    header_row: int | None = None,
    row_names: Literal["yes", "no"] | None = None,
    skip_rows: Iterable[int | tuple[int, int]] | str | int = (),
    layout: Literal["subjects", "trials", "wide", "events"] | None = None,
    ratio_column: str | int | None = None,
    c_column: str | int | None = None,
    t_column: str | int | None = None,
    iti_column: str | int | None = None,
    count_column: str | int | None = None,
    censored_column: str | int | None = None,
    learned_column: str | int | None = None,
    length_column: str | int | None = None,
    per_session_column: str | int | None = None,
    subject_column: str | int | None = None,
    group_column: str | int | None = None,
    session_column: str | int | None = None,
    trial_column: str | int | None = None,
    responses_column: str | int | None = None,
    baseline_column: str | int | None = None,
    window_column: str | int | None = None,
    reinforced_column: str | int | None = None,
    rewards_column: str | int | None = None,
    background_column: str | int | None = None,
    time_column: str | int | None = None,
    event_column: str | int | None = None,
    times: str | int | None = None,
    codes: str | int | None = None,
    tick: float | None = None,
    cue_on: Iterable[str | float] | str | float = (),
    cue_off: Iterable[str | float] | str | float = (),
    reward_codes: Iterable[str | float] | str | float = (),
    response_codes: Iterable[str | float] | str | float = (),
    replicates: Iterable[str | int] | str | int = (),
    ignore: Iterable[str | int] | str | int = (),
    ignore_others: bool = False,
    only: Mapping[str, str | float] | Iterable[str] | str = (),
    by: str | int | None = None,
    decimal: Literal["point", "comma"] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    blanks: Literal["never", "missing"] | None = None,
    censored_at: float | Literal["none"] | None = None,
    ratio_scale: Literal[
        "plain",
        "minus-one",
        "inverse",
        "log10",
        "ln",
        "log2",
        "log10-minus-one",
        "ln-minus-one",
        "log2-minus-one",
    ]
    | None = None,
    count_scale: Literal["plain", "log10", "ln", "log2"] | None = None,
    per_session: float | None = None,
    c_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_unit: Literal["ms", "s", "min", "h"] | None = None,
    iti_unit: Literal["ms", "s", "min", "h"] | None = None,
    window_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_seconds: float | None = None,
    iti_seconds: float | None = None,
    window_seconds: float | None = None,
    allow_gaps: bool = False,
    accept: Iterable[str | int] | str | int = (),
    criterion: Literal["half", "rate", "odds", "significant", "rise", "three-of-four"] = "half",
    max_lag: int = 6,
    tolerance: float | None = None,
    within: Iterable[float] | None = None,
    group: float | None = None,
) -> Data:
    """What `data` gives, for a table that has a row a trial. Its `subjects` have the records.

    Parameters
    ----------
    file
        The table, or the files or folder of events, to read (the path of a CSV, TSV, xlsx,
        xls, ods or MED-PC file, or of a folder).
    sheet
        The workbook's sheet, by name or number (text).
    header_row
        The row of headings, or 0 for none (a whole number from 0 to 1,100,000).
    row_names
        Yes if the header has no cell for the first column, as R writes it (yes or no).
    skip_rows
        Rows that are not data (row numbers or ranges, such as 5,9-12).
    layout
        A row a subject, a row a trial, a column for each C/T, or a row an event (subjects,
        trials, wide or events).
    ratio_column
        The column of C/T (text).
    c_column
        The column of C, the time from one trial to the next (text).
    t_column
        The column of T, the cue's duration (text).
    iti_column
        The column of the intertrial interval, which is C − T (text).
    count_column
        The column of reinforcements to acquisition (text).
    censored_column
        The column of flags for subjects that did not learn (text).
    learned_column
        The column of flags for subjects that learned (text).
    length_column
        The column of each subject's length of training (text).
    per_session_column
        The column of numbers to multiply the counts by, such as the share reinforced
        (text).
    subject_column
        The column of the subjects' names, or several that make them up (text).
    group_column
        The column of the groups, each of which is put at its pooled C/T (text).
    session_column
        The column of session numbers or dates, or several, such as Day,Session (text).
    trial_column
        The column of trial numbers (text).
    responses_column
        The column of responses during the cue (text).
    baseline_column
        The column of responses in the baseline window (text).
    window_column
        The column of the baseline window's duration (text).
    reinforced_column
        The column of flags for reinforced trials (text).
    rewards_column
        The column of how many rewards each trial's cue had (text).
    background_column
        The column of rewards in each trial's ITI (text).
    time_column
        The column of the events' times (text).
    event_column
        The column of the events' codes or names (text).
    times
        MED-PC's array of times, or each for one a kind of event (text).
    codes
        MED-PC's array of codes; for time.code, that of the times (text).
    tick
        The seconds in a unit of the events' times (a number above 0 and at most
        1,000,000,000).
    cue_on
        The events that start the cue (codes or names, with commas between them).
    cue_off
        The events that end the cue (codes or names, with commas between them).
    reward_codes
        The events that are rewards (codes or names, with commas between them).
    response_codes
        The events that are responses (codes or names, with commas between them).
    replicates
        Columns that hold further subjects (headings or column numbers, with commas between
        them).
    ignore
        Columns to leave unused (headings or column numbers, with commas between them).
    ignore_others
        Leave unused whatever has no role (True or False; default False).
    only
        Keep the rows with this value, such as one cue (COLUMN=VALUE, or several such with
        commas between them).
    by
        A column whose values are analysed apart, such as the species (text).
    decimal
        The decimal mark (point or comma).
    date_order
        The order of a date's parts (dmy, mdy or ymd).
    blanks
        What a blank count means (never or missing).
    censored_at
        The length of training, in the counts' units: counts this high had not learned (a
        number above 0 and at most 1,000,000,000,000, or none).
    ratio_scale
        What the column of C/T holds, such as minus-one for ITI/T, or log2 for bits (plain,
        minus-one, inverse, log10, ln, log2, log10-minus-one, ln-minus-one or log2-minus-
        one).
    count_scale
        Whether the counts are logarithms (plain, log10, ln or log2).
    per_session
        The reinforcements in each session or trial that is counted (a number above 0 and at
        most 1,000,000,000).
    c_unit
        The unit of time of C (ms, s, min or h).
    t_unit
        The unit of time of T (ms, s, min or h).
    iti_unit
        The unit of time of the ITI (ms, s, min or h).
    window_unit
        The unit of time of the baseline window (ms, s, min or h).
    t_seconds
        The cue's duration, if always the same (a number above 0 and at most 1,000,000,000).
    iti_seconds
        The ITI, if always the same (a number above 0 and at most 1,000,000,000).
    window_seconds
        The baseline window's duration, if always the same; for events, 10 unless given (a
        number above 0 and at most 1,000,000,000).
    allow_gaps
        Take the trials that are there, though some are not (True or False; default False).
    accept
        Checks whose values are meant (one or more of hidden-rows, formulas, sections,
        summaries, repeats, zeros, equal-counts, logarithms, pile, ceiling, length, shares,
        third-value, units, hours, extreme-ratio, disagreement, gaps, shared-numbers,
        fractions, running-totals, changing-sex, changing-ratio, other-files, programs,
        copies, overlaps, span, swapped, unrewarded).
    criterion
        When a subject's trials show learning (half, rate, odds, significant, rise or three-
        of-four; default 'half').
    max_lag
        The most reinforcements that a subject may lose before it starts to learn (an even
        number from 0 to 20; default 6).
    tolerance
        How far above its smallest C/T a group reaches; 1 unless given (a number from 0 to
        1,000 percent).
    within
        The least and the greatest C/T to keep (2 different numbers, each from 0 to
        1,000,000).
    group
        The group whose median sets the observer's threshold; else the nearest to 4.5 (a
        number above 1 and at most 1,000,000).

    Returns
    -------
    Data
        Each subject's acquisition trial and cumulative record, from its trials. Its
        attributes are laws, verdict, heterogeneity, unlagged, threshold,
        threshold_interval, groups, slope, interval, k, r_squared, observer, pigeon_inside,
        timescale, notices, criterion, subjects, criteria, read and parts.

    Figure
    ------
    `figure(result)` draws the result, and also takes:
    page
        Which 20 subjects to show, or 0 for all (a whole number from 0 to 20,000; default
        0).
    zoom
        End each record at three times its acquisition trial (True or False; default False).
    title
        A title for the figure (text).
    """

def sessions(
    file: Any = None,
    *,
    sheet: str | int | None = None,
    header_row: int | None = None,
    row_names: Literal["yes", "no"] | None = None,
    skip_rows: Iterable[int | tuple[int, int]] | str | int = (),
    layout: Literal["subjects", "trials", "wide", "events"] | None = None,
    ratio_column: str | int | None = None,
    c_column: str | int | None = None,
    t_column: str | int | None = None,
    iti_column: str | int | None = None,
    count_column: str | int | None = None,
    censored_column: str | int | None = None,
    learned_column: str | int | None = None,
    length_column: str | int | None = None,
    per_session_column: str | int | None = None,
    subject_column: str | int | None = None,
    group_column: str | int | None = None,
    session_column: str | int | None = None,
    trial_column: str | int | None = None,
    responses_column: str | int | None = None,
    baseline_column: str | int | None = None,
    window_column: str | int | None = None,
    reinforced_column: str | int | None = None,
    rewards_column: str | int | None = None,
    background_column: str | int | None = None,
    time_column: str | int | None = None,
    event_column: str | int | None = None,
    times: str | int | None = None,
    codes: str | int | None = None,
    tick: float | None = None,
    cue_on: Iterable[str | float] | str | float = (),
    cue_off: Iterable[str | float] | str | float = (),
    reward_codes: Iterable[str | float] | str | float = (),
    response_codes: Iterable[str | float] | str | float = (),
    replicates: Iterable[str | int] | str | int = (),
    ignore: Iterable[str | int] | str | int = (),
    ignore_others: bool = False,
    only: Mapping[str, str | float] | Iterable[str] | str = (),
    by: str | int | None = None,
    decimal: Literal["point", "comma"] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    blanks: Literal["never", "missing"] | None = None,
    censored_at: float | Literal["none"] | None = None,
    ratio_scale: Literal[
        "plain",
        "minus-one",
        "inverse",
        "log10",
        "ln",
        "log2",
        "log10-minus-one",
        "ln-minus-one",
        "log2-minus-one",
    ]
    | None = None,
    count_scale: Literal["plain", "log10", "ln", "log2"] | None = None,
    per_session: float | None = None,
    c_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_unit: Literal["ms", "s", "min", "h"] | None = None,
    iti_unit: Literal["ms", "s", "min", "h"] | None = None,
    window_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_seconds: float | None = None,
    iti_seconds: float | None = None,
    window_seconds: float | None = None,
    allow_gaps: bool = False,
    accept: Iterable[str | int] | str | int = (),
    criterion: Literal["half", "rate", "odds", "significant", "rise", "three-of-four"] = "half",
    max_lag: int = 6,
    tolerance: float | None = None,
    within: Iterable[float] | None = None,
    group: float | None = None,
) -> EventRecords:
    """The events in a chamber's records, read as by `data`, and the trials that they make.

    Its figure is one session's timeline. Its table has every trial, and `data` reads that back.

    Parameters
    ----------
    file
        The table, or the files or folder of events, to read (the path of a CSV, TSV, xlsx,
        xls, ods or MED-PC file, or of a folder).
    sheet
        The workbook's sheet, by name or number (text).
    header_row
        The row of headings, or 0 for none (a whole number from 0 to 1,100,000).
    row_names
        Yes if the header has no cell for the first column, as R writes it (yes or no).
    skip_rows
        Rows that are not data (row numbers or ranges, such as 5,9-12).
    layout
        A row a subject, a row a trial, a column for each C/T, or a row an event (subjects,
        trials, wide or events).
    ratio_column
        The column of C/T (text).
    c_column
        The column of C, the time from one trial to the next (text).
    t_column
        The column of T, the cue's duration (text).
    iti_column
        The column of the intertrial interval, which is C − T (text).
    count_column
        The column of reinforcements to acquisition (text).
    censored_column
        The column of flags for subjects that did not learn (text).
    learned_column
        The column of flags for subjects that learned (text).
    length_column
        The column of each subject's length of training (text).
    per_session_column
        The column of numbers to multiply the counts by, such as the share reinforced
        (text).
    subject_column
        The column of the subjects' names, or several that make them up (text).
    group_column
        The column of the groups, each of which is put at its pooled C/T (text).
    session_column
        The column of session numbers or dates, or several, such as Day,Session (text).
    trial_column
        The column of trial numbers (text).
    responses_column
        The column of responses during the cue (text).
    baseline_column
        The column of responses in the baseline window (text).
    window_column
        The column of the baseline window's duration (text).
    reinforced_column
        The column of flags for reinforced trials (text).
    rewards_column
        The column of how many rewards each trial's cue had (text).
    background_column
        The column of rewards in each trial's ITI (text).
    time_column
        The column of the events' times (text).
    event_column
        The column of the events' codes or names (text).
    times
        MED-PC's array of times, or each for one a kind of event (text).
    codes
        MED-PC's array of codes; for time.code, that of the times (text).
    tick
        The seconds in a unit of the events' times (a number above 0 and at most
        1,000,000,000).
    cue_on
        The events that start the cue (codes or names, with commas between them).
    cue_off
        The events that end the cue (codes or names, with commas between them).
    reward_codes
        The events that are rewards (codes or names, with commas between them).
    response_codes
        The events that are responses (codes or names, with commas between them).
    replicates
        Columns that hold further subjects (headings or column numbers, with commas between
        them).
    ignore
        Columns to leave unused (headings or column numbers, with commas between them).
    ignore_others
        Leave unused whatever has no role (True or False; default False).
    only
        Keep the rows with this value, such as one cue (COLUMN=VALUE, or several such with
        commas between them).
    by
        A column whose values are analysed apart, such as the species (text).
    decimal
        The decimal mark (point or comma).
    date_order
        The order of a date's parts (dmy, mdy or ymd).
    blanks
        What a blank count means (never or missing).
    censored_at
        The length of training, in the counts' units: counts this high had not learned (a
        number above 0 and at most 1,000,000,000,000, or none).
    ratio_scale
        What the column of C/T holds, such as minus-one for ITI/T, or log2 for bits (plain,
        minus-one, inverse, log10, ln, log2, log10-minus-one, ln-minus-one or log2-minus-
        one).
    count_scale
        Whether the counts are logarithms (plain, log10, ln or log2).
    per_session
        The reinforcements in each session or trial that is counted (a number above 0 and at
        most 1,000,000,000).
    c_unit
        The unit of time of C (ms, s, min or h).
    t_unit
        The unit of time of T (ms, s, min or h).
    iti_unit
        The unit of time of the ITI (ms, s, min or h).
    window_unit
        The unit of time of the baseline window (ms, s, min or h).
    t_seconds
        The cue's duration, if always the same (a number above 0 and at most 1,000,000,000).
    iti_seconds
        The ITI, if always the same (a number above 0 and at most 1,000,000,000).
    window_seconds
        The baseline window's duration, if always the same; for events, 10 unless given (a
        number above 0 and at most 1,000,000,000).
    allow_gaps
        Take the trials that are there, though some are not (True or False; default False).
    accept
        Checks whose values are meant (one or more of hidden-rows, formulas, sections,
        summaries, repeats, zeros, equal-counts, logarithms, pile, ceiling, length, shares,
        third-value, units, hours, extreme-ratio, disagreement, gaps, shared-numbers,
        fractions, running-totals, changing-sex, changing-ratio, other-files, programs,
        copies, overlaps, span, swapped, unrewarded).
    criterion
        When a subject's trials show learning (half, rate, odds, significant, rise or three-
        of-four; default 'half').
    max_lag
        The most reinforcements that a subject may lose before it starts to learn (an even
        number from 0 to 20; default 6).
    tolerance
        How far above its smallest C/T a group reaches; 1 unless given (a number from 0 to
        1,000 percent).
    within
        The least and the greatest C/T to keep (2 different numbers, each from 0 to
        1,000,000).
    group
        The group whose median sets the observer's threshold; else the nearest to 4.5 (a
        number above 1 and at most 1,000,000).

    Returns
    -------
    EventRecords
        One session’s cues, rewards and responses, and the trials that events make. Its
        attributes are read, sessions, parts_read and reading.

    Figure
    ------
    `figure(result)` draws the result, and also takes:
    subject
        Whose session to show; else the first's (text).
    session
        Which of its sessions to show (a whole number from 1 to 1,000,000; default 1).
    """

def flock(p: float = 0.75, size: int = 33, *, seed: int = 12345) -> Flock:
    """The stable policy, and a flock of learners who all see where the food lands.

    Parameters
    ----------
    p
        How often the left side pays (a number from 0 to 1; default 0.75).
    size
        Foragers in the flock (a whole number from 1 to 10,000; default 33).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).

    Returns
    -------
    Flock
        Foragers at two feeding stations. Its attributes are p, size, equilibrium, share,
        food, at_left and landed_left.

    Figure
    ------
    `figure(result)` draws the result.
    """

def game(
    moves: str = "", *, p: float = 0.75, memory: float = 0.3, seed: int = 12345, round: int = 0
) -> Game:
    """Score these moves, such as "LLRL". Each `round` has a sequence of its own.

    Parameters
    ----------
    moves
        Your choices, such as LLRL (a row of the letters L and R).
    p
        How often the left side pays (a number from 0 to 1; default 0.75).
    memory
        The weight of the old estimate (a number from 0 to 1; default 0.3).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).
    round
        Which sequence of trials (a whole number from 0 to 1,000,000; default 0).

    Returns
    -------
    Game
        Your own moves through the maze, scored beside the models. Its attributes are moves,
        armed, you, rats and students.
    """

def locking(
    p: float = 0.75, *, trials: int = 200, learners: int = 1000, seed: int = 12345
) -> Locking:
    """Learners with only their own reward, at memories from 0 to 0.95.

    At most 10,000 are followed, for at most 1,000 trials, and the result says how many.

    Parameters
    ----------
    p
        How often the left side pays (a number from 0 to 1; default 0.75).
    trials
        Trials for each learner (a whole number from 1 to 100,000; default 200).
    learners
        Individuals of each kind (a whole number from 1 to 200,000; default 1000).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).

    Returns
    -------
    Locking
        The share of rats that lock onto the poor arm. Its attributes are p, trials,
        learners, memories and locked.

    Figure
    ------
    `figure(result)` draws the result, and also takes:
    memory
        The weight of the old estimate (a number from 0 to 1; default 0.3).
    swap
        Give the rat the light, not the students (True or False; default False).
    """

def maze(
    p: float = 0.75,
    memory: float = 0.3,
    *,
    trials: int = 200,
    learners: int = 1000,
    seed: int = 12345,
    swap: bool = False,
) -> Maze:
    """Rats and students in a maze whose left arm is armed with probability `p`.

    The students see a light on the armed side, and the rats only their own reward, unless `swap`.

    Parameters
    ----------
    p
        How often the left side pays (a number from 0 to 1; default 0.75).
    memory
        The weight of the old estimate (a number from 0 to 1; default 0.3).
    trials
        Trials for each learner (a whole number from 1 to 100,000; default 200).
    learners
        Individuals of each kind (a whole number from 1 to 200,000; default 1000).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).
    swap
        Give the rat the light, not the students (True or False; default False).

    Returns
    -------
    Maze
        Rats and students in a T-maze. Its attributes are p, memory, rat and students.

    Figure
    ------
    `figure(result)` draws the result.
    """

def norms(
    speakers: int = 20,
    variants: int = 4,
    memory: float = 0.3,
    turns: int = 3000,
    *,
    seed: int = 12345,
    run: int = 0,
) -> Norms:
    """A crowd that comes to share a word, though nobody leads and nobody is rewarded.

    Parameters
    ----------
    speakers
        Speakers in the crowd (a whole number from 2 to 1,000; default 20).
    variants
        Words that compete for one meaning (a whole number from 2 to 50; default 4).
    memory
        The weight of the old estimate (a number from 0 to 1; default 0.3).
    turns
        Times that somebody speaks (a whole number from 1 to 1,000,000; default 3000).
    seed
        Which random numbers to use (a whole number from 0 to 4,294,967,295; default 12345).
    run
        Which of the seed's conversations (a whole number from 0 to 999; default 0).

    Returns
    -------
    Norms
        Speakers who come to share a word by listening to each other. Its attributes are
        disagreement, observed, winner and history.

    Figure
    ------
    `figure(result)` draws the result.
    """

def payoffs(p: float = 0.75, size: int = 33) -> Payoffs:
    """Maximisers always take the better side, and matchers take each as often as it pays.

    Parameters
    ----------
    p
        How often the left side pays (a number from 0 to 1; default 0.75).
    size
        Foragers in the flock (a whole number from 1 to 10,000; default 33).

    Returns
    -------
    Payoffs
        What maximisers and matchers earn in a mixed flock. Its attributes are maximisers,
        maximiser and matcher.

    Figure
    ------
    `figure(result)` draws the result.
    """

def policy(p: float = 0.75, size: int = 33) -> Policy:
    """The stable probability of going left, for flocks of 1 to 100, or to `size` if larger.

    Parameters
    ----------
    p
        How often the left side pays (a number from 0 to 1; default 0.75).
    size
        Foragers in the flock (a whole number from 1 to 10,000; default 33).

    Returns
    -------
    Policy
        The stable policy at each size of flock. Its attributes are sizes and equilibria.

    Figure
    ------
    `figure(result)` draws the result.
    """

def example(
    name: Literal["rats", "simulated-counts", "simulated-trials", "simulated-events"],
) -> TextIO:
    """One of the lab's built-in tables, as an open file to give to `data`.

    Parameters
    ----------
    name
        "rats", "simulated-counts", "simulated-trials" or "simulated-events".
    """

@overload
def figure(
    what: Curves,
    /,
) -> Figure: ...
@overload
def figure(
    what: Literal["curves"],
    /,
    *,
    threshold: float = 60,
    ratios: Iterable[float] | float = (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    window: Iterable[float] = (4.5, 27),
    streams: int = 400,
    seed: int = 12345,
    exact: bool = False,
) -> Figure: ...
@overload
def figure(
    what: Distribution,
    /,
) -> Figure: ...
@overload
def figure(
    what: Literal["distribution"],
    /,
    *,
    threshold: float = 60,
    at: float = 4.5,
    streams: int = 400,
    seed: int = 12345,
    exact: bool = False,
) -> Figure: ...
@overload
def figure(
    what: Fairness,
    /,
) -> Figure: ...
@overload
def figure(
    what: Literal["fairness"],
    /,
    *,
    threshold: float = 60,
    ratios: Iterable[float] | float = (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    window: Iterable[float] = (4.5, 27),
) -> Figure: ...
@overload
def figure(
    what: AnimalRanking,
    /,
    *,
    law: Literal["observer", "pigeon", "proportional", "flat", "power", "hazard"] = "observer",
) -> Figure: ...
@overload
def figure(
    what: Literal["laws"],
    /,
    *,
    animals: Literal["rats", "pigeons"] = "rats",
    within: Iterable[float] | None = None,
    max_lag: int = 6,
    law: Literal["observer", "pigeon", "proportional", "flat", "power", "hazard"] = "observer",
) -> Figure: ...
@overload
def figure(what: Curve, /, *, animals: bool = True) -> Figure: ...
@overload
def figure(
    what: Literal["observer"] = ...,
    /,
    *,
    threshold: float = 60,
    ratios: Iterable[float] | float = (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    window: Iterable[float] = (4.5, 27),
    streams: int = 400,
    seed: int = 12345,
    exact: bool = False,
    animals: bool = True,
) -> Figure: ...
@overload
def figure(
    what: Slopes,
    /,
) -> Figure: ...
@overload
def figure(
    what: Literal["slopes"],
    /,
    *,
    threshold: float = 60,
    ratios: Iterable[float] | float = (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    window: Iterable[float] = (4.5, 27),
    streams: int = 400,
    seed: int = 12345,
    exact: bool = False,
) -> Figure: ...
@overload
def figure(
    what: RatTimescale, /, *, law: Literal["ratio", "cycle", "both"] = "ratio"
) -> Figure: ...
@overload
def figure(
    what: Literal["timescale"],
    /,
    *,
    within: Iterable[float] | None = None,
    law: Literal["ratio", "cycle", "both"] = "ratio",
) -> Figure: ...
@overload
def figure(
    what: Data,
    /,
    *,
    law: Literal[
        "closest", "observer", "pigeon", "proportional", "flat", "power", "hazard"
    ] = "closest",
    title: str | int = "",
) -> Figure: ...
@overload
def figure(
    what: Literal["data"],
    /,
    *,
    file: Any = None,
    sheet: str | int | None = None,
    header_row: int | None = None,
    row_names: Literal["yes", "no"] | None = None,
    skip_rows: Iterable[int | tuple[int, int]] | str | int = (),
    layout: Literal["subjects", "trials", "wide", "events"] | None = None,
    ratio_column: str | int | None = None,
    c_column: str | int | None = None,
    t_column: str | int | None = None,
    iti_column: str | int | None = None,
    count_column: str | int | None = None,
    censored_column: str | int | None = None,
    learned_column: str | int | None = None,
    length_column: str | int | None = None,
    per_session_column: str | int | None = None,
    subject_column: str | int | None = None,
    group_column: str | int | None = None,
    session_column: str | int | None = None,
    trial_column: str | int | None = None,
    responses_column: str | int | None = None,
    baseline_column: str | int | None = None,
    window_column: str | int | None = None,
    reinforced_column: str | int | None = None,
    rewards_column: str | int | None = None,
    background_column: str | int | None = None,
    time_column: str | int | None = None,
    event_column: str | int | None = None,
    times: str | int | None = None,
    codes: str | int | None = None,
    tick: float | None = None,
    cue_on: Iterable[str | float] | str | float = (),
    cue_off: Iterable[str | float] | str | float = (),
    reward_codes: Iterable[str | float] | str | float = (),
    response_codes: Iterable[str | float] | str | float = (),
    replicates: Iterable[str | int] | str | int = (),
    ignore: Iterable[str | int] | str | int = (),
    ignore_others: bool = False,
    only: Mapping[str, str | float] | Iterable[str] | str = (),
    by: str | int | None = None,
    decimal: Literal["point", "comma"] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    blanks: Literal["never", "missing"] | None = None,
    censored_at: float | Literal["none"] | None = None,
    ratio_scale: Literal[
        "plain",
        "minus-one",
        "inverse",
        "log10",
        "ln",
        "log2",
        "log10-minus-one",
        "ln-minus-one",
        "log2-minus-one",
    ]
    | None = None,
    count_scale: Literal["plain", "log10", "ln", "log2"] | None = None,
    per_session: float | None = None,
    c_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_unit: Literal["ms", "s", "min", "h"] | None = None,
    iti_unit: Literal["ms", "s", "min", "h"] | None = None,
    window_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_seconds: float | None = None,
    iti_seconds: float | None = None,
    window_seconds: float | None = None,
    allow_gaps: bool = False,
    accept: Iterable[str | int] | str | int = (),
    criterion: Literal["half", "rate", "odds", "significant", "rise", "three-of-four"] = "half",
    max_lag: int = 6,
    tolerance: float | None = None,
    within: Iterable[float] | None = None,
    group: float | None = None,
    law: Literal[
        "closest", "observer", "pigeon", "proportional", "flat", "power", "hazard"
    ] = "closest",
    title: str | int = "",
) -> Figure: ...
@overload
def figure(what: Overlay, /, *, animals: bool = False, title: str | int = "") -> Figure: ...
@overload
def figure(
    what: Literal["overlay"],
    /,
    *,
    file: Any = None,
    sheet: str | int | None = None,
    header_row: int | None = None,
    row_names: Literal["yes", "no"] | None = None,
    skip_rows: Iterable[int | tuple[int, int]] | str | int = (),
    layout: Literal["subjects", "trials", "wide", "events"] | None = None,
    ratio_column: str | int | None = None,
    c_column: str | int | None = None,
    t_column: str | int | None = None,
    iti_column: str | int | None = None,
    count_column: str | int | None = None,
    censored_column: str | int | None = None,
    learned_column: str | int | None = None,
    length_column: str | int | None = None,
    per_session_column: str | int | None = None,
    subject_column: str | int | None = None,
    group_column: str | int | None = None,
    session_column: str | int | None = None,
    trial_column: str | int | None = None,
    responses_column: str | int | None = None,
    baseline_column: str | int | None = None,
    window_column: str | int | None = None,
    reinforced_column: str | int | None = None,
    rewards_column: str | int | None = None,
    background_column: str | int | None = None,
    time_column: str | int | None = None,
    event_column: str | int | None = None,
    times: str | int | None = None,
    codes: str | int | None = None,
    tick: float | None = None,
    cue_on: Iterable[str | float] | str | float = (),
    cue_off: Iterable[str | float] | str | float = (),
    reward_codes: Iterable[str | float] | str | float = (),
    response_codes: Iterable[str | float] | str | float = (),
    replicates: Iterable[str | int] | str | int = (),
    ignore: Iterable[str | int] | str | int = (),
    ignore_others: bool = False,
    only: Mapping[str, str | float] | Iterable[str] | str = (),
    by: str | int | None = None,
    decimal: Literal["point", "comma"] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    blanks: Literal["never", "missing"] | None = None,
    censored_at: float | Literal["none"] | None = None,
    ratio_scale: Literal[
        "plain",
        "minus-one",
        "inverse",
        "log10",
        "ln",
        "log2",
        "log10-minus-one",
        "ln-minus-one",
        "log2-minus-one",
    ]
    | None = None,
    count_scale: Literal["plain", "log10", "ln", "log2"] | None = None,
    per_session: float | None = None,
    c_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_unit: Literal["ms", "s", "min", "h"] | None = None,
    iti_unit: Literal["ms", "s", "min", "h"] | None = None,
    window_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_seconds: float | None = None,
    iti_seconds: float | None = None,
    window_seconds: float | None = None,
    allow_gaps: bool = False,
    accept: Iterable[str | int] | str | int = (),
    criterion: Literal["half", "rate", "odds", "significant", "rise", "three-of-four"] = "half",
    max_lag: int = 6,
    tolerance: float | None = None,
    within: Iterable[float] | None = None,
    group: float | None = None,
    threshold: float | None = None,
    part: str | int = "",
    animals: bool = False,
    title: str | int = "",
) -> Figure: ...
@overload
def figure(
    what: Pilot,
    /,
) -> Figure: ...
@overload
def figure(
    what: Literal["pilot"],
    /,
    *,
    ratios: Iterable[float] = (3, 9, 27, 108),
    subjects: int = 12,
    truth: Literal["observer", "pigeon", "proportional", "flat"] = "observer",
    k: float | None = None,
    scatter: float | None = None,
    trials: int = 420,
    group_share: float = 0.1,
    max_lag: int = 6,
    experiment: int = 1,
    seed: int = 12345,
) -> Figure: ...
@overload
def figure(
    what: Plan,
    /,
) -> Figure: ...
@overload
def figure(
    what: Literal["plan"],
    /,
    *,
    ratios: Iterable[float] = (3, 9, 27, 108),
    subjects: int = 12,
    truth: Literal["observer", "pigeon", "proportional", "flat"] = "observer",
    k: float | None = None,
    scatter: float | None = None,
    trials: int = 420,
    group_share: float = 0.1,
    max_lag: int = 6,
    experiments: int = 1000,
    seed: int = 12345,
) -> Figure: ...
@overload
def figure(
    what: Data, /, *, page: int = 0, zoom: bool = False, title: str | int = ""
) -> Figure: ...
@overload
def figure(
    what: Literal["records"],
    /,
    *,
    file: Any = None,
    sheet: str | int | None = None,
    header_row: int | None = None,
    row_names: Literal["yes", "no"] | None = None,
    skip_rows: Iterable[int | tuple[int, int]] | str | int = (),
    layout: Literal["subjects", "trials", "wide", "events"] | None = None,
    ratio_column: str | int | None = None,
    c_column: str | int | None = None,
    t_column: str | int | None = None,
    iti_column: str | int | None = None,
    count_column: str | int | None = None,
    censored_column: str | int | None = None,
    learned_column: str | int | None = None,
    length_column: str | int | None = None,
    per_session_column: str | int | None = None,
    subject_column: str | int | None = None,
    group_column: str | int | None = None,
    session_column: str | int | None = None,
    trial_column: str | int | None = None,
    responses_column: str | int | None = None,
    baseline_column: str | int | None = None,
    window_column: str | int | None = None,
    reinforced_column: str | int | None = None,
    rewards_column: str | int | None = None,
    background_column: str | int | None = None,
    time_column: str | int | None = None,
    event_column: str | int | None = None,
    times: str | int | None = None,
    codes: str | int | None = None,
    tick: float | None = None,
    cue_on: Iterable[str | float] | str | float = (),
    cue_off: Iterable[str | float] | str | float = (),
    reward_codes: Iterable[str | float] | str | float = (),
    response_codes: Iterable[str | float] | str | float = (),
    replicates: Iterable[str | int] | str | int = (),
    ignore: Iterable[str | int] | str | int = (),
    ignore_others: bool = False,
    only: Mapping[str, str | float] | Iterable[str] | str = (),
    by: str | int | None = None,
    decimal: Literal["point", "comma"] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    blanks: Literal["never", "missing"] | None = None,
    censored_at: float | Literal["none"] | None = None,
    ratio_scale: Literal[
        "plain",
        "minus-one",
        "inverse",
        "log10",
        "ln",
        "log2",
        "log10-minus-one",
        "ln-minus-one",
        "log2-minus-one",
    ]
    | None = None,
    count_scale: Literal["plain", "log10", "ln", "log2"] | None = None,
    per_session: float | None = None,
    c_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_unit: Literal["ms", "s", "min", "h"] | None = None,
    iti_unit: Literal["ms", "s", "min", "h"] | None = None,
    window_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_seconds: float | None = None,
    iti_seconds: float | None = None,
    window_seconds: float | None = None,
    allow_gaps: bool = False,
    accept: Iterable[str | int] | str | int = (),
    criterion: Literal["half", "rate", "odds", "significant", "rise", "three-of-four"] = "half",
    max_lag: int = 6,
    tolerance: float | None = None,
    within: Iterable[float] | None = None,
    group: float | None = None,
    page: int = 0,
    zoom: bool = False,
    title: str | int = "",
) -> Figure: ...
@overload
def figure(what: EventRecords, /, *, subject: str | int = "", session: int = 1) -> Figure: ...
@overload
def figure(
    what: Literal["sessions"],
    /,
    *,
    file: Any = None,
    sheet: str | int | None = None,
    header_row: int | None = None,
    row_names: Literal["yes", "no"] | None = None,
    skip_rows: Iterable[int | tuple[int, int]] | str | int = (),
    layout: Literal["subjects", "trials", "wide", "events"] | None = None,
    ratio_column: str | int | None = None,
    c_column: str | int | None = None,
    t_column: str | int | None = None,
    iti_column: str | int | None = None,
    count_column: str | int | None = None,
    censored_column: str | int | None = None,
    learned_column: str | int | None = None,
    length_column: str | int | None = None,
    per_session_column: str | int | None = None,
    subject_column: str | int | None = None,
    group_column: str | int | None = None,
    session_column: str | int | None = None,
    trial_column: str | int | None = None,
    responses_column: str | int | None = None,
    baseline_column: str | int | None = None,
    window_column: str | int | None = None,
    reinforced_column: str | int | None = None,
    rewards_column: str | int | None = None,
    background_column: str | int | None = None,
    time_column: str | int | None = None,
    event_column: str | int | None = None,
    times: str | int | None = None,
    codes: str | int | None = None,
    tick: float | None = None,
    cue_on: Iterable[str | float] | str | float = (),
    cue_off: Iterable[str | float] | str | float = (),
    reward_codes: Iterable[str | float] | str | float = (),
    response_codes: Iterable[str | float] | str | float = (),
    replicates: Iterable[str | int] | str | int = (),
    ignore: Iterable[str | int] | str | int = (),
    ignore_others: bool = False,
    only: Mapping[str, str | float] | Iterable[str] | str = (),
    by: str | int | None = None,
    decimal: Literal["point", "comma"] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    blanks: Literal["never", "missing"] | None = None,
    censored_at: float | Literal["none"] | None = None,
    ratio_scale: Literal[
        "plain",
        "minus-one",
        "inverse",
        "log10",
        "ln",
        "log2",
        "log10-minus-one",
        "ln-minus-one",
        "log2-minus-one",
    ]
    | None = None,
    count_scale: Literal["plain", "log10", "ln", "log2"] | None = None,
    per_session: float | None = None,
    c_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_unit: Literal["ms", "s", "min", "h"] | None = None,
    iti_unit: Literal["ms", "s", "min", "h"] | None = None,
    window_unit: Literal["ms", "s", "min", "h"] | None = None,
    t_seconds: float | None = None,
    iti_seconds: float | None = None,
    window_seconds: float | None = None,
    allow_gaps: bool = False,
    accept: Iterable[str | int] | str | int = (),
    criterion: Literal["half", "rate", "odds", "significant", "rise", "three-of-four"] = "half",
    max_lag: int = 6,
    tolerance: float | None = None,
    within: Iterable[float] | None = None,
    group: float | None = None,
    subject: str | int = "",
    session: int = 1,
) -> Figure: ...
@overload
def figure(
    what: Flock,
    /,
) -> Figure: ...
@overload
def figure(
    what: Literal["flock"], /, *, p: float = 0.75, size: int = 33, seed: int = 12345
) -> Figure: ...
@overload
def figure(what: Locking, /, *, memory: float = 0.3, swap: bool = False) -> Figure: ...
@overload
def figure(
    what: Literal["locking"],
    /,
    *,
    p: float = 0.75,
    trials: int = 200,
    learners: int = 1000,
    seed: int = 12345,
    memory: float = 0.3,
    swap: bool = False,
) -> Figure: ...
@overload
def figure(
    what: Maze,
    /,
) -> Figure: ...
@overload
def figure(
    what: Literal["maze"],
    /,
    *,
    p: float = 0.75,
    memory: float = 0.3,
    trials: int = 200,
    learners: int = 1000,
    seed: int = 12345,
    swap: bool = False,
) -> Figure: ...
@overload
def figure(
    what: Norms,
    /,
) -> Figure: ...
@overload
def figure(
    what: Literal["norms"],
    /,
    *,
    speakers: int = 20,
    variants: int = 4,
    memory: float = 0.3,
    turns: int = 3000,
    seed: int = 12345,
    run: int = 0,
) -> Figure: ...
@overload
def figure(
    what: Payoffs,
    /,
) -> Figure: ...
@overload
def figure(what: Literal["payoffs"], /, *, p: float = 0.75, size: int = 33) -> Figure: ...
@overload
def figure(
    what: Policy,
    /,
) -> Figure: ...
@overload
def figure(what: Literal["policy"], /, *, p: float = 0.75, size: int = 33) -> Figure: ...
@overload
def figure(
    what: Result | str,
    /,
) -> Figure:
    """One of the page's figures, as a plotly.py figure.

    Parameters
    ----------
    what
        A result, which is drawn as it is. Or the name of a function, which is called first.
    **settings
        Those that change only the figure, as in `figure(laws("pigeons"), law="power")`. With a
        name, also the function's own. Each function's help lists both kinds.
    """
