"""Asking the bridge under a cap, so that no input can run away."""

import json
import tracemalloc

from bayes_floor import bridge

MOST_SLICES = 250
MOST_MEMORY = 300e6


def bounded_reply(view, settings, slices=MOST_SLICES):
    """The final reply, or the last progress. The cap on time is counted in slices of work."""
    tracemalloc.start()
    try:
        for _ in range(slices):
            text = bridge.answer(json.dumps({"view": view, "settings": settings}))
            if "progress" not in (reply := json.loads(text)):
                break
        assert tracemalloc.get_traced_memory()[1] < MOST_MEMORY
    finally:
        tracemalloc.stop()
    return reply
