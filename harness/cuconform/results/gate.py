"""Compares a run with a baseline, so that only a change for the worse need fail."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cuconform.judging import programs
from cuconform.judging.compare import of_row
from cuconform.model.job import Stage, label, whole
from cuconform.model.required import Row
from cuconform.model.results import WRONG, Header, Record, Results, Verdict
from cuconform.results import configurations

Change = Literal["worse", "better", "new", "still failing", "now a known deviation"]


class Check(NamedTuple):
    """A stage of a variant, or one of its rows: the least that has a verdict."""

    case: str
    variant: str
    stage: Stage
    row: str = ""

    def __str__(self) -> str:
        return ":".join(filter(None, [label(self.case, self.variant), self.stage, self.row]))


def checks(record: Record) -> Iterator[tuple[Check, Verdict]]:
    yield Check(*record.key), record.besides_rows or record.verdict
    # A row is the same row whether or not its section was built apart.
    variant = whole(record.variant)[0]
    yield from (
        (Check(record.case, variant, "run", row), each) for row, each in record.rows.items()
    )


def _unlike(baseline: Header, run: Header) -> list[str]:
    """What a baseline is expected to share with the run, and does not; the release may differ."""
    shared = ("family", "mode", "arch", "flags")
    return [name for name in shared if getattr(baseline, name) != getattr(run, name)]


class Gate:
    def __init__(self, baseline: Results, results: Results) -> None:
        self.name = baseline.header.title
        self._header = results.header
        self.unlike = _unlike(baseline.header, results.header)
        self.full_name = configurations.full_name(baseline.header)
        self._programs = [programs.programs(each) for each in (baseline, results)]
        self._rows = [programs.rows_of(each) for each in self._programs]
        self._before = dict(each for record in baseline.records for each in checks(record))
        self.changes: dict[Check, Change] = {}
        # How many checks that held in the baseline did not run for want of a GPU.
        self.unrun = 0
        # And how many belong to cases that do not apply to this compiler.
        self.inapplicable = 0
        # Builds come first, since a run that is lost may be lost to a change in its build.
        for record in sorted(results.records, key=lambda each: each.key):
            for check, verdict in checks(record):
                self.unrun += record.lacked_gpu and self.before(check) == "pass"
                if change := self._change(check, verdict, record):
                    self.changes[check] = change
                elif verdict == "unsupported":
                    self.inapplicable += self.before(check) == "pass"
        present = {(record.case, whole(record.variant)[0]) for record in results.records}
        absent = [
            Check(*record.key)
            for record in baseline.records
            if record.observation and (record.case, whole(record.variant)[0]) not in present
        ]
        # Only the user can leave a case out; one that vanishes from a whole run has got worse.
        self.unselected = len(absent) if self._header.narrowed or self._header.shard else 0
        self.missing = [] if self.unselected else absent
        self.changes |= dict.fromkeys(self.missing, "worse")

    def before(self, check: Check) -> Verdict | None:
        return self._before.get(check) or self._before.get(
            check._replace(variant=whole(check.variant)[0])
        )

    def _change(self, check: Check, now: Verdict, record: Record) -> Change | None:
        before = self.before(check)
        held = before in ("pass", "xpass")
        if now == "not-run" and held and not record.lacked_gpu:
            build = self.changes.get(Check(record.case, record.variant, "build"))
            return None if build in ("worse", "now a known deviation") else "worse"
        if now in ("not-run", "error") or (now == before and now not in ("fail", "flaky")):
            return None
        if now == "unsupported":
            return (
                "worse" if held and set(record.reasons) & set(self._header.lacks.values()) else None
            )
        if before in (None, "unsupported", "not-run", "error"):
            return "new"
        if now in ("pass", "xpass"):
            return None if held else "better"
        if now == "xfail":
            return "now a known deviation"
        if now == "observed":
            return "worse" if held else None
        if before == "xfail":
            # A deviation's versions may not reach this compiler, though it does just the same.
            return "still failing" if self._is_alike(check) else "worse"
        return "still failing" if before in WRONG else "worse"

    def _is_alike(self, check: Check) -> bool:
        if check.row:
            was, now = (side.get((check.case, check.variant, check.row)) for side in self._rows)
            return bool(
                was and now and was.values and not of_row(Row(was.values[0]), now.values or [])
            )
        variants = [check.variant, whole(check.variant)[0]]
        old = next(
            filter(None, (self._programs[0].get((check.case, each)) for each in variants)), None
        )
        new = self._programs[1].get((check.case, check.variant))
        return bool(old and new and all(each.row for each in programs.between(old, new)))
