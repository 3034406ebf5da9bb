"""What a toolchain did with one program, apart from any verdict and any wording."""

from collections import defaultdict
from typing import Literal, NamedTuple

from cuconform.families import FAMILIES
from cuconform.families.diagnostics import Diagnostic
from cuconform.judging.build import crash
from cuconform.results.model import Record, Results
from cuconform.results.shards import device

Ending = Literal["builds", "is rejected", "crashes the compiler"]
_MAX_DIAGNOSTICS = 8


class Ran(NamedTuple):
    stdout: str
    exit: int
    abnormal: str

    def lines(self) -> list[str]:
        ending = self.abnormal or (f"exits with {self.exit}" if self.exit else "")
        printed = [f"  {line}" for line in self.stdout.splitlines()]
        return [
            *(["prints:", *printed] if printed else ["prints nothing"]),
            *filter(None, [ending]),
        ]


class Behaviour(NamedTuple):
    ending: Ending
    diagnostics: tuple[Diagnostic, ...]
    crash: str
    # None if no program ran.
    ran: Ran | None
    device: str
    build_record: Record
    run_record: Record | None

    @property
    def warned_at(self) -> frozenset[tuple[str, int]]:
        """Places, not words, so that a reworded warning is the same warning."""
        if self.ending != "builds":
            return frozenset()
        return frozenset((each.file, each.line) for each in self.diagnostics)

    @property
    def first_rejected_at(self) -> tuple[str, int] | None:
        """Only the first error, since compilers recover from it in their own ways."""
        return next(((each.file, each.line) for each in self.diagnostics if each.is_error), None)

    @property
    def records(self) -> list[Record]:
        return [self.build_record, *filter(None, [self.run_record])]

    @property
    def is_wrong(self) -> bool:
        return any(record.verdict in ("fail", "xfail") for record in self.records)

    def lines(self) -> list[str]:
        shown = [each for each in self.diagnostics if each.is_error or self.ending == "builds"]
        lines = [self.ending + (" with warnings" if self.warned_at else "")]
        lines += [f"  {each}" for each in filter(None, [self.crash, *shown[:_MAX_DIAGNOSTICS]])]
        lines += [f"  and {len(shown) - _MAX_DIAGNOSTICS} more"] * (len(shown) > _MAX_DIAGNOSTICS)
        return lines + (self.ran.lines() if self.ran else [])


def behaviours(results: Results) -> dict[tuple[str, str], Behaviour]:
    """By case and variant, for those whose build was observed."""
    stages: defaultdict[tuple[str, str], dict[str, Record]] = defaultdict(dict)
    for record in results.records:
        stages[record.case, record.variant][record.stage] = record
    found = {}
    family = results.header.family
    for key, records in stages.items():
        build, run = records.get("build"), records.get("run")
        if not build or not (built := build.observation) or built.trouble:
            continue
        how = crash(family, built)
        ending: Ending = "builds" if built.exit == 0 and built.program else "is rejected"
        said = FAMILIES[family].parse(built.output)
        seen = run.observation if run else None
        found[key] = Behaviour(
            ending="crashes the compiler" if how else ending,
            diagnostics=tuple(each for each in said if each.is_error or each.phase != "driver"),
            crash=how,
            ran=Ran(seen.stdout, seen.exit, seen.abnormal) if seen and not seen.trouble else None,
            device=(run.gpu if run else "") or device(results.header),
            build_record=build,
            run_record=run,
        )
    return found
