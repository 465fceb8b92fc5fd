"""A table as the page has it, which is read once for all its figures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import Any, TypeVar

from ...fields import InputError, Question
from ...tables import settings
from ...tables.data import data
from ...tables.result import Data
from ...work import Steps, remember

Model = TypeVar("Model", bound=Callable[..., Any])

PASTED = "pasted cells"
"""The name that the page gives to what came from no file."""


@dataclass(frozen=True)
class Upload:
    """A file or folder as it is now. Two are equal only if its size and time are unchanged."""

    path: Path
    size: int
    changed_at: int

    @property
    def name(self) -> str:
        return self.path.name

    def source(self) -> settings.Source:
        """An example that is too large to come with the page is made here."""
        if self.path.exists():
            return self.path
        from ...examples import open_example

        return open_example(self.path.stem)

    def as_python(self) -> str:
        """Statements that make `file` the same table outside the page."""
        if self.path.parent.name == "example":
            return f"file = bayes_floor.example({self.path.stem!r})"
        if self.name == PASTED:
            text = self.path.read_bytes().decode(errors="replace")
            return f"file = io.StringIO({text!r})\nfile.name = {PASTED!r}"
        return f"file = {self.name!r}"


class Uploaded(settings.File):
    most_bytes, pasted_name = settings.MOST_BYTES, PASTED
    most_files, most_in_all = settings.MOST_FILES, settings.MOST_IN_ALL

    def read(self, raw: Any) -> Upload | None:
        if (path := super().read(raw)) is None:
            return None
        if path.parent.name == "example":
            return Upload(path, 0, 0)
        if not path.exists():
            raise InputError("That cannot be read, or has no files in it. Choose it again.")
        status = path.stat()
        return Upload(path, status.st_size, status.st_mtime_ns)


UPLOAD = Uploaded(settings.FILE.key, settings.FILE.label, None)


def takes_settings_of_data(model: Model) -> Model:
    """For a model that passes its file and its `**choices` on. Its signature gets all of `data`'s
    settings, and then its own keyword-only ones. Its result stays its own."""
    own = signature(model)
    added = [each for each in own.parameters.values() if each.kind is each.KEYWORD_ONLY]
    parameters = [*signature(data).parameters.values(), *added]
    model.__signature__ = own.replace(parameters=parameters)  # type: ignore[attr-defined]
    return model


@wraps(data)
def read(file: settings.Source, **choices: Any) -> Steps[Data]:
    return (_read_upload if isinstance(file, Upload) else data)(file, **choices)


@remember(keep=2)
def _read_upload(file: Upload, **choices: Any) -> Steps[Data]:
    """The result leaves the worker only as JSON, so nothing can alter what is remembered."""
    try:
        return (yield from data(file.source(), **choices))
    except InputError as error:
        error.field = None  # It is shown above the table's first rows, and not at one control.
        if isinstance(error, Question) and error.check == "codes":
            error.items, error.answers, error.so_far = (), (), ""  # The page has menus for these.
        if isinstance(error, Question) and len(error.items) == len(error.columns):
            # Every column has its own menu, so the page needs no way to leave the rest unused.
            wholesale = settings.IGNORE_OTHERS.name
            error.answers = tuple(each for each in error.answers if wholesale not in each.settings)
        raise
