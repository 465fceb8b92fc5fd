#!/usr/bin/env python3
"""Build, serve, test or benchmark bayes-floor. Whatever is missing is set up first."""

import argparse
import subprocess
import sys

from web.steps import tools


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("serve", help="serve the site on loopback").add_argument(
        "--port", type=int, default=8000
    )
    commands.add_parser("test", help="run every check; further arguments go to pytest")
    commands.add_parser("bench", help="print the benchmark; further arguments name its parts")
    options, rest = parser.parse_known_args()
    if rest and options.command in (None, "serve"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")

    tools.node()
    python = tools.environment("site" if options.command in (None, "serve") else "test")
    tools.run(python, "-m", "web.steps.site")
    if options.command == "serve":
        tools.run(python, "-m", "web.steps.serve", str(options.port))
    elif options.command == "test":
        tools.run(python, "-m", "web.steps.checks", *rest)
    elif options.command == "bench":
        tools.run(python, "-m", "tests.bench", *rest)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
