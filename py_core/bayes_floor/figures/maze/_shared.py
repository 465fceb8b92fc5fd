"""What the maze's figures have in common."""

from ...words import percent

PRESETS = (0.75, 0.6)
"""The values of p that have a button, and so are baked."""

FLOCK_TERMS = "Food lands on the left with probability p, and goes to one of the foragers there."


def small_percent(value: float) -> str:
    """A percentage that is never rounded down to 0%."""
    return "under 0.1%" if 0 < value < 0.0005 else percent(value)
