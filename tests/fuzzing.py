"""Asking the bridge under a cap, so that no input can run away."""

import json
import tracemalloc
from unittest.mock import patch

from bayes_floor import bridge

MOST_STEPS = 5000
MOST_MEMORY = 300e6


def bounded_reply(view, settings, steps=MOST_STEPS):
    """The final reply, or the progress after so many steps, which is the same on any machine."""
    request = json.dumps({"view": view, "settings": settings})
    tracemalloc.start()
    try:
        with patch.object(bridge, "SLICE", 0):  # Each answer is then one step.
            for _ in range(steps):
                reply = json.loads(bridge.answer(request))
                if "progress" not in reply:
                    break
        assert tracemalloc.get_traced_memory()[1] < MOST_MEMORY
    finally:
        tracemalloc.stop()
    return reply
