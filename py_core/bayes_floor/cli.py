"""The `bayes-floor` command."""

import argparse
import json
import os
import shlex
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from . import __version__
from .api import figure
from .catalogue import find, topics
from .export import as_csv
from .fields import (
    MOST_WORDED,
    Changes,
    Field,
    InputError,
    Question,
    Settings,
    Switch,
    Whole,
    quoted,
)
from .results import Origin, as_json, with_origin
from .view import Table, View
from .work import Steps, finish

T = TypeVar("T")

PATIENCE = 0.5
"""Seconds before a terminal shows progress."""

PORT = Whole("port", "Port", 8000, least=0, most=65_535, about="the port, or 0 for any free one")
HOSTING = {"serve": "serve the site on this machine", "site": "write the site into a folder"}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Bad input gives status 2 and a message on standard error."""
    for stream in (sys.stdout, sys.stderr):  # A redirected Windows stream has no minus sign.
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    words = sys.argv[1:] if arguments is None else arguments
    given: dict[str, Any] = {}
    try:
        if not words or words[0] not in [*topics(), *HOSTING]:
            _overview().parse_args(words)  # This prints the help, the version or an error.
        given = vars(_options(words[0]).parse_args(words[1:]))
        (_host if words[0] in HOSTING else _run)(words[0], dict(given))
        sys.stdout.flush()
    except BrokenPipeError:  # Whatever was reading, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Question as question:
        print(f"bayes-floor: {_ask(question, words[0], given)}", file=sys.stderr)
        return 2
    except (InputError, OSError) as error:
        print(f"bayes-floor: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _overview() -> argparse.ArgumentParser:
    groups: dict[str, dict[str, str]] = {}
    for name, topic in topics().items():
        heading = import_module(f".figures.{topic}", __package__).__doc__ or topic
        groups.setdefault(heading.rstrip("."), {})[name] = find(name).about
    listing = (
        f"{heading}:\n" + "".join(f"  {name:<14}{about}\n" for name, about in commands.items())
        for heading, commands in (groups | {"The site": HOSTING}).items()
    )
    parser = argparse.ArgumentParser(
        "bayes-floor",
        description="\n".join(listing),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"bayes-floor {__version__}")
    about = "one of those above; COMMAND --help lists its options"
    parser.add_argument("command", choices=[*topics(), *HOSTING], metavar="COMMAND", help=about)
    return parser


def _options(command: str) -> argparse.ArgumentParser:
    about = HOSTING.get(command) or find(command).about
    parser = argparse.ArgumentParser(
        f"bayes-floor {command}", description=about, argument_default=argparse.SUPPRESS
    )
    if command == "serve":
        _add(parser, [PORT])
    elif command == "site":
        parser.add_argument("folder", metavar="DIR", help="where to write it")
        about = "where it will be published, so that a shared link shows its picture"
        parser.add_argument("--address", metavar="URL", help=about)
    else:
        _add(parser, find(command).options)
        parser.add_argument("--json", action="store_true", help="print the result, unrounded")
        if find(command).has_figure:
            parser.add_argument("--html", metavar="FILE", help="also write the figure as HTML")
            parser.add_argument("--csv", metavar="FILE", help="also write its numbers as CSV")
    return parser


def _add(parser: argparse.ArgumentParser, fields: Iterable[Field[Any]]) -> None:
    for field in fields:
        about, default = field.about.replace("%", "%%"), field.write(field.default)
        if field.name == "file":
            parser.add_argument("file", metavar="FILE", nargs="+", help=about)
        elif isinstance(field, Switch):
            action = argparse.BooleanOptionalAction if field.default else "store_true"
            parser.add_argument(field.flag, action=action, help=about)
        else:
            details = [] if field.rule == "text" else [field.rule]
            if default:
                details.append(f"default {default}")
            about += f" ({'; '.join(details)})" if details else ""
            parser.add_argument(
                field.flag, action=_Extend if field.adds_up else "store", help=about
            )


class _Extend(argparse.Action):
    """For a list that may be given more than once."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        earlier = getattr(namespace, self.dest, None)
        setattr(namespace, self.dest, f"{earlier},{values}" if earlier else values)


