"""Finds the fault to reproduce: a job, what is right for it, and what the toolchain does."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from cuconform.errors import UserError
from cuconform.execution import preflight
from cuconform.execution.runner import Runner
from cuconform.execution.session import Built, Session
from cuconform.execution.target import Target
from cuconform.families import FAMILIES
from cuconform.job import BuildOutcome, Job, RunOutcome, Stage, Wanted
from cuconform.judging.judge import judge, may_run
from cuconform.observation import Observation
from cuconform.reproducing.standalone import standalone
from cuconform.results.model import Header, Record, Results


class Fault(NamedTuple):
    # Standalone, and with what is right filled in.
    job: Job
    record: Record
    observation: Observation
    # Names the GPU on which a run was seen.
    header: Header

    @property
    def stage(self) -> Stage:
        return self.record.stage


class Witness:
    """One toolchain. Without a GPU, it takes runs from stored results of the same program."""

    def __init__(
        self, target: Target, stored: Sequence[Results], work: Path, timeout: float
    ) -> None:
        self.target = target
        self.session = Session(target.builder, Runner(target.runtime, timeout), work)
        mine = (target.header.family, target.header.version, target.header.cuda)
        self._stored = [
            r for r in stored if (r.header.family, r.header.version, r.header.cuda) == mine
        ]
        preflight.check(self.session, target.header)

    def job(self, variant: str) -> Job | None:
        jobs = (job for job in self.target.jobs if job.variant == variant and not job.unsupported)
        return next(jobs, None)

    def run(self, original: Job, built: Built) -> tuple[Observation, Header]:
        if observation := self.session.run(built).record.observation:
            return observation, self.target.header
        wanted = (original.case, "run", original.recipe.digest())
        for results in self._stored:
            for record in results.records:
                if (record.case, record.stage, record.digest) == wanted and record.observation:
                    return record.observation, results.header
        raise UserError(
            f"{original.label} builds with {self.target.header.name}, and there is no GPU to run "
            "it on. Give the results of a run on one with --results"
        )


def find(bad: Witness, good: Witness | None, variant: str | None, output: str | None) -> Fault:
    """`output` is the right output, for a case or file that promises none."""
    jobs = [
        job for job in bad.target.jobs if variant in (None, job.variant) and not job.unsupported
    ]
    if not jobs:
        reasons = [job.unsupported for job in bad.target.jobs if job.unsupported]
        raise UserError(reasons[0] if reasons else f"there is no variant `{variant}`")
    for original in sorted(jobs, key=lambda job: not (job.known_build or job.known_run)):
        job = standalone(original)
        if job.build is None:
            job = structs.replace(job, build=_right_build(good, original.variant))
        built = bad.session.build(job)
        if built.outcome.record.verdict == "error":
            raise UserError(built.outcome.record.reasons[0])
        if built.outcome.record.verdict == "fail":
            return Fault(job, built.outcome.record, built.observation, bad.target.header)
        if "run" in job.stages and may_run(built.observation):
            observation, header = bad.run(original, built)
            job = structs.replace(job, run=job.run or _right_run(good, original.variant, output))
            if (record := judge(job, "run", observation)).verdict == "fail":
                return Fault(job, record, observation, header)
    alike = f"; it does as {good.target.header.name} does" if good and not jobs[0].build else ""
    raise UserError(f"{bad.target.header.name} shows no fault with {jobs[0].case}{alike}")


def _built_by(good: Witness, variant: str) -> tuple[Job, Built]:
    if not (job := good.job(variant)):
        raise UserError(f"{good.target.header.name} cannot be tried on this")
    return job, good.session.build(standalone(job))


def _right_build(good: Witness | None, variant: str) -> BuildOutcome:
    if not good:
        return BuildOutcome()
    job, built = _built_by(good, variant)
    errors = [
        each for each in FAMILIES[job.family].parse(built.observation.output) if each.is_error
    ]
    located = [each for each in errors if each.line]
    if may_run(built.observation):
        return BuildOutcome()
    if not located:
        raise UserError(f"{good.target.header.name} neither builds it nor rejects a line of it")
    wanted = [Wanted("any error", (".",), ("front-end",), each.file, each.line) for each in located]
    return BuildOutcome(errors=tuple(wanted[:1]), follow_on=tuple(wanted[1:]))


def _right_run(good: Witness | None, variant: str, output: str | None) -> RunOutcome:
    if output is not None:
        return RunOutcome(output)
    if not good:
        raise UserError("it builds, so say what it ought to print, with --good or --right-output")
    observation, _ = good.run(*_built_by(good, variant))
    if observation.abnormal or observation.trouble:
        raise UserError(f"it does not run properly with {good.target.header.name} either")
    return RunOutcome(observation.stdout, observation.exit)
