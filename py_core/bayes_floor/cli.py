"""The `bayes-floor` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

import bayes_floor

from .features import FEATURES, render
from .fields import Field, InputError, Question, Settings, Switch, Whole
from .tables.settings import FILE
from .views import Table, View

PORT = Whole("port", "Port", 8000, least=0, most=65_535)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Bad input gives status 2 and a message on standard error."""
    for stream in (sys.stdout, sys.stderr):  # A redirected Windows stream has no minus sign.
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    given = vars(_parser().parse_args(arguments))
    command = given.pop("command")
    try:
        (_run if command in FEATURES else _host)(command, given)
    except (InputError, OSError) as error:
        how = f" Use {_flag(error.field or '')}." if isinstance(error, Question) else ""
        print(f"bayes-floor: {error}{how}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "bayes-floor", description="How fast an ideal observer learns, beside rats and pigeons."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, about: str, settings: Sequence[Field[Any]]) -> argparse.ArgumentParser:
        options = commands.add_parser(
            name, help=about, description=about, argument_default=argparse.SUPPRESS
        )
        for field in settings:
            flag = _flag(field.name)
            if field is FILE:
                options.add_argument(field.name, metavar="FILE", help=field.rule)
            elif isinstance(field, Switch):
                options.add_argument(flag, action="store_true", help=field.label)
            else:
                default = f" (default {text})" if (text := field.write(field.default)) else ""
                options.add_argument(flag, help=f"{field.label}: {field.rule}{default}")
        return options

    for name, feature in FEATURES.items():
        options = command(name, feature.about, feature.fields)
        options.add_argument("--json", action="store_true", help="print unrounded JSON")
        if feature.drawn:
            options.add_argument("--html", metavar="FILE", help="also write the figure as HTML")
    command("serve", "serve the site on this machine", [PORT])
    command("site", "write the site into a folder", []).add_argument("folder", metavar="DIR")
    return parser


def _run(name: str, given: dict[str, Any]) -> None:
    as_json, html = given.pop("json", False), given.pop("html", None)
    if given.get(FILE.name) == "":
        raise FILE.refusal("")
    if html:
        config = {"displayModeBar": False, "showSendToCloud": False}
        bayes_floor.figure(name, **given).write_html(html, config=config)
    if as_json:
        arguments = FEATURES[name].fields
        result = getattr(bayes_floor, name)(**Settings(arguments, given).of(*arguments))
        print(json.dumps(result, allow_nan=False, default=_as_json))
    else:
        print(_report(render(name, given)))


def _as_json(value: Any) -> Any:
    """A result as its fields, less those that are too long to print. An array as a list."""
    if not is_dataclass(value):
        return value.tolist()
    return {f.name: getattr(value, f.name) for f in fields(value) if f.metadata.get("json", True)}


def _host(command: str, given: dict[str, Any]) -> None:
    from . import hosting  # Importing http.server takes longer than a whole `observer`.

    if command == "serve":
        hosting.serve(Settings([PORT], given)[PORT])
    else:
        hosting.copy_site(Path(given["folder"]))
        print(f"Wrote the site to {given['folder']}")


def _report(view: View) -> str:
    text, tables = view["text"], map(_columns, view.get("tables", {}).values())
    heading = text.get("read") or f"{text['title']}\n{text['source']}".strip()
    parts = [heading, *tables, text.get("notices"), text["summary"]]
    return "\n\n".join(filter(None, parts))


def _columns(table: Table) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in table)
