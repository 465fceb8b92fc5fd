"""Writes `bayes_floor/__init__.pyi`, which gives type checkers and editors the package's names.

The functions are made from the features' declarations when they are first used, so no checker
could see them. Run this after changing a declaration: see COMMAND.
"""

import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from inspect import Parameter, Signature, cleandoc
from textwrap import indent

import bayes_floor
from bayes_floor.api import example, figure, result_classes
from bayes_floor.catalogue import find, topics
from bayes_floor.examples import EXAMPLES
from bayes_floor.signatures import as_parameter, help_text, public_signature, result_type

from .tools import ROOT

STUB = ROOT / "py_core/bayes_floor/__init__.pyi"
COMMAND = "python -m web.steps.stub"

_START = f'''# Generated from the features' declarations by `{COMMAND}`. Do not edit.
"""{bayes_floor.__doc__}"""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Optional, TextIO, Union, overload

from plotly.graph_objects import Figure

from .fields import InputError, Question
'''


def stub() -> str:
    imports = (
        f"from {kind.__module__.removeprefix('bayes_floor')} import {kind.__name__}"
        for kind in result_classes()
    )
    names = [f"__all__ = {dir(bayes_floor)}", "__version__: str"]
    functions = (
        _function(name, public_signature(find(name)), help_text(find(name))) for name in topics()
    )
    source = "\n".join([_START, *imports, "", *names, "", *functions, _example(), *_figures()])
    return _ruff("format", _ruff("check", source, "--fix-only", "--select=F401,I,RUF022,UP"))


def _example() -> str:
    about = _docstring(cleandoc(example.__doc__ or ""))
    return f"def example(name: Literal{list(EXAMPLES)}) -> TextIO:\n{about}"


def _figures() -> Iterator[str]:
    """`figure` for each result and for each name, with just the settings that go with it."""
    about = cleandoc(figure.__doc__ or "")
    for name in topics():
        feature = find(name)
        if feature.has_figure:
            shown = [as_parameter(field) for field in feature.display_settings]
            own = [as_parameter(field) for field in feature.arguments]
            default = " = ..." if name == "observer" else ""
            yield _overload(result_type(feature).__name__, shown)
            yield _overload(f"Literal[{name!r}]{default}", own + shown)
    yield _overload("Result | str", []).replace(": ...", f":\n{_docstring(about)}")


def _overload(first: str, settings: Iterable[Parameter]) -> str:
    rest = _written(Signature(list(settings))).removeprefix("(")
    return f"@overload\ndef figure(what: {first}, /, {rest} -> Figure: ..."


def _function(name: str, signature: Signature, about: str) -> str:
    return f"def {name}{_written(signature)}:\n{_docstring(about)}"


def _written(signature: Signature) -> str:
    """A signature as source code, with each class under the name that the stub imports."""
    text = str(signature).replace("NoneType", "None")
    return re.sub(r"\b(?:[a-z_]+\.)+(?=[A-Z])", "", text)


def _docstring(text: str) -> str:
    return indent(f'"""{text}\n"""\n', "    ")


def _ruff(command: str, source: str, *options: str) -> str:
    line = [sys.executable, "-m", "ruff", command, "-q", *options, "--stdin-filename", str(STUB)]
    return subprocess.check_output(line, input=source, encoding="utf-8", cwd=ROOT)


if __name__ == "__main__":
    STUB.write_text(stub(), "utf-8", newline="\n")
