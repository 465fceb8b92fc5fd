"""The benchmark. `python3 build.py bench [PART ...]` runs these parts, or all of them."""

import compileall
import os
import platform
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright

from driving import launch
from web.steps.tools import ROOT

from . import events, features, lab, laws, phone, profile, targets, verdict, versus, visits

PARTS = {
    "stock": versus.stock,
    "profile": profile.profile,
    "phone": phone.phone,
    "visits": visits.visits,
    "drags": visits.drags,
    "targets": targets.targets,
    "laws": laws.laws,
    "verdict": verdict.verdict,
    "lab": lab.lab,
    "events": events.events,
    "features": features.features,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
compileall.compile_dir(ROOT / "py_core", quiet=1)  # As pip does for an installed package.
with sync_playwright() as playwright:
    browser = launch(playwright)
    machine = f"{os.cpu_count()} {platform.machine()} cores"
    print(f"{machine}, Python {platform.python_version()}, Chromium {browser.version}")
    for name in sys.argv[1:] or PARTS:
        PARTS[name](browser)
