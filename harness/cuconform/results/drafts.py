"""Drafts deviations from failures. Each lacks its reason, and is refused until it has one."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from cuconform.families.shared.diagnostics import crash_line
from cuconform.judging import compare, programs
from cuconform.judging.outcome import Built
from cuconform.judging.programs import Program
from cuconform.model.job import whole
from cuconform.model.observation import Diagnostic
from cuconform.model.results import Results

_BASE = "base"
_SPECIAL = re.compile(r"([.^$*+?{}\[\]\\|()])")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'|\d+")


class Draft(NamedTuple):
    # What its failures have in common.
    cause: str
    entry: dict[str, Any]


class Drafts(NamedTuple):
    # Those of one cause follow each other.
    drafts: list[Draft]
    # The failures that no deviation can record, each with the reason.
    unrecordable: list[str]


def of(results: Results) -> Drafts:
    header = results.header
    circumstances: dict[str, Any] = {"versions": ".".join(header.version.split(".")[:2])}
    found = Drafts([], [])
    shared: dict[bytes, Draft] = {}
    for (case, variant), program in sorted(programs.programs(results).items()):
        name, section = whole(variant)
        for cause, outcome in _outcomes(program, found.unrecordable):
            fails_alone = section and "rows" not in outcome.get("run", {})
            place = {"variants": [name or _BASE]}
            key = msgspec.json.encode([place, outcome, case if fails_alone else ""])
            entry = {"case": [], **place, **({"apart": []} if fails_alone else {})}
            draft = shared.setdefault(key, Draft(cause, entry | circumstances | outcome))
            draft.entry["case"] += [] if case in draft.entry["case"] else [case]
            draft.entry.get("apart", []).extend([section] if fails_alone else [])
    found.drafts.extend(sorted(shared.values(), key=lambda draft: draft.cause))
    untold = (each for each in results.records if each.verdict in ("error", "flaky"))
    found.unrecordable.extend(f"{each.label}: {each.reasons[0]}" for each in untold)
    return found


def _outcomes(program: Program, unrecordable: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    build, run, ran = program.build_record, program.run_record, program.ran
    if any("xpass" in (each.verdict, *each.rows.values()) for each in program.records):
        yield "a known deviation is gone", {"kind": "withdrawn"}
    if build.verdict == "fail":
        if program.built.ending == "is rejected" and not program.built.errors:
            unrecordable.append(f"{build.label}: {build.reasons[0]}")
        else:
            yield _of_build(program.built, build.reasons[0])
    if not run or not ran or run.verdict != "fail":
        return
    wrong = [name for name, verdict in run.rows.items() if verdict == "fail"]
    printed = {name: ran.rows[name][0] for name in wrong if len(ran.rows.get(name, ())) == 1}
    ends_early = bool(ran.abnormal or ran.exit)
    if not ends_early:
        printed |= {name: compare.MISSING for name in wrong if name not in ran.rows}
    is_unended = ran.stdout and not ran.stdout.endswith("\n")
    if (
        is_unended
        or any(not each.status for each in ran.findings or ())
        or (len(printed) < len(wrong) and not ends_early)
    ):
        unrecordable.append(f"{run.label}: {run.reasons[0]}")
        return
    if printed:
        yield f"wrong rows in {run.case}", {"run": {"rows": printed}}
    if (run.besides_rows or run.verdict) == "fail":
        ending = {"crash": _pattern(ran.abnormal)} if ran.abnormal else {"exit": ran.exit}
        cause = f"the program {ran.abnormal}" if ran.abnormal else "wrong output"
        yield cause, {"run": {"stdout": ran.stdout, **{k: v for k, v in ending.items() if v}}}


def _of_build(built: Built, reason: str) -> tuple[str, dict[str, Any]]:
    if built.crash:
        sign = compare.stable_part(crash_line(built.observation.output) or built.crash)
        return f"crash: {sign}", {"build": {"crash": _pattern(sign)}}
    if built.errors:
        first, *rest = _messages(built.errors)
        cause = _QUOTED.sub("...", compare.stable_part(built.errors[0].message))
        return f"error: {cause}", {
            "build": {"error": first, **({"follow-on": rest} if rest else {})}
        }
    warnings = _messages(built.warnings)
    cause = re.split(r" at \S+:\d|`", reason)[0]
    return cause, {"build": {"warning": warnings} if warnings else {"silent": True}}


def _messages(said: list[Diagnostic]) -> list[dict[str, str]]:
    patterns = (_pattern(compare.stable_part(each.message)) or "." for each in said)
    return [{"says": pattern} for pattern in dict.fromkeys(patterns)]


def _pattern(text: str) -> str:
    return _SPECIAL.sub(r"\\\1", text)
