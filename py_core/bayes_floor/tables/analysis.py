"""Handing each part of a table's subjects, in their groups, to the analysis."""

from dataclasses import replace
from functools import partial

import numpy as np

from ..acquisition import analysis
from ..acquisition.analysis import CRITERION, GROUP, MAX_LAG, Histories, History
from ..acquisition.groups import Sample
from ..fields import Question, choose_from
from ..work import Steps, map_with_progress, stage
from .counts import Counts
from .grouping import Grouping, Members, group_subjects
from .leftovers import parts_of
from .preview import Reading, reading
from .questions import choose
from .reader import Reader
from .result import Data
from .settings import CENSORED_AT
from .trials import Training


def analyse(reader: Reader, found: Counts | Training) -> Steps[Data]:
    members = _members(found)
    labels, codes = parts_of(reader, members.rows)
    groupings = []
    for part in range(len(labels)):
        places = np.flatnonzero(codes == part)
        grouping = yield from stage(group_subjects(reader, members.take(places)), 0, 0)
        groupings.append(grouping._replace(kept=places[grouping.kept]))
    read = reading(reader)
    parts = yield from map_with_progress(partial(_part, reader, found, read), groupings)
    if "by" not in reader.roles:
        return parts[0]
    return Data(
        read=read, criterion=parts[0].criterion, parts=dict(zip(labels, parts, strict=True))
    )


def _members(found: Counts | Training) -> Members:
    if isinstance(found, Counts):
        return Members(found.rows, found.ratios, np.ones(len(found.rows)), 0 * found.ratios, None)
    return Members(found.rows, found.ratios, found.cue_times, found.slack, found.stated)


def _part(
    reader: Reader, found: Counts | Training, read: Reading, grouping: Grouping
) -> Steps[Data]:
    given = reader.choices
    choices = analysis.Choices(given[CRITERION], given[CENSORED_AT], given[GROUP], given[MAX_LAG])
    subjects = _subjects(reader, found, grouping)
    try:
        analysed = yield from analysis.analyse(subjects, choices, is_part="by" in reader.roles)
    except Question as question:
        setting = CRITERION if question.field == CRITERION.name else GROUP
        options = question.menus[setting.name]
        doubt = str(question).removesuffix(f" {choose_from(options)}")
        raise choose(doubt, setting, options) from None
    result = Data(**vars(analysed), read=read)
    return replace(result, notices=(*grouping.notices, *result.notices))


def _subjects(reader: Reader, found: Counts | Training, grouping: Grouping) -> Sample | Histories:
    kept = grouping.kept
    if isinstance(found, Counts):
        return Sample(grouping.ratios, found.ratios[kept], found.counts[kept], found.censored[kept])
    histories = [
        History(found.names[i], found.ratios[i], group, found.trials[i], found.reinforced[i])
        for i, group in zip(kept.tolist(), grouping.ratios.tolist(), strict=True)
    ]
    return Histories(histories, has_baseline="baseline" in reader.roles)
