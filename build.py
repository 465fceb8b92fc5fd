#!/usr/bin/env python3
"""Build, serve, test or benchmark bayes-floor. Whatever is missing is set up first."""

import argparse
import subprocess
import sys
from typing import NamedTuple

from web.steps import tools


class Command(NamedTuple):
    about: str
    groups: list[str]
    """The dependency groups that it needs, besides the site's."""
    module: list[str]
    """What it runs with `python -m`. Further arguments are passed on."""
    needs_site: bool = True


COMMANDS = {
    "serve": Command("serve the site on loopback", [], ["web.steps.serve"]),
    "check": Command(
        "run the linters, the type checkers and the tests that need no site",
        ["test"],
        ["web.steps.checks", "check"],
        needs_site=False,
    ),
    "test": Command("run those and the browser tests", ["test"], ["web.steps.checks", "test"]),
    "soak": Command(
        "run the long tests: wear, fuzzing, installs and interrupted builds",
        ["test"],
        ["web.steps.checks", "soak"],
    ),
    "bench": Command(
        "print the benchmark, or the parts that are named", ["test", "bench"], ["tests.bench"]
    ),
    "engines": Command(
        "run the main browser tests in Firefox and WebKit",
        ["test", "engines"],
        ["pytest", "tests/engines"],
    ),
}
JUST_BUILD = Command("build the site", [], [])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Further arguments to a command that runs tests go to pytest."
    )
    subparsers = parser.add_subparsers(dest="command")
    for name, command in COMMANDS.items():
        subparsers.add_parser(name, help=command.about)
    subparsers.choices["serve"].add_argument("--port", default="8000")
    options, arguments = parser.parse_known_args()
    if arguments and options.command in (None, "serve"):
        parser.error(f"unrecognized arguments: {' '.join(arguments)}")
    if options.command == "serve":
        arguments = [options.port]

    command = COMMANDS.get(options.command, JUST_BUILD)
    tools.node()
    python = tools.environment(["site", *command.groups])
    tools.node_modules()
    if command.needs_site:
        tools.run(python, "-m", "web.steps.site")
    if command.module:
        tools.run(python, "-m", *command.module, *arguments)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
