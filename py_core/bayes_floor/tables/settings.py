"""What a user can say about a table, and the limits on its size."""

from os import PathLike
from pathlib import Path
from typing import Any

from ..acquisition.settings import MOST_RATIO
from ..fields import Choice, Field, Maybe, Number, Text

MOST_BYTES = 50_000_000
MOST_UNPACKED = 400_000_000
MOST_ROWS = 1_100_000
MOST_CELLS = 30_000_000
MOST_GROUPS = 500


class File(Field[Path | None]):
    @property
    def rule(self) -> str:
        return "the path of a CSV, TSV or xlsx file"

    def read(self, raw: Any) -> Path | None:
        if not isinstance(raw, str | PathLike | None) or "\0" in str(raw):
            raise self.refusal(raw)
        return Path(raw) if raw else None


FILE = File("file", "File", None)
SHEET = Maybe.of(Text("sheet", "Sheet", ""))
RATIO_COLUMN = Maybe.of(Text("ratio_column", "Column of C/T, or of C", ""))
T_COLUMN = Maybe.of(Text("t_column", "Column of T", ""))
COUNT_COLUMN = Maybe.of(Text("count_column", "Column of counts", ""))
DECIMAL = Maybe.of(Choice("decimal", "Decimal mark", "", ("point", "comma")))
BLANKS = Maybe.of(Choice("blanks", "Blank counts", "", ("never", "missing")))
CENSORED_AT = Maybe.of(Number("censored_at", "Ceiling", 0, least=0, most=10**12, strict=True))
GROUP = Maybe.of(Number("group", "C/T of the group to fit", 0, 1, MOST_RATIO, strict=True))

DATA = (FILE, SHEET, RATIO_COLUMN, T_COLUMN, COUNT_COLUMN, DECIMAL, BLANKS, CENSORED_AT, GROUP)
