"""What every result can do: print briefly, show in a notebook, and give its tables."""

from collections.abc import Callable
from dataclasses import Field, fields, is_dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from .fields import InputError, Settings, choose_from, quoted
from .view import Records

if TYPE_CHECKING:
    import pandas
    import polars

Columns = dict[str, list[Any]]
"""A table, as each heading's values."""


class Origin(NamedTuple):
    """The feature whose function gave a result, its settings, and its numbers for a CSV file."""

    name: str
    settings: Settings
    records: Callable[[Any, Settings], Records] | None


class Result:
    """The base of every result, and of the parts of one. Each is a frozen dataclass.

    A notebook shows it as a table, and `bayes_floor.figure(result)` draws it.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    __slots__ = ("_origin",)  # As a slot, it stays out of `vars(result)`.
    _origin: Origin

    def table(self, name: str | None = None) -> Columns:
        """One of the result's tables, as a dict from each heading to its column.

        `name` is that of an attribute that has rows, such as "laws" or "groups". Without one, the
        table is the figure's CSV file: its numbers, with the settings on each row.
        """
        from .tabular import as_columns, tables

        origin = origin_of(self)
        if name is None and origin and origin.records:
            return as_columns(origin.records(self, origin.settings))
        named = tables(self)
        if name is not None and name in named:
            return as_columns(named[name])
        lacks = "no main table" if name is None else f"no table {quoted(name)}"
        others = choose_from(list(named)) if named else "None of its attributes has rows."
        raise InputError(f"This {type(self).__name__} has {lacks}. {others}")

    def to_pandas(self, name: str | None = None) -> "pandas.DataFrame":
        """The same as `table`, as a pandas DataFrame."""
        import pandas

        return pandas.DataFrame(self.table(name))

    def to_polars(self, name: str | None = None) -> "polars.DataFrame":
        """The same as `table`, as a Polars DataFrame."""
        import polars

        return polars.DataFrame(self.table(name))

    def __repr__(self) -> str:
        """For a dataclass with `repr=False`: one that fits a notebook's cell."""
        shown = (f"{f.name}={brief(getattr(self, f.name))}" for f in fields(self) if f.repr)
        return f"{type(self).__name__}({', '.join(shown)})"

    def _repr_html_(self) -> str:
        from .notebook import as_html

        return as_html(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle's own way would assign the slot, which a frozen dataclass refuses."""
        return _assemble, (type(self), vars(self), origin_of(self))


def origin_of(result: object) -> Origin | None:
    """None for a part of a result, or for one that no public function gave."""
    return getattr(result, "_origin", None)


def with_origin(result: Result, origin: Origin) -> Result:
    """A copy, since the result itself may be in a cache that other calls share."""
    return _assemble(type(result), vars(result), origin)


def _assemble(kind: type[Result], values: dict[str, Any], origin: Origin | None) -> Result:
    result = object.__new__(kind)
    vars(result).update(values)
    object.__setattr__(result, "_origin", origin)
    return result


def brief(value: Any) -> str:
    """A value's repr, with six digits of a number and the ends of a long tuple."""
    if type(value) is tuple:
        ends = [*value[:3], ..., value[-1]] if len(value) > 8 else value
        return f"({', '.join(map(brief, ends))}{',' if len(value) == 1 else ''})"
    return "…" if value is ... else f"{value:.6g}" if isinstance(value, float) else repr(value)


def as_json(value: Any) -> Any:
    """A result as its fields, less those that are too long to print. An array as a list."""
    return printed_fields(value) if is_dataclass(value) else value.tolist()


def printed_fields(result: Any) -> dict[str, Any]:
    """A dataclass's values, but for those that are marked as too long to print."""
    return {f.name: getattr(result, f.name) for f in fields(result) if f.metadata.get("json", True)}
