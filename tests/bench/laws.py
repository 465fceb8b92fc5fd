"""The laws and the planner against their targets, and the free slope against lifelines."""

from statistics import median

import numpy as np

from bayes_floor.acquisition.laws.fits import fit_free_slope
from bayes_floor.acquisition.laws.ranking import compare_laws
from bayes_floor.acquisition.laws.subjects import Subjects
from bayes_floor.acquisition.measured import RATS
from bayes_floor.work import finish

from .pyodide import worker
from .report import at_least, at_most, row, table, timed

# The page's own design, a narrow one, and one that needs a search among large groups.
DESIGNS = [("3,9,27,108", 12), ("4.5,6,9,13.5,27", 10), ("1.5,3,6,15,54,300", 16)]


def subjects(size):
    """Each at its own C/T, so that none can be tallied with another."""
    rng = np.random.default_rng(size)
    ratios = np.exp(rng.uniform(0.4, 5.7, size))
    needs = 85 * (ratios - 1) ** -0.7 * rng.lognormal(0, 1.3, size)
    return ratios, np.ceil(needs).clip(1, 420), needs > 420


def against_lifelines(ratios, counts, censored):
    """How many times as fast the `power` fit is, once both are seen to find the same maximum."""
    import pandas as pd
    from lifelines import LogNormalAFTFitter

    low = np.where(censored, counts, np.maximum(counts - 1, 1e-12))
    frame = pd.DataFrame({"x": np.log(ratios - 1), "low": low})
    frame["high"] = np.where(censored, np.inf, counts)

    def theirs():
        return LogNormalAFTFitter().fit_interval_censoring(frame, "low", "high").log_likelihood_

    def ours():
        table = Subjects.tally(np.zeros(len(ratios), int), ratios, counts[None], censored[None])
        return finish(fit_free_slope(table)).loglik

    assert abs(theirs() - ours()) < 0.01
    return timed(theirs) / timed(ours)


def plan_times(ask, ratios, subjects):
    """Milliseconds to a design's own power and to its whole plan, asked for as the page does."""
    each = [{"plan.ratios": ratios, "plan.subjects": subjects, "plan.seed": n} for n in range(5)]
    own, rest = ask("power", each), ask("plan", each)
    return median(own), median(np.add(own, rest).tolist())


def laws(browser):
    with worker(browser) as ask:
        # Every range holds all the rats, but is new to the cache.
        rats = ask("laws", [{"laws.within": f"1,{300 + n}"} for n in range(21)])[1:]
        for view in ("power", "plan"):
            ask(view, [{"plan.experiments": 1}])
        plans = {design: plan_times(ask, *design) for design in DESIGNS}
    many, more = subjects(100_000), subjects(1_000_000)
    usual, tenfold = (timed(lambda s=s: finish(compare_laws(*s)), 3) for s in (many, more))
    ratios, counts = np.array(RATS).T
    table("The laws and the planner", "Measure", "Value", "Target")
    for name, value, verdict, target in [
        ("The rats’ verdict, with its figure, in Pyodide (ms)", median(rats), at_most, 100),
        ("The verdict on 100,000 subjects, each at its own C/T (ms)", usual, at_most, 1500),
        ("The same on 1,000,000 ÷ on 100,000", tenfold / usual, at_most, 15),
        (
            "lifelines ÷ `power`, the rats",
            against_lifelines(ratios, counts, counts < 0),
            at_least,
            20,
        ),
        ("lifelines ÷ `power`, 100,000 subjects", against_lifelines(*many), at_least, 20),
    ]:
        row(name, value, verdict(value, target))
    for (ratios, size), (own, whole) in plans.items():
        row(f"The power of {size} at C/T {ratios}, in Pyodide (ms)", own, at_most(own, 1000))
        row("Its whole plan (ms)", whole, at_most(whole, 5000))
