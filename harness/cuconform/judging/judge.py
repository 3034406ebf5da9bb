"""From a job and an observation to a verdict."""

from collections.abc import Sequence

from msgspec import structs

from cuconform.judging import compare, outcome
from cuconform.judging.compare import Difference
from cuconform.model.job import Job, Stage, is_under
from cuconform.model.observation import Observation
from cuconform.model.required import RequiredRun
from cuconform.model.results import Record, Verdict, unobserved, worst

_MAX_REASONS = 10
_UNDIAGNOSED = "it accepts this invalid program, for which no document promises a diagnostic"
_UNPROMISED = "no document promises this value"

_Finding = tuple[Verdict, list[str]]


def judge(
    job: Job,
    stage: Stage,
    observation: Observation,
    seconds: float | None = None,
    others: Sequence[Observation] = (),
) -> Record:
    """`others` are what repetitions gave. A verdict that does not hold in all is `flaky`."""
    distinct = list(dict.fromkeys([observation, *others]))
    tries = [_judge_once(job, stage, each) for each in distinct]
    # The worst try is the one to show.
    verdict = worst(each.verdict for each in tries)
    shown = next(each for each in tries if each.verdict == verdict)
    others = [each for each in distinct if each != shown.observation]
    record = structs.replace(shown, seconds=seconds and round(seconds, 3), others=tuple(others))
    return _with_instability(record, tries) if others and verdict != "error" else record


def _with_instability(record: Record, tries: Sequence[Record]) -> Record:
    rows = dict(record.rows)
    rows |= {name: "flaky" for name in rows if len({each.rows[name] for each in tries}) > 1}
    rests = {each.besides_rows or each.verdict for each in tries}
    if len(rests) == 1 and "flaky" not in rows.values():
        return record
    seen = " and ".join(sorted({each.verdict for each in tries}))
    return structs.replace(
        record,
        verdict="flaky",
        reasons=(f"it is unstable: repetitions gave {seen}", *record.reasons),
        rows=rows,
        besides_rows=rests.pop() if len(rests) == 1 else None,
    )


def _judge_once(job: Job, stage: Stage, observation: Observation) -> Record:
    if observation.trouble:
        untold = unobserved(job, stage, "error", observation.trouble).record
        return structs.replace(untold, observation=observation)
    rows: dict[str, _Finding] = {}
    if stage == "build":
        rest = _of_build(job, observation)
    elif job.run is None:
        rest = "observed", []
    else:
        rest, rows = _of_run(job, job.run, observation)
    verdicts = {name: finding[0] for name, finding in rows.items()}
    verdict = worst([rest[0], *verdicts.values()])
    reasons = (why for found, whys in [rest, *rows.values()] if found == verdict for why in whys)
    if stage == "run":
        verdicts |= dict.fromkeys(job.unsupported_rows, "unsupported")
    return Record(
        case=job.case,
        variant=job.variant,
        stage=stage,
        verdict=verdict,
        reasons=tuple(dict.fromkeys(reasons))[:_MAX_REASONS],
        digest=job.digest,
        stamp=job.stamp,
        rules=job.rules if stage == "build" else (),
        rows=verdicts,
        row_reasons={name: "; ".join(whys) for name, (_, whys) in rows.items() if whys},
        besides_rows=rest[0] if rest[0] != verdict else None,
        observation=observation,
    )


def _of_build(job: Job, observation: Observation) -> _Finding:
    built = outcome.built(job.family, observation)
    if job.build is None:
        return "observed", list(filter(None, [built.crash]))
    wrong = _texts(compare.of_build(job.build, built))
    is_free = job.build.may_accept and built.ending == "builds"
    if known := job.known_build:
        unlike = _texts(compare.of_build(known.outcome, built))
        return _with_deviation([] if is_free and unlike else wrong, unlike, known.reason)
    if is_free:
        return "observed", [_UNDIAGNOSED]
    return "fail" if wrong else "pass", wrong


def _of_run(
    job: Job, required: RequiredRun, observation: Observation
) -> tuple[_Finding, dict[str, _Finding]]:
    ran = outcome.ran(observation, required.rows)
    found = compare.of_run(required, ran)
    wrong = [each.text for each in found if not each.row]
    rest: _Finding = "fail" if wrong else "pass", wrong
    if known := job.known_run:
        rest = _with_deviation(wrong, _texts(compare.of_run(known.outcome, ran)), known.reason)
    ends_early = rest[0] == "xfail" and any(each.aspect == "status" for each in found)
    wrong_rows = {each.row: [each.text] for each in found if each.row}
    rows: dict[str, _Finding] = {}
    for name in required.rows:
        wrong = wrong_rows.get(name, [])
        if known_row := job.known_rows.get(name):
            unlike = compare.of_known_row(known_row.outcome, ran.rows.get(name, []))
            reason = f"row {name}: {known_row.reason}"
            rows[name] = _with_deviation(wrong, [unlike] if unlike else [], reason)
        elif ends_early and name not in ran.rows:
            rows[name] = rest
        else:
            rows[name] = "fail" if wrong else "pass", wrong
        is_optional = any(is_under(name, each) for each in required.optional)
        if is_optional and rows[name][0] == "fail" and len(ran.rows.get(name, [])) == 1:
            rows[name] = "observed", [*wrong, _UNPROMISED]
    return rest, rows


def _texts(differences: Sequence[Difference]) -> list[str]:
    return [each.text for each in differences]


def _with_deviation(wrong: list[str], unlike: list[str], reason: str) -> _Finding:
    if not wrong:
        return "xpass", [f"the case holds, so this deviation is gone: {reason}"]
    if not unlike:
        return "xfail", [reason]
    return "fail", [*wrong, f"nor is this the known deviation: {unlike[0]}"]
