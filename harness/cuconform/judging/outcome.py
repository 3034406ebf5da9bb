"""What a toolchain did with one program, apart from any verdict."""

import re
from collections.abc import Container
from typing import Literal, NamedTuple

from cuconform.families import FAMILIES
from cuconform.families.shared.diagnostics import crash_line
from cuconform.model.observation import Diagnostic, Observation

Ending = Literal["builds", "is rejected", "crashes the compiler"]

_MAX_DIAGNOSTICS = 8
_SUMMARY = re.compile(r"(?:ERROR|RACECHECK) SUMMARY: (\d+) (?:errors?$|hazards? displayed)")
_API_ERROR = re.compile(r"Program hit (\w+) \(error \d+\)")
# The sanitizer's own words for how the program ended, which is judged by itself.
SANITIZED_CRASH = "process didn't terminate successfully"
NO_CALL_SEEN = "Target application terminated before first instrumented API call"
_ENDINGS = re.compile(
    rf"(?:Error: )?{SANITIZED_CRASH}|Target application returned an error|{NO_CALL_SEEN}"
)


class Built(NamedTuple):
    crash: str
    diagnostics: tuple[Diagnostic, ...]
    observation: Observation

    @property
    def ending(self) -> Ending:
        if self.crash:
            return "crashes the compiler"
        made = self.observation.exit == 0 and self.observation.program and not self.errors
        return "builds" if made else "is rejected"

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.is_error]

    @property
    def warnings(self) -> list[Diagnostic]:
        """A driver's warnings are about the command line, not the source."""
        return [each for each in self.diagnostics if not each.is_error and each.phase != "driver"]

    def lines(self) -> list[str]:
        builds = self.ending == "builds"
        shown = self.warnings if builds else self.errors
        lines = [self.ending + (" with warnings" if builds and shown else "")]
        lines += [f"  {each}" for each in filter(None, [self.crash, *shown[:_MAX_DIAGNOSTICS]])]
        lines += [f"  and {len(shown) - _MAX_DIAGNOSTICS} more"] * (len(shown) > _MAX_DIAGNOSTICS)
        return lines


class Finding(NamedTuple):
    """One report of compute-sanitizer."""

    text: str
    # The status that an API call returned, if that is all it is about.
    status: str = ""


class Ran(NamedTuple):
    # All that it printed besides its rows.
    stdout: str
    exit: int
    abnormal: str
    # Each row's values; more than one if it was printed twice.
    rows: dict[str, list[str]]
    # None if the sanitizer did not watch.
    findings: tuple[Finding, ...] | None

    def lines(self) -> list[str]:
        ending = self.abnormal or (f"exits with {self.exit}" if self.exit else "")
        printed = [f"  {line}" for line in self.stdout.splitlines()]
        nothing = f"prints {len(self.rows)} rows" if self.rows else "prints nothing"
        return [
            *(["prints:", *printed] if printed else [nothing]),
            *filter(None, [ending]),
            *(f"compute-sanitizer: {each.text}" for each in self.findings or ()),
        ]


def may_run(built: Observation) -> bool:
    is_sound = not (built.abnormal or built.trouble or crash_line(built.output))
    return is_sound and built.exit == 0 and built.program


def built(family: str, observation: Observation) -> Built:
    said = tuple(FAMILIES[family].parse(observation.output))
    return Built(_crash(family, observation), said, observation)


def _crash(family: str, observation: Observation) -> str:
    """How the compiler broke down, as opposed to rejecting the source."""
    if observation.abnormal:
        return f"the compiler {observation.abnormal}"
    if line := crash_line(observation.output):
        return f"the compiler crashed: {line}"
    if observation.exit not in (0, *FAMILIES[family].rejection_exits):
        return f"the compiler crashed: it exited with status {observation.exit}"
    return ""


def ran(observation: Observation, row_names: Container[str] = ()) -> Ran:
    rest = observation.stdout
    rows: dict[str, list[str]] = {}
    if row_names:
        *lines, unended = observation.stdout.split("\n")
        others = []
        for line in lines:
            name, colon, value = line.partition(":")
            if colon and name in row_names:
                rows.setdefault(name, []).append(" ".join(value.split()))
            else:
                others.append(f"{line}\n")
        rest = "".join(others) + unended
    log = observation.sanitizer
    findings = None if log is None else _findings(log, bool(observation.abnormal))
    return Ran(rest, observation.exit, observation.abnormal, rows, findings)


def _findings(log: str, has_crashed: bool) -> tuple[Finding, ...]:
    # Details of a report are indented below its first line.
    reports = re.findall(r"^========= (?!COMPUTE-SANITIZER$)(\S.*)$", log, re.MULTILINE)
    counts = [int(found[1]) for report in reports if (found := _SUMMARY.match(report))]
    findings = [
        Finding(report, call[1] if (call := _API_ERROR.match(report)) else "")
        for report in reports
        if not _SUMMARY.match(report) and not _ENDINGS.match(report)
    ]
    # A program that makes no CUDA call gets no summary.
    may_lack_summary = has_crashed or reports == [NO_CALL_SEEN]
    is_whole = counts == [len(findings)] or (may_lack_summary and not counts)
    if not is_whole and all(each.status for each in findings):
        findings.append(Finding("its summary is missing, or counts errors that it did not show"))
    return tuple(findings)
