"""The maze as its player sees it. A view holds a whole round, so the page needs no more Python."""

from itertools import product

from ...choice.game import LENGTH, Game, Round, deal, game
from ...choice.learner import matching, maximising
from ...choice.settings import FEEDBACK, MEMORY, RIVALS_MEMORY, ROUND, P
from ...feature import Feature
from ...fields import Settings
from ...prng import SEED
from ...view import Json, Table, View
from ...words import fixed, format_number, listed, percent

SIDES = {"L": "left", "R": "right"}
BAKED_ROUNDS = 12

JUDGED = 30
"""The last trials of a round, by which the reader's habit is judged."""

CLOSE = 0.125
"""How near to a habit's share of trials the reader's must be, to be given its name."""


def view(played: Game, settings: Settings) -> View:
    p, memory, seed, number = settings[P], settings[MEMORY], settings[SEED], settings[ROUND]
    whole, reports = deal(p, memory, seed, number), _reports(light=settings[FEEDBACK] == "light")
    summary = reports[played.moves[-1:] + played.armed[-1:]].format(trial=len(played.moves))
    if len(played.moves) == LENGTH:
        summary += " That was the last."
    return {
        "text": {
            "title": "Your run through the maze",
            "source": f"p {format_number(p)}, memory {format_number(memory)}; "
            f"round {number}, seed {seed}",
            "summary": summary,
            "memory": format_number(memory),
        },
        "tables": {"scores": _scores(played)},
        "data": {
            "armed": whole.armed,
            "rats": [fixed(score, 1) for score in whole.rats],
            "students": [fixed(score, 1) for score in whole.students],
            "reports": reports,
            "verdict": _verdict(p, whole),
            "baked": BAKED_ROUNDS,
        },
    }


def _reports(light: bool) -> dict[str, str]:
    """What the player is told: at the start, and by the arm taken and the arm that had food."""
    reports = {
        "": "Choose an arm.",
        "changed": "Your change started a new round. Undo it to resume the old one.",
    }
    for taken, armed in product(SIDES, repeat=2):
        outcome = "Food!" if taken == armed else "Nothing."
        if light:
            outcome += f" The light was on the {SIDES[armed]}."
        reports[taken + armed] = f"Trial {{trial}} of {LENGTH}: you went {SIDES[taken]}. {outcome}"
    return reports


def _scores(played: Game) -> Table:
    scores = {"You": played.you, "Mean rat": played.rats, "Mean student": played.students}
    trials = len(played.moves)
    return [
        ["Player", "Fed", "Accuracy"],
        *(
            [name, fixed(fed, 0 if name == "You" else 1), percent(fed / trials) if trials else "–"]
            for name, fed in scores.items()
        ),
    ]


def _verdict(p: float, whole: Round) -> Json:
    """The `odds` by the side of the screen that the `better` arm is on, and the reader's habit by
    how often they took that arm in the trials that are `judged`. The `winners` are by the
    reader's score."""
    better, best = "L" if p >= 0.5 else "R", maximising(p)
    paid = f"it had the food on {whole.armed.count(better)} of {LENGTH} trials"
    odds = {
        side: f"The {name} arm’s chance was {percent(best)}, and {paid}."
        for side, name in SIDES.items()
    }
    habits = [_habit(best, taken) for taken in range(JUDGED + 1)]
    return {
        "better": better,
        "odds": odds,
        "judged": JUDGED,
        "habits": habits,
        "winners": [_winner_sentence(score, whole) for score in range(LENGTH + 1)],
        "longRun": _long_run_sentence(p),
    }


def _winner_sentence(yours: int, whole: Round) -> str:
    """By the scores as the table beside it rounds them."""
    rivals = {"the rats": round(whole.rats[-1], 1), "the students": round(whole.students[-1], 1)}
    scores = {"you": yours, **rivals}
    leaders = [name for name, score in scores.items() if score == max(scores.values())]
    return f"{listed(leaders).capitalize()} {'won' if len(leaders) == 1 else 'tied'} this round."


def _long_run_sentence(p: float) -> str:
    if maximising(p) == matching(p):
        return "In the long run, maximising and matching do equally well here."
    best, matched = percent(maximising(p)), percent(matching(p))
    return f"In the long run, maximising gets food {best} of the time, and matching {matched}."


def _habit(best: float, taken: int) -> tuple[str, str]:
    """A heading that names the reader's habit, and the numbers behind it."""
    yours = f"You took it on {taken} of the last {JUDGED} ({percent(taken / JUDGED)})."
    if best == 0.5:
        return "Neither arm was better.", f"{yours} Any habit does as well as any other."
    compared = f"Matching would be {percent(best)}, and maximising 100%."
    return _habit_heading(best, taken / JUDGED), f"{yours} {compared}"


def _habit_heading(best: float, share: float) -> str:
    if share < 0.5:
        return "You favoured the poor arm."
    if 1 - share <= min(CLOSE, share - best):
        return "You maximised."
    if abs(share - best) <= CLOSE:
        return "You matched."
    return "You did more than match." if share > best else "You hedged your bets."


FEATURE = Feature(
    model=game,
    view=view,
    has_figure=False,
    about="your own moves through the maze, scored beside the models",
    title="Can you beat the rat?",
    terms="On each trial one arm has food. A rat learns only whether it was fed; "
    "a student also sees a light over the arm that had it.",
    height=740,
    controls=(FEEDBACK,),
    display_settings=(FEEDBACK,),
    page_overrides=(RIVALS_MEMORY,),
    baked={ROUND: range(BAKED_ROUNDS), FEEDBACK: FEEDBACK.options},
)
