"""What `data` gives."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..acquisition.analysis import Analysis
from .preview import Reading


@dataclass(frozen=True, repr=False, kw_only=True)
class Data(Analysis):
    """A table that is split has its results in `parts`, and no groups of its own."""

    read: Reading
    parts: Mapping[str, "Data"] = field(default_factory=dict, repr=False)

    def __repr__(self) -> str:
        if self.parts:
            slopes = (f"{label[:30]!r}: slope {part.slope}" for label, part in self.parts.items())
            return f"Data(parts={{{', '.join(slopes)}}}, read={self.read!r})"
        return super().__repr__()

    def counts(self) -> Iterator[tuple[str | float, ...]]:
        """The subjects' counts as rows under a header, which `data` reads back to this result.

        A table that was split has a first column to split by again.
        """
        roles = dict(zip(self.read.roles, self.read.columns, strict=True))
        by = [roles.get("by", "Part")] * bool(self.parts)
        by = ["Part" if name.casefold() in map(str.casefold, _HEADINGS) else name for name in by]
        yield *by, *_HEADINGS
        for label, part in (self.parts or {"": self}).items():
            for each in part.subjects:
                row = each.subject, each.group, each.ratio, each.count, int(each.censored)
                yield *[label] * bool(self.parts), *row


_HEADINGS = ("Subject", "Group C/T", "C/T", "Reinforcements to acquisition", "Censored")
