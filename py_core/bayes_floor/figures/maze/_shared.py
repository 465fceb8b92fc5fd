"""What the maze's figures have in common."""

from ...words import percent

PRESETS = (0.75, 0.6)
"""The values of p that have a button, and so are baked."""

FLOCK_TERMS = "Food lands on the left with probability p, and goes to one of the foragers there."


def strict_percent(value: float) -> str:
    """A percentage that is 0% only for none, and 100% only for all."""
    if 0 < value < 0.0005:
        return "under 0.1%"
    return "over 99.9%" if 0.9995 <= value < 1 else percent(value)
