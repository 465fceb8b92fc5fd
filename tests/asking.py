"""Reading made-up tables, and following the answers that their questions offer."""

import pytest

import samples
from bayes_floor import InputError, Question

RATIOS = [2.5] * 3 + [8] * 3 + [32] * 3
COUNTS = [210, 163, 305, 64, 41, 77, 19, 33, 12]
RIGHT = [(2.5, 3, 0, 210), (8, 3, 0, 64), (32, 3, 0, 19)]
NAMES = [f"K{i}" for i in range(9)]
RATIO, COUNT = {"C/T": RATIOS}, {"Trials to criterion": COUNTS}
TABLE = {"Animal": NAMES} | RATIO | COUNT

SLOW = [0, 0, 0, 0, 1, 0, 0, 0, 0]
WITH_SLOW = [RIGHT[0], (8, 3, 1, 70.5), RIGHT[2]]


def table(columns, *more):
    return samples.text(rows=[columns, *zip(*columns.values(), strict=True), *more])


def cycle(*values):
    return [values[i % len(values)] for i in range(9)]


def each(function, values=RATIOS):
    return [function(value) for value in values]


def flags(yes, no):
    return [yes if slow else no for slow in SLOW]


def approximately(expected, within=1e-3):
    return [pytest.approx(group, rel=within) for group in expected]


def read(content, **options):
    """Short records suit `odds`, and the laws are quickest to fit with no lag."""
    content = table(content) if isinstance(content, dict) else content
    return samples.read(content, **{"criterion": "odds", "max_lag": 0} | options)


def question(content, **options):
    with pytest.raises(Question) as asked:
        read(content, **options)
    return asked.value


def outcome(content, **options):
    try:
        return read(content, **options)
    except InputError as error:
        return error


def offered(asked):
    """Every answer's settings by its label, which for an item is "name: label"."""
    of_items = {
        f"{item.name}: {label}": settings
        for item in asked.items
        for label, settings in item.answers
    }
    return of_items | dict(asked.answers)


def supplied(settings, number):
    return {name: number if value is None else value for name, value in settings.items()}


def follow(content, *labels, **options):
    """The result after these answers, each of which has to be offered when its turn comes.
    A label such as "… seconds = 10" also supplies the number."""
    for label in labels:
        start, _, number = label.partition(" = ")
        answers = offered(question(content, **options))
        chosen = (
            [start] if start in answers else [each for each in answers if each.startswith(start)]
        )
        assert len(chosen) == 1, (start, list(answers))
        options |= supplied(answers[chosen[0]], number)
    return read(content, **options)


def check_every_answer(content, **options):
    """Each answer leads on, to a result or to another doubt, and has done what it says."""
    asked = question(content, **options)
    assert "--" not in asked.text
    answers = offered(asked)
    assert answers
    for label, settings in answers.items():
        after = outcome(content, **options | supplied(settings, "10"))
        is_refusal = isinstance(after, InputError)
        preview = after.data["preview"] if is_refusal else after.read.preview
        roles = {column["name"]: column["role"] for column in preview["columns"]}
        name = label.partition(": ")[0]
        if isinstance(after, Question) and label != f"{name}: Leave it unused":
            assert (after.text, after.so_far) != (asked.text, asked.so_far), label
        for setting, value in settings.items():
            if setting.endswith("_column") and value in roles and setting != "window_column":
                assert roles[value] == setting.removesuffix("_column"), label
        if label == f"{name}: Leave it unused":
            assert roles[name] == "unused"
        if not is_refusal:
            assert bool(after.parts) == bool((options | settings).get("by")), label
            assert after.read.left_out or not settings.keys() & {"skip_rows", "only"}, label
            if "accept" in settings:
                assert any(label in note for note in after.read.notes), label
