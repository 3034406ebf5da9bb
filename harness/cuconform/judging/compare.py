"""The one comparison: every way in which an outcome differs from a required one.

To compare two toolchains, `like_build` and `like_run` make one's outcome the requirement.
"""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from cuconform.judging.outcome import Built, Ran
from cuconform.model import floats
from cuconform.model.observation import Diagnostic
from cuconform.model.required import RequiredBuild, RequiredRun, Row, Wanted

Aspect = Literal[
    "ending",
    "missing error",
    "other error",
    "missing warning",
    "other warning",
    "ptx",
    "status",
    "output",
    "row",
    "sanitizer",
]

_BITS = {width: re.compile(f"0x[0-9a-f]{{{width // 4}}}") for width in (16, 32, 64)}
# Paths, temporary names, hashes and addresses, which differ from build to build.
_VARYING = re.compile(r"\S*(?:/|tmp|[0-9a-f]{6}|0x)\S*")
# In a deviation, the value of a row that is never printed.
MISSING = "missing"


class Difference(NamedTuple):
    aspect: Aspect
    text: str
    row: str = ""


def of_build(required: RequiredBuild, built: Built) -> list[Difference]:
    if required.crash:
        if built.crash and re.search(required.crash, f"{built.crash}\n{built.observation.output}"):
            return []
        return [Difference("ending", f"the compiler did not crash with `{required.crash}`")]
    if built.crash:
        return [Difference("ending", built.crash)]
    all_warnings = [each for each in built.diagnostics if not each.is_error]
    if required.warnings_instead and built.ending == "builds":
        return _missing("missing warning", required.warnings_instead, all_warnings)
    found = _of_rejection(required, built) if required.errors else _of_acceptance(required, built)
    forbidden = [
        each
        for each in all_warnings
        if any(matches(wanted, each) for wanted in required.forbidden_warnings)
    ]
    found += _unexpected("other warning", (), forbidden)
    found += _missing("missing warning", required.warnings, all_warnings)
    if required.no_other_warnings:
        found += _unexpected("other warning", required.warnings, built.warnings)
    return found


def _of_acceptance(required: RequiredBuild, built: Built) -> list[Difference]:
    seen = built.observation
    if built.errors:
        return _unexpected("ending", (), built.errors)
    if seen.exit != 0:
        cause = f"the compiler exited with status {seen.exit} and named no error"
        return [Difference("ending", cause)]
    if not seen.program:
        return [Difference("ending", "the compiler exited with status 0 but wrote no program")]
    ptx = seen.ptx or ""
    wrong = [f"the PTX lacks `{each}`" for each in required.ptx_has if not re.search(each, ptx)]
    wrong += [f"the PTX has `{each}`" for each in required.ptx_lacks if re.search(each, ptx)]
    return [Difference("ptx", each) for each in wrong]


def _of_rejection(required: RequiredBuild, built: Built) -> list[Difference]:
    if built.observation.exit == 0:
        return [Difference("ending", "the compiler accepted what it must reject")]
    found = _missing("missing error", required.errors, built.errors)
    return found + _unexpected("other error", required.errors + required.follow_on, built.errors)


def _missing(
    aspect: Aspect, required: Sequence[Wanted], said: Sequence[Diagnostic]
) -> list[Difference]:
    return [
        Difference(aspect, f"{aspect}: {describe(wanted)}")
        for wanted in required
        if not any(matches(wanted, each) for each in said)
    ]


def _unexpected(
    aspect: Aspect, allowed: Sequence[Wanted], said: Sequence[Diagnostic]
) -> list[Difference]:
    return [
        Difference(aspect, f"unexpected {each}")
        for each in said
        if not any(matches(one, each) for one in allowed)
    ]


def matches(wanted: Wanted, said: Diagnostic) -> bool:
    # Only the front end knows source lines.
    has_line = wanted.line and said.phase == "front-end"
    return (
        said.phase in wanted.phases
        and (not has_line or (wanted.file, wanted.line) in ((said.file, said.line), *said.also_at))
        and (not wanted.naming or _names(said.message, wanted.naming))
        and any(re.search(wording, said.message) for wording in wanted.wordings)
    )


def _names(message: str, name: str) -> bool:
    """The whole name, so that `v` is not found in `variable`; plain or within a mangled one."""
    escaped = re.escape(name)
    return bool(re.search(rf"(?<!\w){escaped}(?!\w)|_Z\w*{len(name)}{escaped}", message))


def describe(wanted: Wanted) -> str:
    naming = f" naming {wanted.naming}" if wanted.naming else ""
    phases = "any phase" if "driver" in wanted.phases and "unknown" in wanted.phases else ""
    place = f" at {wanted.file}:{wanted.line}" if wanted.line else ""
    unknown = "" if wanted.wordings else " (the catalogue has no wording for this family)"
    return f"{wanted.name}{naming} from {phases or ' or '.join(wanted.phases)}{place}{unknown}"


def of_run(required: RequiredRun, ran: Ran) -> list[Difference]:
    found = [Difference("status", each) for each in filter(None, [_of_status(required, ran)])]
    found += [Difference("output", each) for each in filter(None, [_of_output(required, ran)])]
    for name, row in required.rows.items():
        if wrong := of_row(row, ran.rows.get(name, [])):
            found.append(Difference("row", f"row {name} {wrong}", name))
    # Only the API errors that the case's own output names are allowed.
    named = (
        [required.stdout, *(row.value for row in required.rows.values())] if ran.findings else []
    )
    named += [word for words in required.alternatives.values() for word in words]
    allowed = set(re.findall(r"\w+", " ".join(named)))
    return found + [
        Difference("sanitizer", f"compute-sanitizer: {each.text}")
        for each in ran.findings or ()
        if each.status not in allowed
    ]


