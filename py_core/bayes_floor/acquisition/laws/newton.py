"""Newton's method for many concave functions at once. The last axis says which function."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...prng import Floats
from ...work import Steps
from .subjects import Indices

_MOST_STEPS = 200


class Derivatives(NamedTuple):
    """Functions at a point: their values, gradients, and second derivatives negated."""

    value: Floats
    gradient: Floats
    curvature: Floats


class Maximum(NamedTuple):
    at: Floats
    value: Floats
    curvature: Floats


def maximise(
    derivatives: Callable[[Floats, Indices], Derivatives],
    start: Floats,
    tolerance: float,
    limit: Floats | float = np.inf,
) -> Steps[Maximum]:
    """Each function's maximum, or a point within `tolerance` of a height that it only approaches.

    `derivatives(at, rows)` describes the functions numbered `rows`. The first parameter stays
    above 0 and at or below its `limit`. A concave function has no false maximum, and halving a
    step that went down must find a way up.
    """
    size, functions = start.shape
    at, step, rows = start.copy(), np.zeros_like(start), np.arange(functions)
    value, curvature = np.full(functions, -np.inf), np.zeros((size, size, functions))
    for taken in range(_MOST_STEPS):
        here = derivatives(at[:, rows] + step[:, rows], rows)
        rose = here.value >= value[rows] - 1e-9 * (1 + np.abs(here.value))
        fell, rows, gradient = rows[~rose], rows[rose], here.gradient[:, rose]
        step[:, fell] /= 2
        at[:, rows] += step[:, rows]
        value[rows], curvature[..., rows] = here.value[rose], here.curvature[..., rose]
        ahead, gain = _newton_step(gradient, curvature[..., rows], (limit - at[0])[rows])
        shrink = -ahead[0] / at[0, rows]
        step[:, rows] = ahead / np.maximum(1, shrink / 0.9)
        # So near the top the parabola is right, and the last step needs no checking.
        arrived = (gain < tolerance) & (shrink < 0.9)
        at[:, rows[arrived]] += ahead[:, arrived]
        value[rows[arrived]] += gain[arrived]
        rows = np.append(rows[~arrived], fell)
        yield 1 - 0.7 ** (taken + 1)
        if not len(rows):
            break
    return Maximum(at, value, curvature)


def _newton_step(gradient: Floats, curvature: Floats, room: Floats) -> tuple[Floats, Floats]:
    """The step to the top of each parabola, where the first parameter may rise by `room` at most,
    and the height that it gains."""
    step = solve(curvature, gradient)
    if (held := step[0] > room).any():
        bend, rise = curvature[..., held], room[held]
        step[1:, held] = solve(bend[1:, 1:], gradient[1:, held] - bend[1:, 0] * rise)
        step[0, held] = rise
    return step, (step * (gradient - (curvature * step).sum(axis=1) / 2)).sum(axis=0)


def solve(matrix: Floats, vector: Floats) -> Floats:
    """x with matrix · x = vector, by elimination. Flat directions get a trace of curvature."""
    size = len(vector)
    system = np.concatenate([matrix, vector[:, None]], axis=1)
    for i in range(size):
        pivot = system[i] / np.maximum(system[i, i], 1e-14 * (1 + np.abs(matrix[i, i])))
        system -= system[:, i, None] * pivot
        system[i] = pivot
    return system[:, size]
