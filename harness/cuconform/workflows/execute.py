"""Builds and runs targets, keeping each result as it arrives."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from cuconform.execution import batch as batching
from cuconform.execution.bundle import Packer, Recorder, Replayer
from cuconform.execution.runner import Runner
from cuconform.execution.schedule import Schedule
from cuconform.execution.session import Session
from cuconform.execution.target import Target
from cuconform.model.results import Header, Judged, Results
from cuconform.model.toolchain import Identity
from cuconform.results import configurations, overlay, store
from cuconform.results.output import Output
from cuconform.support.errors import UserError
from cuconform.workflows import rerunning
from cuconform.workflows.targets import DEFAULT_TIMEOUT

DEFAULT_WORKERS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
# Given a header, notes and the number of results, gives a function that takes each result.
Follow = Callable[[Header, Sequence[str], int], AbstractContextManager[Callable[[Judged], None]]]


class Settings(NamedTuple):
    output: Path
    follow: Follow
    workers: int = DEFAULT_WORKERS
    timeout: float = DEFAULT_TIMEOUT
    batch: bool = False
    repeat: int = 1
    build_only: bool = False
    # For --rerun-failed.
    rerun: rerunning.Failing | None = None


class Executed(NamedTuple):
    name: str
    target: Target
    # What was done now, without what stands from an earlier run. None if nothing could be judged.
    results: Results | None
    path: Path | None = None
    trouble: str = ""
    batches: Sequence[batching.Batch] = ()


def execute_all(
    targets: Sequence[Target], settings: Settings, then: Callable[[Executed], None] = lambda _: None
) -> list[Executed]:
    """A toolchain that cannot work does not stop the others. `then` follows each."""
    headers = [target.header for target in targets]
    titles = [header.title for header in headers]
    done = []
    for name, target in zip(configurations.names(headers), targets, strict=True):
        try:
            done.append(_execute(name, target, settings, titles.count(target.header.title) > 1))
        except UserError as error:
            done.append(Executed(name, target, None, trouble=str(error)))
        then(done[-1])
    return done


def _execute(name: str, target: Target, settings: Settings, in_full: bool) -> Executed:
    runs = not settings.build_only
    header = structs.replace(target.header, build_only=not runs)
    output = Output(settings.output, header, in_full)
    jobs, notes, rerun = target.jobs, target.notes, None
    if settings.rerun:
        if not (earlier := output.earlier()):
            raise UserError(f"--rerun-failed: {settings.output} holds no results of {name}")
        before = store.read(earlier)
        header = structs.replace(header, narrowed=header.narrowed or before.header.narrowed)
        rerun = rerunning.plan(before, header, jobs, settings.rerun, settings.repeat)
        jobs, notes = rerun.jobs, [*notes, *rerun.notes]
    if target.batched and settings.repeat > 1:
        raise UserError("--repeat needs a bundle built without --batch")
    runner = Runner(target.runtime, settings.timeout)
    shares = settings.batch or target.batched
    session = Session(target.builder, runner, output.work, settings.repeat, hurry=shares)
    schedule = Schedule(session, header, settings.workers, runs, shares)
    if isinstance(target.builder, Replayer):
        batches, alone = target.builder.batches(jobs)
    else:
        batches, alone = batching.form(jobs) if shares else ([], list(jobs))
    total = sum(len(job.stages) if runs else 1 for job in jobs)
    with output.journal(keep_earlier=bool(rerun)) as journal:
        outcomes = schedule.outcomes(batches, alone)
        with settings.follow(header, notes, total) as show, closing(outcomes):
            for judged in outcomes:
                journal.add(judged.record)
                show(judged)
        # A program that never touches the GPU would not notice its going.
        if runs and header.gpu and not runner.lost and runner.check_gpu():
            raise UserError(f"{name}: {runner.lost}; its results are incomplete")
        results = Results(header, journal.results.records)
        if rerun:
            whole = overlay.overlaid(header, rerun.standing, results.records, rerun.covered)
            journal.results = whole
            # With nothing to run, all that speaks for the compiler is the earlier results.
            missing = 0 if jobs else whole.header.missing
            results.header = structs.replace(header, narrowed=True, missing=missing)
    with suppress(OSError):
        output.work.rmdir()
    return Executed(name, target, results, output.path, batches=schedule.built_batches)


def pack(
    targets: Sequence[Target],
    settings: Settings,
    scratch: Path,
    bundle: Path,
    then: Callable[[Executed], None] = lambda _: None,
) -> list[Executed]:
    """Writes no bundle unless every toolchain works."""
    packer = Packer(scratch / "bundle", targets[0].header, settings.batch)
    packer.add_suite(targets[0].suite, targets[0].cases)
    recording, parts = [], []
    for target in targets:
        assert target.toolchain
        fields = {name: getattr(target.header, name) for name in Identity.__struct_fields__}
        runtime = target.toolchain.installation.runtime
        parts.append(packer.add_part(Identity(**fields), target.jobs, target.suite, runtime))
        parts[-1].tools = target.header.tools
        recording.append(target._replace(builder=Recorder(target.builder, packer, parts[-1])))
    done = execute_all(recording, settings._replace(build_only=True), then)
    for part, each in zip(parts, done, strict=True):
        for built in each.batches:
            part.batches[built.job.label] = {at: job.label for at, job in built.members.items()}
    if all(each.results for each in done):
        packer.write(bundle)
    return done
