"""Groups the toolchains that treat a tried file alike."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cuconform.results.behaviour import Behaviour, behaviours
from cuconform.results.model import Header, Results
from cuconform.versions import release


class Seen(NamedTuple):
    header: Header
    # One for each repetition.
    tries: list[Behaviour]

    @property
    def is_unstable(self) -> bool:
        return len({each.ran for each in self.tries}) > 1

    @property
    def signature(self) -> Hashable:
        first = self.tries[0]
        rejected_at = first.first_rejected_at if first.ending == "is rejected" else None
        ran = "unstable" if self.is_unstable else first.ran
        return first.ending, rejected_at, first.warned_at, ran

    def lines(self) -> list[str]:
        if not self.is_unstable:
            return self.tries[0].lines()
        lines = ["builds, but its output is UNSTABLE"]
        for ran, count in Counter(each.ran for each in self.tries).most_common(3):
            shown = ran.lines() if ran else ["could not be run"]
            lines += [f"{count} of {len(self.tries)} runs: {shown[0]}", *shown[1:]]
        return lines


class Grouping:
    def __init__(self, runs: Sequence[Results]) -> None:
        seen = [Seen(results.header, list(behaviours(results).values())) for results in runs]
        seen.sort(key=lambda each: (each.header.family, release(each.header.version)))
        self._seen = [each for each in seen if each.tries]
        self._left_out = [results for results in runs if not behaviours(results)]
        groups = defaultdict(list)
        for each in self._seen:
            groups[each.signature].append(each)
        self.groups = list(groups.values())

    @property
    def differs(self) -> bool:
        return len(self.groups) > 1 or any(each.is_unstable for each in self._seen)

    def lines(self) -> Iterator[str]:
        for number, group in enumerate(self.groups, 1):
            yield f"Group {number}: {', '.join(each.header.name for each in group)}"
            yield from (f"  {line}" for line in group[0].lines())
            yield ""
        for older, newer in pairwise(self._seen):
            if older.header.family == newer.header.family and older.signature != newer.signature:
                yield f"Behaviour changes between {older.header.name} and {newer.header.name}."
        for results in self._left_out:
            yield f"Not tried on {results.header.name}: {' '.join(results.records[0].reasons)}"
        unrun = [
            " ".join(first.run_record.reasons) if first.run_record else "they were only packed"
            for each in self._seen
            if (first := each.tries[0]).ending == "builds" and not first.ran
        ]
        if unrun:
            yield f"Only the builds were compared, since the programs did NOT run: {unrun[0]}"
        if self.groups and not self.differs:
            yield "All build alike." if unrun else "All behave alike."
