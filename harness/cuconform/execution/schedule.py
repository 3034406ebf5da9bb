"""Runs a toolchain's jobs in parallel, with builds overlapping runs."""

import re
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from itertools import count
from typing import NamedTuple

from cuconform.execution import batch as batching
from cuconform.execution import preflight, together
from cuconform.execution.batch import Batch, BuiltBatch
from cuconform.execution.batchable import may_share_process
from cuconform.execution.order import Work, compiling_cost, paced
from cuconform.execution.session import Built, Session
from cuconform.execution.workers import Workers
from cuconform.judging.outcome import may_run
from cuconform.model.job import Job
from cuconform.model.results import Judged, unobserved
from cuconform.model.toolchain import Identity

_Task = Callable[[], "_Done"]
# The GPU reserves a kernel's stack for every thread that it can hold: gigabytes, if unoptimised.
_OUT_OF_MEMORY = re.compile("cudaErrorMemoryAllocation|CUDA_ERROR_OUT_OF_MEMORY")


class _Done(NamedTuple):
    outcomes: Sequence[Judged] = ()
    builds: Sequence[_Task] = ()
    runs: Sequence[_Task] = ()
    # Programs that wait for others to share a process with.
    waiting: Sequence[Built] = ()
    # Programs that must have the GPU to themselves.
    last_runs: Sequence[_Task] = ()
    toolchain_works: bool = False


class Schedule:
    def __init__(
        self, session: Session, identity: Identity, workers: int, run: bool, share: bool = False
    ) -> None:
        self._session = session
        self._identity = identity
        self._workers = workers
        self._runs = run
        self._shares = share and session.has_gpu
        self._numbers = count()
        # The batches as they were finally built, for a bundle to record.
        self.built_batches: list[Batch] = []

    def outcomes(
        self, batches: Sequence[Batch], jobs: Sequence[Job]
    ) -> Generator[Judged, None, None]:
        machine = self._session.runner.runtime.machine
        with closing(Workers[_Done](self._workers)) as workers:
            workers.builds.append(self._check_toolchain)
            for batch in sorted(batches, key=lambda batch: -len(batch.members)):
                workers.builds.append(partial(self._build_batch, batch))
            for job in paced(jobs, self._work):
                workers.builds.append(partial(self._build, job, self._shares))
            unreported: list[Judged] = []
            waiting: list[Built] = []
            last_runs: list[_Task] = []
            while workers.has_work:
                done = workers.next_result()
                workers.builds += done.builds
                workers.runs += done.runs
                unreported += done.outcomes
                waiting += done.waiting
                is_full = not together.has_room([built.judged.job for built in waiting])
                if is_full or (waiting and not workers.has_builds):
                    workers.runs.append(partial(self._run_together, waiting))
                    waiting = []
                last_runs += done.last_runs
                if last_runs and not workers.has_work:
                    workers.runs.append(last_runs.pop())
                # Builds start beside the first check, but nothing is run or reported before it.
                if done.toolchain_works:
                    workers.slots = machine.slots * len(machine.ordinals) or self._workers
                if workers.slots:
                    yield from unreported
                    unreported = []

    def _check_toolchain(self) -> _Done:
        preflight.check(self._session, self._identity, self._runs)
        return _Done(toolchain_works=True)

    def _work(self, job: Job) -> Work:
        if job.unsupported:
            return Work(0, 0)
        makes_program = "run" in job.stages
        compiling = compiling_cost(len(job.recipe.units), is_rejected=not makes_program)
        is_run = makes_program and self._runs and self._session.can_run(job)
        return Work(compiling, int(is_run and not (self._shares and may_share_process(job))))

    def _build(self, job: Job, share: bool) -> _Done:
        stages = job.stages if self._runs else job.stages[:1]
        if reason := job.unsupported:
            return _Done([unobserved(job, each, "unsupported", reason) for each in stages])
        built = self._session.build(job)
        if "run" not in stages:
            return _Done([built.judged])
        if job.exhaustive:
            return _Done([built.judged], last_runs=[partial(self._run_last, built)])
        if share and may_run(built.observation) and may_share_process(job):
            return _Done([built.judged], waiting=[built])
        return _Done([built.judged], runs=[partial(self._run, built)])

    def _run(self, built: Built) -> _Done:
        judged = self._session.run(built)
        seen = judged.record.observation
        if judged.record.is_bad and seen and _OUT_OF_MEMORY.search(seen.output):
            return _Done(last_runs=[partial(self._run_last, built)])
        return _Done([judged])

    def _run_last(self, built: Built) -> _Done:
        return _Done([self._session.run(built)])

    def _run_together(self, builds: Sequence[Built]) -> _Done:
        passes = together.run_separate(self._session, f"(process {next(self._numbers)})", builds)
        alone = [partial(self._run, built) for at, built in enumerate(builds) if at not in passes]
        return _Done(list(passes.values()), runs=alone)

    def _build_batch(self, batch: Batch) -> _Done:
        built = batching.build(self._session, batch)
        self.built_batches.append(built.batch)
        alone = self._redo(batch, kept=built.builds)
        outcomes = list(built.builds.values())
        if not self._runs:
            return _Done(outcomes, alone)
        if not self._session.has_gpu:
            return _Done(outcomes + [self._session.without_gpu(o.job) for o in outcomes], alone)
        return _Done(builds=alone, runs=[partial(self._run_batch, built)])

    def _run_batch(self, built: BuiltBatch) -> _Done:
        passes = batching.run(self._session, built)
        outcomes = [each for number in passes for each in (built.builds[number], passes[number])]
        return _Done(outcomes, self._redo(built.batch, kept=passes))

    def _redo(self, batch: Batch, kept: dict[int, Judged]) -> list[_Task]:
        left_out = (job for number, job in batch.members.items() if number not in kept)
        return [partial(self._build, job, False) for job in left_out]