def _of_status(required: RequiredRun, ran: Ran) -> str:
    if required.crash:
        as_recorded = re.search(required.crash, ran.abnormal)
        return "" if as_recorded else f"the program did not crash with `{required.crash}`"
    if ran.abnormal:
        return f"the program {ran.abnormal}"
    if ran.exit != required.exit:
        return f"the program exited with status {ran.exit}, not {required.exit}"
    return ""


def _of_output(required: RequiredRun, ran: Ran) -> str:
    pairs = zip_longest(required.stdout.splitlines(True), ran.stdout.splitlines(True))
    for number, (wanted, got) in enumerate(pairs, 1):
        label = (wanted or "").partition(": ")[0]
        others = [f"{label}: {each}\n" for each in required.alternatives.get(label, ())]
        if got not in [wanted, *others]:
            return f"output line {number} is {_shown(got)}, not {_shown(wanted)}"
    return ""


def _shown(line: str | None) -> str:
    if line is None:
        return "absent"
    return repr(line[:200].removesuffix("\n")) + ("" if line.endswith("\n") else " (unended)")


def of_known_row(known: Row, printed: Sequence[str]) -> str:
    """A deviation has `?` for a value that the defect takes from stale memory."""
    if known.value == MISSING and not printed:
        return ""
    wanted, got = known.value.split(), " ".join(printed).split()
    if "?" in wanted and len(wanted) == len(got):
        known = Row(" ".join(b if a == "?" else a for a, b in zip(wanted, got, strict=True)))
    return of_row(known, printed)


def of_row(required: Row, printed: Sequence[str]) -> str:
    if len(printed) != 1:
        return f"is printed {len(printed)} times" if printed else "is missing"
    wanted, got = required.value.split(), printed[0].split()
    if wanted == got and not required.type:
        return ""
    if len(wanted) != len(got) or (len(got) == 1 and not required.type):
        return f"is {printed[0][:200]!r}, not {required.value[:200]!r}"
    if not required.type:
        at = next(at for at, pair in enumerate(zip(wanted, got, strict=True)) if pair[0] != pair[1])
        return f"has {got[at]} as value {at + 1}, not {wanted[at]}"
    form = floats.FORMATS[required.type]
    for at, ranges in enumerate(floats.accepted(required)):
        if not _BITS[form.width].fullmatch(got[at]):
            return f"has {got[at]!r} as value {at + 1}, which is not the bits of a {required.type}"
        bits = int(got[at], 16)
        if not any(low <= bits <= high for low, high in ranges):
            right = form.parse(wanted[at])
            shown = [f"{form.text(each)} ({form.number(each):.17g})" for each in (bits, right)]
            return f"has {shown[0]} as value {at + 1}, not {shown[1]}{tolerance(required, at)}"
    return ""


def tolerance(row: Row, at: int | None = None) -> str:
    bounds = row.ulps if at is None or len(row.ulps) < 2 else row.ulps[at : at + 1]
    allowed = [f"{max(bounds)} ulp"] if any(bounds) else []
    allowed += [f"{row.absolute:.3g}"] if row.absolute else []
    return f" within {' or '.join(allowed)}" if allowed else ""


def stable_part(message: str) -> str:
    """The longest stretch of a message that another build of the same source would repeat."""
    return max(_VARYING.split(message), key=len).strip()


def _like(said: Diagnostic) -> Wanted:
    """By its place, so that a rewording is the same diagnostic; by its words if it has none."""
    words = "." if said.line else re.escape(stable_part(said.message))
    return Wanted("a diagnostic", (words,), (said.phase,), said.file, said.line)


def like_build(built: Built) -> RequiredBuild:
    """Only the first error counts, since compilers recover from it in their own ways."""
    if built.crash:
        return RequiredBuild(crash=".")
    if built.ending == "builds":
        return RequiredBuild(warnings=tuple(map(_like, built.warnings)), no_other_warnings=True)
    phases = ("driver", "front-end", "ptxas", "device-link", "host-link", "unknown")
    errors = tuple(map(_like, built.errors[:1]))
    return RequiredBuild(errors=errors, follow_on=(Wanted("any error", (".",), phases),))


def like_run(ran: Ran) -> RequiredRun:
    rows = {name: Row(values[0]) for name, values in ran.rows.items()}
    return RequiredRun(ran.stdout, ran.exit, re.escape(ran.abnormal), rows)


def between_builds(old: Built, new: Built) -> list[Difference]:
    if old.ending != new.ending:
        return [Difference("ending", f"it {new.ending}, where it {old.ending}")]
    if old.ending == "is rejected":
        # Each must have the other's first error; the rest may follow in any order.
        both = [(like_build(one), other) for one, other in [(old, new), (new, old)] if one.errors]
        return [each for required, seen in both for each in of_build(required, seen)][:1]
    return of_build(like_build(old), new)


def between_runs(old: Ran, new: Ran) -> list[Difference]:
    found = of_run(like_run(old), new._replace(findings=()))
    found += [Difference("row", f"row {name} is new", name) for name in new.rows.keys() - old.rows]
    if old.findings is None or new.findings is None:
        return found
    reports = [{stable_part(each.text) for each in side} for side in (old.findings, new.findings)]
    changed = sorted(reports[0] ^ reports[1])
    return found + [Difference("sanitizer", f"compute-sanitizer: {each}") for each in changed]
