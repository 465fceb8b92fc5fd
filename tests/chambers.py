"""Simulated chambers, their records in each format, and the rule for trials as a plain loop.

A session is a list of (time in milliseconds, code). A study has each subject's sessions.
"""

import random
from datetime import datetime, timedelta

START, ON, OFF, PELLET, POKE, LICK = 1, 20, 21, 30, 40, 41
CODES = {"cue_on": ON, "cue_off": OFF, "reward_codes": PELLET, "response_codes": POKE}
LETTERS = {ON: "A", OFF: "B", PELLET: "C", POKE: "D", LICK: "E"}
FIRST_DAY = datetime(2025, 12, 30, 9, 5)


def session(rng, ratio, trials=12, learned_from=0, between=0, delay=0):
    """10 s cues, each with a pellet `delay` ms after it and `between` more in its ITI."""
    events, now = [(0, START), (10, POKE)], 10
    for trial in range(trials):
        iti = round(10_000 * (ratio - 1) * (0.8 if trial % 2 else 1.2))
        onset, offset = now + iti, now + iti + 10_000
        events += [(onset, ON), (offset, OFF), (offset + delay, PELLET)]
        events += [(now + 2000 * (i + 1), PELLET) for i in range(between)]
        events += [(rng.randrange(now, offset, 10), rng.choice([POKE, LICK])) for _ in range(3)]
        if trial >= learned_from:
            events += [(rng.randrange(onset, offset, 10), POKE) for _ in range(4)]
        now = offset
    return sorted(events)


def study(ratios=(3, 9, 27), each=2, sessions=4, **how):
    rng = random.Random(1)
    return {
        f"R{ratio}-{i}": [
            session(rng, ratio, learned_from=60 // ratio + 2 * i - 12 * day, **how)
            for day in range(sessions)
        ]
        for ratio in ratios
        for i in range(each)
    }


def as_list(study, header="Rat,Session,Time (s),Event", unit=1000, names=None):
    rows = (
        f"{subject},{day},{time / unit:.10g},{names[code] if names else code}"
        for subject, sessions in study.items()
        for day, events in enumerate(sessions, 1)
        for time, code in events
    )
    return "\n".join([header, *rows]) + "\n"


def arrays_of(events, layout):
    """In hundredths of a second."""
    if layout == "pair":
        return {"T": [time / 10 for time, _ in events], "V": [code for _, code in events]}
    if layout == "time.code":
        return {"T": [time // 10 + code / 1000 for time, code in events]}
    return {letter: [t / 10 for t, c in events if c == code] for code, letter in LETTERS.items()}


READ_AS = {
    "pair": {"times": "T", "codes": "V", "tick": 0.01, **CODES},
    "time.code": {"times": "T", "tick": 0.01, **CODES},
    "each": {"tick": 0.01, **{kind: LETTERS[code] for kind, code in CODES.items()}},
}


def as_medpc(subject, day, events, layout="pair", padding=(), abreast=5, **header):
    start = FIRST_DAY + timedelta(days=day)
    end = start + timedelta(milliseconds=events[-1][0] + 20_000)
    lines = {"Start Date": f"{start:%m/%d/%y}", "End Date": f"{end:%m/%d/%y}", "Subject": subject}
    lines |= {"Experiment": "One", "Group": "0", "Box": "1"}
    lines |= {"Start Time": f"{start.hour:2}:{start:%M:%S}", "End Time": f"{end:%H:%M:%S}"}
    lines |= {"MSN": "Training", **header}
    text = "".join(f"{name}: {value}\n" for name, value in lines.items()) + "N:      12.000\n"
    for letter, values in arrays_of(events, layout).items():
        values, text = [*values, *padding], f"{text}{letter}:\n"
        for at in range(0, len(values), abreast):
            text += f"{at:6}:{''.join(f'{v:13.3f}' for v in values[at : at + abreast])}\n"
    return f"File: C:\\MED-PC\\Data\\{subject}\n\n\n{text}"


def write_folder(folder, study, **how):
    """A file a session, with names that sort against the order of time."""
    folder.mkdir()
    for subject, sessions in study.items():
        for day, events in enumerate(sessions):
            text = as_medpc(subject, day, events, **how)
            (folder / f"!{subject}.{9 - day}").write_text(text, newline="\r\n")
    return folder


def trials_by_loop(events, window=10_000):
    """Each trial's ITI, cue, responses, window, baseline responses, rewards and background."""
    rewards, last_pellet = [], None
    for time in (time for time, code in events if code == PELLET):
        if last_pellet is None or time - last_pellet >= 1000:
            rewards.append(time)
        last_pellet = time
    pokes = [time for time, code in events if code == POKE]
    trials, before = [], events[0][0]
    for onset in (time for time, code in events if code == ON):
        offset = next((time for time, code in events if code == OFF and time > onset), None)
        if offset is None:
            break
        own = [time for time in rewards if time <= offset + 1000]
        rewards = rewards[len(own) :]
        baseline_from, cued = max(onset - window, before), sum(time >= onset for time in own)
        trials.append(
            (
                *((onset - before) / 1000, (offset - onset) / 1000),
                sum(onset <= time < offset for time in pokes),
                (onset - baseline_from) / 1000,
                sum(baseline_from <= time < onset for time in pokes),
                *(cued, len(own) - cued),
            )
        )
        before = offset
    return trials
