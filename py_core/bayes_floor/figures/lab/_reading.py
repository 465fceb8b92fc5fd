"""How a table was read: in sentences, for the page's controls, and as a command's options."""

import shlex

from ...acquisition.criteria import CRITERIA
from ...feature import Fields
from ...fields import MOST_WORDED, Menus, Settings, quoted
from ...tables.result import Account, Data
from ...tables.settings import EVENT_KINDS, FILE, LABELS, ROLES
from ...view import Json, Table
from ...words import pluralise
from ._parts import parts
from ._upload import PASTED

MOST_NAMED = 12


def how_read(found: Data) -> str:
    read, groups = found.read, sum(len(part.groups) for part in parts(found).values())
    said = [
        f"Read {pluralise(read.rows, _row_noun(read))} in {pluralise(groups, 'group')} from "
        f"{quoted(read.file)}{_whereabouts(read)}.",
        f"C/T is {read.ratio_from}, and {_how_counted(found)}.",
    ]
    if others := _also_used(read):
        said.append(f"Also used: {others}.")
    if read.unused:
        said.append(f"Unused: {_first_few(read.unused)}.")
    return " ".join([*said, *read.notes])


def _row_noun(read: Account) -> str:
    """What a row of the table was. The one that is made from MED-PC files has a row a session."""
    if read.layout != "events":
        return "row"
    return "event" if "time" in read.roles else "session"


def _whereabouts(read: Account) -> str:
    if len(read.files) > 1 and not _are_loose_files(read):
        return f" ({len(read.files):,} files)"
    if read.sheet:
        return f" (sheet {quoted(read.sheet)})"
    return f" (separated by {read.separator})" if read.separator else ""


def _are_loose_files(read: Account) -> bool:
    """Files that were given one by one have no folder's name, and go by their number."""
    return read.file == pluralise(len(read.files), "file")


def _how_counted(found: Data) -> str:
    if found.criterion:
        return f"a subject has learned when {CRITERIA[found.criterion].about}"
    pairs = zip(found.read.columns, found.read.roles, strict=True)
    names = tuple(name for name, role in pairs if role in ("count", "replicate"))
    return f"the counts are {_first_few(names)}"


def _also_used(read: Account) -> str:
    mentioned = (read.ratio_column, read.t_column, read.count_column)
    return ", ".join(
        quoted(name) if name.startswith(LABELS[role]) else f"{quoted(name)} ({LABELS[role]})"
        for name, role in zip(read.columns, read.roles, strict=True)
        if role in (*ROLES, "only") and name not in mentioned
    )


def _first_few(names: tuple[str, ...]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(map(quoted, names[:MOST_NAMED])) + more


def columns(found: Data) -> Table:
    shown = found.read.preview["columns"]
    return [["Column", "Read as"], *([each["name"], LABELS[each["role"]]] for each in shown)]


def menus(found: Data) -> Menus:
    return {name: [*options] for name, options in found.read.menus.items()}


def for_the_page(found: Data) -> Json:
    return {"preview": found.read.preview, "columns": columns(found), **_about_events(found.read)}


def _about_events(read: Account) -> Json:
    """For a report: every code, every file, and every session that was left out."""
    if not read.codes:
        return {}
    labels = {kind.name: kind.label for kind in EVENT_KINDS} | {"unused": LABELS["unused"]}
    codes = ([each.code, f"{each.count:,}", labels[each.role]] for each in read.codes)
    left_out = (f"{each.reason}: {place}." for each in read.left_out for place in each.sessions)
    return {
        "codes": [["Code", "Events", "Read as"], *codes],
        "files": ", ".join(read.files),
        "leftOut": "\n".join(left_out),
    }


def csv_cells(part: Data) -> Json:
    """What was read, by the headings that it has in the CSV of results."""
    names = "file", "ratio_column", "t_column", "count_column"
    cells = {name: getattr(part.read, name) for name in names}
    return cells | {"notes": " ".join([*part.read.notes, *part.notices])}


def command(found: Data, settings: Settings, fields: Fields, spelled_out: Fields) -> str:
    """The `data` command for a POSIX shell, with each of `fields` that is not at its default, and
    those that are `spelled_out` in any case, as the reading is. No file name or value in it can
    pass for an option."""
    options = []
    for field in fields:
        value = settings[field]
        if field.name != FILE.name and (value != field.default or field in spelled_out):
            written = shlex.quote(field.write(value))
            options.append(field.flag if value is True else f"{field.flag}={written}")
        elif settled := found.read.settled.get(field.name):
            options.append(f"{field.flag}={shlex.quote(settled)}")
    files = shlex.join(_files_to_name(found.read, settings))
    return " ".join(["bayes-floor", "data", files, *options])


def _files_to_name(read: Account, settings: Settings) -> list[str]:
    if _are_loose_files(read):
        names = list(read.files) if len(read.files) <= MOST_WORDED else ["FILE…"]
    else:
        name = getattr(settings[FILE], "name", read.file)
        names = ["pasted.tsv" if name == PASTED else name]
    return [f"./{name}" if name.startswith("-") else name for name in names]
