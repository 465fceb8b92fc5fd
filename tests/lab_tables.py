"""Made-up counts, saved as a user's file would be, and the lab's views of them."""

import csv
import json
from pathlib import Path

import numpy as np

from bayes_floor import bridge

HEADER = ["C/T", "Trials to acquisition"]
RATIOS = [2, 4, 8, 16, 40]


def subjects(slope, seed=3, scatter=0.3, k=400):
    random = np.random.default_rng(seed)
    luck = np.exp(scatter * random.standard_normal((len(RATIOS), 7)))
    return [
        [ratio, int(np.ceil(k * (ratio - 1) ** slope * each))]
        for ratio, row in zip(RATIOS, luck, strict=True)
        for each in row
    ]


def signed(number):
    return f"{number:.2f}".replace("-", "−")


def on_the_page(view, **settings):
    request = json.dumps({"view": view, "settings": settings})
    while "progress" in (reply := json.loads(bridge.answer(request))):
        pass
    return reply.get("view", reply)


def save_table(folder, rows, header=HEADER, name="mine.csv"):
    with Path(folder, name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return str(Path(folder, name))
