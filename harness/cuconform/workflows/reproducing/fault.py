"""Finds the fault to reproduce: a job, what is right for it, and what the toolchain does."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec import structs

from cuconform.corpus.plan import Planner, plan
from cuconform.execution.session import Built
from cuconform.execution.target import Target
from cuconform.families.shared.diagnostics import MISSING_FILE
from cuconform.judging import compare, outcome
from cuconform.judging.judge import judge
from cuconform.model.job import Job, Stage, is_under, whole
from cuconform.model.observation import Observation
from cuconform.model.required import RequiredBuild, RequiredRun
from cuconform.model.results import Header, Record
from cuconform.results.groups import obstacle_to_build, obstacle_to_run
from cuconform.support.errors import UserError
from cuconform.workflows.reproducing.standalone import standalone
from cuconform.workflows.reproducing.witness import Witness


class Question(NamedTuple):
    variant: str | None = None
    row: str = ""
    # For a case or a file that promises nothing: what it ought to print, or that it ought to build.
    output: str | None = None
    is_valid: bool = False

    def among(self, rows: Iterable[str]) -> list[str]:
        """The rows that are asked about: one, those of a section, or all."""
        return [name for name in rows if not self.row or is_under(name, self.row)]


class Fault(NamedTuple):
    # Standalone, and with what is right filled in.
    job: Job
    record: Record
    observation: Observation
    # Names the GPU on which a run was seen.
    header: Header
    # The one row that counts, if the program prints rows.
    row: str = ""
    # The row was seen to be wrong in its whole program, but there was no GPU to run it cut out.
    is_untried: bool = False

    @property
    def stage(self) -> Stage:
        return self.record.stage


def find(
    bad: Witness, good: Witness | None, question: Question, is_accepted: Callable[[Job], bool]
) -> Fault:
    """`is_accepted` says whether some other toolchain builds the files."""
    for original in _candidates(bad, question):
        job = standalone(original)
        is_open = job.build is None
        if is_open:
            job = structs.replace(job, build=_right_build(good, original.variant))
        built = bad.session.build(job)
        record = built.judged.record
        if record.verdict == "error":
            raise UserError(record.reasons[0])
        if record.verdict == "fail":
            if (
                is_open
                and job.build
                and job.build.errors
                and outcome.built(job.family, built.observation).ending == "is rejected"
            ):
                raise UserError(
                    "no toolchain accepts it, and they only differ on where it is wrong"
                )
            if is_open:
                _require_grounds(
                    built,
                    bad,
                    bool(good) or question.is_valid or question.output is not None,
                    is_accepted,
                )
            return _narrowest(
                Fault(job, record, built.observation, bad.target.header), original, bad
            )
        if "run" in job.stages and outcome.may_run(built.observation):
            observation, header = bad.run(original, built)
            if not job.run:
                if cause := obstacle_to_run(observation):
                    raise UserError(f"{bad.name} did not get as far as the code: {cause}")
                right = _right_run(good, original.variant, question.output, observation.stdout)
                job = structs.replace(job, run=right)
            record = judge(job, "run", observation)
            wrong = question.among(name for name in record.rows if record.rows[name] == "fail")
            if rows := [name for name in wrong if f"\n{name}:" in f"\n{observation.stdout}"]:
                return _of_row(rows[0], original, observation, header, bad)
            if record.verdict == "fail" and (not question.row or wrong):
                return Fault(job, record, observation, header)
    alike = f"; it does as {good.name} does" if good and is_open else ""
    hint = _hint_of_modes(original, bad.target)
    raise UserError(
        f"{bad.name} shows no fault with {question.row or original.case}{alike or hint}"
    )


def _hint_of_modes(job: Job, target: Target) -> str:
    listed = target.suite.expectations.of_case(job.case)
    own = (each.deviation for each in listed if each.family == job.family)
    others = [each.mode for each in own if job.recipe.options.modes.isdisjoint(each.mode)]
    modes = sorted({mode for each in others for mode in each})
    return f"; it has a known deviation with --mode {' or '.join(modes)}" if modes else ""


def _candidates(bad: Witness, question: Question) -> list[Job]:
    """Those with a known deviation first."""
    named = [
        j for j in bad.target.jobs if question.variant in (None, j.variant, whole(j.variant)[0])
    ]
    if not (named := [job for job in named if not question.row or question.among(job.rows)]):
        what = f"row `{question.row}`" if question.row else f"variant `{question.variant}`"
        raise UserError(f"there is no {what}")
    if all(job.unsupported for job in named):
        raise UserError(named[0].unsupported)
    jobs = [job for job in named if not job.unsupported]
    return sorted(jobs, key=lambda job: not (job.known_build or job.known_run or job.known_rows))


def _require_grounds(
    built: Built, bad: Witness, is_valid: bool, is_accepted: Callable[[Job], bool]
) -> None:
    """A crash is a fault whatever the source; a rejection is one only if the source is right."""
    job = built.judged.job
    seen = outcome.built(job.family, built.observation)
    if seen.ending != "is rejected":
        return
    first = seen.errors[0] if seen.errors else None
    if cause := obstacle_to_build(seen):
        raise UserError(f"{bad.name} did not get as far as the code: {cause}")
    if not is_valid and not is_accepted(job):
        raise UserError(
            f"{bad.name} rejects it, and nothing shows that to be wrong: {first or 'no error'}\n"
            "Name a toolchain that accepts it with --good, or say with --valid that it is right"
        )


def _sections(original: Job, bad: Witness) -> Iterator[Job]:
    if original.rows and not whole(original.variant)[1]:
        split = structs.replace(bad.target.header, split_rows=True)
        for job in plan(bad.target.cases, split, bad.target.suite.expectations):
            if whole(job.variant)[0] == original.variant and set(job.rows) & set(original.rows):
                yield job


def _narrowest(fault: Fault, original: Job, bad: Witness) -> Fault:
    """The first section of rows that fails to build by itself, or else the whole."""
    for job in map(standalone, _sections(original, bad)):
        built = bad.session.build(job)
        if built.judged.record.verdict == "fail":
            return fault._replace(
                job=job, record=built.judged.record, observation=built.observation
            )
    return fault


def _of_row(
    row: str, original: Job, observation: Observation, header: Header, bad: Witness
) -> Fault:
    """Cut down to the row, if a GPU is here to show that it is then still wrong."""
    target = bad.target
    (case,), name = target.cases, whole(original.variant)[0]
    variant = next(each for each in case.variants if each.name == name)
    cut = standalone(
        Planner(case, variant, target.header, target.suite.expectations).job("", [row])
    )
    if seen := bad.session.run(bad.session.build(cut)).record.observation:
        fault = focused(cut, row, seen, header)
        if fault.record.verdict == "fail":
            return fault
    is_untried = not seen and not bad.session.can_run(cut)
    return focused(cut if is_untried else standalone(original), row, observation, header)._replace(
        is_untried=is_untried
    )


def focused(job: Job, row: str, observation: Observation, header: Header) -> Fault:
    assert job.run
    job = structs.replace(job, run=RequiredRun("", job.run.exit, rows={row: job.run.rows[row]}))
    lines = [line for line in observation.stdout.splitlines(True) if line.startswith(f"{row}:")]
    observation = structs.replace(observation, stdout="".join(lines))
    return Fault(job, judge(job, "run", observation), observation, header, row)


def _built_by(good: Witness, variant: str) -> tuple[Job, Built]:
    if not (job := good.job(variant)):
        raise UserError(f"{good.name} cannot be tried on this: {good.target.jobs[0].unsupported}")
    return job, good.session.build(standalone(job))


def _right_build(good: Witness | None, variant: str) -> RequiredBuild:
    if not good:
        return RequiredBuild()
    job, built = _built_by(good, variant)
    seen = outcome.built(job.family, built.observation)
    if seen.ending == "builds":
        return RequiredBuild()
    if (
        seen.crash
        or not any(each.line for each in seen.errors[:1])
        or MISSING_FILE.search(seen.errors[0].message)
    ):
        raise UserError(f"{good.name} neither builds it nor rejects a line of it")
    return compare.like_build(seen)


def _right_run(good: Witness | None, variant: str, output: str | None, printed: str) -> RequiredRun:
    if output is not None:
        # Editors add and drop a file's last line break.
        is_same = output.removesuffix("\n") == printed.removesuffix("\n")
        return RequiredRun(printed if is_same else output)
    if not good:
        raise UserError("it builds, so say what it ought to print, with --good or --right-output")
    job, built = _built_by(good, variant)
    observation, again = (good.run(job, built)[0] for _ in range(2))
    if observation.abnormal or obstacle_to_run(observation):
        raise UserError(f"it does not run properly with {good.name} either")
    if compare.between_runs(outcome.ran(observation), outcome.ran(again)):
        raise UserError(
            f"what it prints varies with {good.name} too, so a difference shows no fault; "
            "leave out times, addresses and the like"
        )
    return compare.like_run(outcome.ran(observation))