def _ask(question: Question, command: str, given: dict[str, Any]) -> str:
    """A question with options for its items, and a whole command for each of its other answers."""

    def again(changes: Changes) -> str:
        options = {name: value for name, value in {**given, **changes}.items() if value != ""}
        files = options.pop("file", [])
        named = shlex.join(files) if len(files) <= MOST_WORDED else "FILE…"
        return " ".join(filter(None, ["bayes-floor", command, named, _as_options(options)]))

    paragraphs = [question.with_items(_as_options)]
    if any(item.answers for item in question.items):
        paragraphs.append(f"Add an option for each to this command:\n  {again({})}")
    for label, changes in question.answers[:MOST_WORDED]:
        paragraphs.append(f"{label}:\n  {again(changes)}")
    return "\n\n".join(paragraphs)


def _as_options(changes: Changes) -> str:
    """For a POSIX shell. N stands for a number that the user has to supply."""
    words = []
    for name, value in changes.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            words.append(f"--{flag}" if value else f"--no-{flag}")
        else:
            text = "N" if value is None else value
            words.append(f"--{flag}{'=' if text.startswith('-') else ' '}{shlex.quote(text)}")
    return " ".join(words)


def _run(name: str, given: dict[str, Any]) -> None:
    wants_json, html, csv = (given.pop(output, None) for output in ("json", "html", "csv"))
    for flag, output in (("--html", html), ("--csv", csv)):
        if output and any(_is_among(Path(output), Path(file)) for file in given.get("file", [])):
            raise InputError(f"{quoted(output)} is the data. Give {flag} another file.")
    # The result is worked out once, for every output, since a pipe can be read only once.
    feature = find(name)
    settings = Settings(feature.inputs, given)
    result = finish(_with_progress(feature.compute(settings)))
    if csv and feature.records:
        Path(csv).write_text(as_csv(feature.records(result, settings)), "utf-8-sig", newline="")
    if html:
        config = {"displayModeBar": False, "showSendToCloud": False}
        drawn = with_origin(result, Origin(name, settings, feature.records))
        figure(drawn, **settings.of(*feature.display_settings)).write_html(html, config=config)
    if wants_json:
        print(json.dumps(result, allow_nan=False, default=as_json))
    else:
        print(_report(finish(feature.show(result, settings))))


def _is_among(output: Path, data: Path) -> bool:
    """Whether to write this would overwrite a file that is read, or one in a folder that is."""
    places = [output, *output.resolve().parents] if output.exists() and data.exists() else []
    return any(map(data.samefile, places))


def _with_progress(steps: Steps[T]) -> Steps[T]:
    """In a terminal, work that takes a while shows how far it has got, on a line that is wiped."""
    due, shown = monotonic() + PATIENCE, ""
    try:
        while True:
            done = next(steps)
            if monotonic() > due and sys.stderr.isatty():
                due, shown = monotonic() + 0.1, f"Working… {done:4.0%}"
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
            yield done
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def _host(command: str, given: dict[str, Any]) -> None:
    from . import hosting  # Importing http.server takes longer than a whole `observer`.

    if command == "serve":
        hosting.serve(PORT.read(given.get("port", PORT.default)))
    else:
        hosting.copy_site(Path(given["folder"]), address=given.get("address"))
        print(f"Wrote the site to {given['folder']}")


def _report(view: View) -> str:
    text, tables = view["text"], map(_columns, view.get("tables", {}).values())
    heading = text.get("read") or f"{text['title']}\n{text['source']}".strip()
    parts = [heading, *tables, text.get("notices"), text["summary"]]
    return "\n\n".join(filter(None, parts))


def _columns(table: Table) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in table)
