"""A table exactly at a limit is read, and one just past it is refused."""

import pytest

from asking import read
from bayes_floor import InputError
from bayes_floor.tables.settings import (
    MOST_BYTES,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_GROUPS,
    MOST_PARTS,
    MOST_RECORDS,
    MOST_ROWS,
)


def rows(many, columns=2):
    others = "".join(f",x{i}" for i in range(columns - 2))
    return f"C/T,R{others}\n" + f"3,5{',' * (columns - 2)}\n" * many


def of_size(size):
    table = "C/T,R,Notes\n" + f"3,5,{'x' * 995}\n" * (size // 1000 - 1) + "3,5,"
    return table + "x" * (size - len(table))


def groups(many):
    return "C/T,R\n" + "".join(f"{2 * 1.015**i:.4f},{i + 1}\n" for i in range(many))


def parts(many):
    return "C/T,R,Part\n" + "".join(f"3,{i + 1},p{i}\n" for i in range(many))


def records(many):
    return "Rat,C/T,Trial,Pecks\n" + "".join(f"r{i},3,1,0\n" for i in range(many))


@pytest.mark.parametrize(
    ("table", "limit", "options"),
    [
        (rows, MOST_ROWS, {}),
        (lambda many: rows(3, many), MOST_COLUMNS, {}),
        (lambda many: rows(many, 100), MOST_CELLS // 100, {}),
        (of_size, MOST_BYTES, {}),
        (groups, MOST_GROUPS, {}),
        (parts, MOST_PARTS, {"by": "Part"}),
        (records, MOST_RECORDS, {"criterion": "three-of-four"}),
    ],
    ids=["rows", "columns", "cells", "bytes", "groups", "parts", "records"],
)
def test_a_limit_is_the_most_that_is_read(table, limit, options):
    found = read(table(limit), ignore_others=True, **options)
    assert found.groups or found.parts
    with pytest.raises(InputError, match="limit"):
        read(table(limit + 1), ignore_others=True, **options)
