"""Every feature through each interface, at the usual size and at ten times it."""

import json
import subprocess
import sys

from bayes_floor.catalogue import find, topics

from .pyodide import worker
from .report import row, table, timed

# Nothing is tuned to these, or baked for them.
ODD = {"ratios": "2.2,3.7,5,7.5,12,21,40,95", "seed": 31}
CASES = [
    ("observer", ODD | {"threshold": 47}, "streams", 500),
    ("observer", ODD | {"exact": True}, "threshold", 47),
    ("fit", {"ratio": 3.7}, "median", 73),
    ("distribution", {"threshold": 47, "at": 3.7}, "streams", 500),
    ("curves", ODD, "streams", 500),
    ("slopes", ODD, "streams", 500),
    ("timeline", {"cue": 4}, "cycle", 8),
    ("experiment", {"round": 31}, "ratio", 1.9),
    ("fairness", {}, "threshold", 47),
    ("laws", {"animals": "pigeons"}, "within", 5.5),
    ("timescale", {}, "within", 21),
    ("plan", {"ratios": "2.2,7.5,40", "seed": 31}, "experiments", 900),
    ("power", {"ratios": "2.2,7.5,40", "seed": 31}, "experiments", 900),
    ("pilot", {"ratios": "2.2,7.5,40", "seed": 31}, "subjects", 14),
    ("maze", {"p": 0.67, "memory": 0.55}, "learners", 1200),
    ("maze", {"p": 0.67, "memory": 0.55}, "trials", 250),
    ("locking", {"p": 0.67}, "learners", 900),
    ("game", {"p": 0.67}, "moves", "LLRLRL"),
    ("flock", {"p": 0.67}, "size", 41),
    ("policy", {"p": 0.67}, "size", 41),
    ("payoffs", {"p": 0.67}, "size", 41),
    ("norms", {"speakers": 23}, "turns", 4100),
]

# In a new process, with numpy imported and no result cached. Prints milliseconds and, if
# tracemalloc is on, the most megabytes that the call held.
CALL = """
import json, sys, time, tracemalloc, numpy, bayes_floor
tracemalloc.clear_traces()
start = time.perf_counter()
getattr(bayes_floor, sys.argv[1])(**json.loads(sys.argv[2]))
print((time.perf_counter() - start) * 1000, tracemalloc.get_traced_memory()[1] / 1e6)
"""


def through_each(browser, name, settings):
    """Milliseconds in the page, the command and Python, and Python's peak memory."""
    keys = {field.name: field.key for field in find(name).inputs}
    with worker(browser) as ask:
        (in_page,) = ask(name, [{keys[setting]: value for setting, value in settings.items()}])
    return in_page, *natively(name, settings)


def argument(key, value):
    if key == "file":
        return str(value)
    flag = "--" + key.replace("_", "-")
    return flag if value is True else f"{flag}={value}"


def natively(name, settings):
    flags = [argument(key, value) for key, value in settings.items()]
    line = [sys.executable, "-m", "bayes_floor", name, *flags]
    call = ["-c", CALL, name, json.dumps(settings, default=str)]
    command = timed(lambda: subprocess.check_output(line), 3)
    in_python, _ = subprocess.check_output([sys.executable, *call]).split()
    _, peak = subprocess.check_output([sys.executable, "-X", "tracemalloc", *call]).split()
    return command, float(in_python), float(peak)


def features(browser):
    assert {name for name, *_ in CASES} == {name for name in topics() if not find(name).private}
    headings = "Page (ms)", "Command (ms)", "Python (ms)", "Python's peak (MB)"
    table("Each feature from cold, at the usual size → ten times it", "Feature", "Size", *headings)

    def compare(label, size, name, both):
        usual, large = (through_each(browser, name, settings) for settings in both)
        row(label, size, *(f"{a:,.0f} → {b:,.0f}" for a, b in zip(usual, large, strict=True)))

    for name, settings, key, size in CASES:
        label = name + ", exact" * ("exact" in settings)
        sizes = [f"1,{size * n}" if key == "within" else size * n for n in (1, 10)]
        compare(label, f"{key} {sizes[0]}", name, [settings | {key: each} for each in sizes])
