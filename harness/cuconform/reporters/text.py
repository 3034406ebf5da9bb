"""Results as plain text: one line, a failure in full, and the summary."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import get_args

from cuconform.execution.session import Outcome
from cuconform.families import FAMILIES
from cuconform.job import BuildOutcome, Job
from cuconform.judging.build import describe
from cuconform.observation import Observation
from cuconform.results.model import Header, Record, Verdict

_MAX_LINES = 30
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A program's output must not be able to move the cursor or recolour the terminal."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text)


def heading(header: Header) -> str:
    gpu = f"{header.gpu}, driver {header.driver}" if header.gpu else "no GPU"
    lines = [f"{header.name}: {header.compiler}; CUDA {header.cuda}; {header.arch}; {gpu}"]
    lines += [f"  with {name}={value}" for name, value in header.environment.items()]
    return printable("\n".join(lines))


def line(record: Record) -> str:
    batched = " (batched)" if record.observation and record.observation.batched else ""
    reason = f": {record.reasons[0]}" if record.reasons and not record.is_bad else ""
    return printable(f"{record.verdict:<11} {record.stage:<5} {record.label}{batched}{reason}")


def unjudged_error(outcome: Outcome) -> str:
    """The first error of a build that is only observed, which a draft's author needs to see."""
    job, record, _ = outcome
    if (record.stage, record.verdict) != ("build", "observed") or not record.observation:
        return ""
    said = FAMILIES[job.family].parse(record.observation.output)
    return next((printable(f"    {each}") for each in said if each.is_error), "")


def required_build(outcome: BuildOutcome | None) -> list[str]:
    if outcome is None:
        return ["nothing is promised"]
    lines = [f"error {describe(each)}" for each in outcome.errors] or ["it builds"]
    lines += [f"warning {describe(each)}" for each in outcome.warnings]
    lines += ["no other warning"] if outcome.no_other_warnings else []
    lines += [f"PTX with `{each}`" for each in outcome.ptx_has]
    return lines + [f"PTX without `{each}`" for each in outcome.ptx_lacks]


def as_it_ended(observation: Observation) -> str:
    ending = observation.abnormal or f"exit status {observation.exit}"
    return f"{observation.output.rstrip()}\n({ending})".lstrip("\n")


def details(outcome: Outcome) -> str:
    job, record, command = outcome
    lines = [f"- {reason}" for reason in record.reasons]
    if observation := record.observation:
        explain = _build_details if record.stage == "build" else _run_details
        lines += [] if observation.trouble else explain(job, observation)
    lines += ["To repeat it:", f"  {command}"] if command else []
    return printable("\n".join(f"    {each}" for each in lines))


def _build_details(job: Job, observation: Observation) -> list[str]:
    lines = ["Expected:", *(f"  {each}" for each in required_build(job.build))]
    lines += [f"Actual: exit status {observation.exit}", *_quoted(observation.output)]
    wanted = job.build.errors + job.build.warnings if job.build else ()
    said = FAMILIES[job.family].parse(observation.output)
    places = [(each.file, each.line) for each in wanted] + [(each.file, each.line) for each in said]
    shown = [_source_line(job, *place) for place in dict.fromkeys(places)]
    return lines + (["Source:", *list(filter(None, shown))[:5]] if any(shown) else [])


def _source_line(job: Job, file: str, number: int) -> str:
    text = job.recipe.files.get(file, b"").decode(errors="replace").split("\n")
    is_there = file in job.recipe.files and 0 < number <= len(text)
    return f"  {file}:{number}: {text[number - 1].strip()}" if is_there else ""


def _run_details(job: Job, observation: Observation) -> list[str]:
    expected = (job.run.stdout if job.run else "").splitlines()
    actual = [each[:200] for each in observation.stdout.splitlines()[: len(expected) + _MAX_LINES]]
    width = max(map(len, ["Expected", *expected]))
    lines = [f"  {'Expected':<{width}} | Actual"]
    pairs = list(zip_longest(expected, actual))
    for wanted, got in pairs:
        lines.append(f"{' ' if wanted == got else '!'} {wanted or '':<{width}} | {got or ''}")
    first_wrong = next((wanted for wanted, got in pairs if wanted != got), None)
    if first_wrong and (source := _printing_line(job, first_wrong)):
        lines += ["Source:", source]
    return lines + (["Standard error:", *_quoted(observation.stderr)] if observation.stderr else [])


def _printing_line(job: Job, output: str) -> str:
    """The line that prints `output`, found by the label with which that begins."""
    label = '"' + re.split(r"[:=]", output)[0]
    for unit in job.recipe.units:
        source = job.recipe.files.get(unit.file, b"").decode(errors="replace")
        for number, text in enumerate(source.split("\n"), 1):
            if re.search(re.escape(label) + '[":=]', text):
                return _source_line(job, unit.file, number)
    return ""


def _quoted(output: str) -> list[str]:
    lines = [each for each in output.splitlines() if each.strip()]
    more = [f"  ... and {len(lines) - _MAX_LINES} more lines"] if len(lines) > _MAX_LINES else []
    return [f"  {each[:400]}" for each in lines[:_MAX_LINES]] + more


def summary(name: str, records: Sequence[Record]) -> str:
    lines = [f"{name}: {len({record.case for record in records})} cases"]
    for stage in ("build", "run"):
        counts = Counter(record.verdict for record in records if record.stage == stage)
        shown = [f"{counts[each]} {each}" for each in get_args(Verdict) if counts[each]]
        lines += [f"  {stage + ':':<6} {', '.join(shown)}"] if shown else []
    runs = [record for record in records if record.stage == "run"]
    if skipped := [record for record in runs if record.verdict in ("not-run", "unsupported")]:
        lines.append(f"  {len(skipped)} of {len(runs)} programs did NOT run, and prove nothing:")
        causes = Counter(
            "the case does not apply" if record.verdict == "unsupported" else record.reasons[0]
            for record in skipped
        )
        lines += [f"    {count}: {cause}" for cause, count in causes.most_common()]
    bad = sorted((record for record in records if record.is_bad), key=lambda record: record.key)
    lines += [f"  {line(record)}" for record in bad[:_MAX_LINES]]
    lines += [f"  ... and {len(bad) - _MAX_LINES} more"] if len(bad) > _MAX_LINES else []
    return printable("\n".join(lines))
