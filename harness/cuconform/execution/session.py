"""The two stages of one job. The command line and CTest both come through here."""

import os
import re
import shlex
import shutil
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from cuconform.execution.batchable import needs_one_queue
from cuconform.execution.builder import Builder, Products
from cuconform.execution.runner import Runner, program_command
from cuconform.judging.judge import judge
from cuconform.judging.outcome import may_run
from cuconform.model.job import Job
from cuconform.model.observation import Observation
from cuconform.model.results import NOT_BUILT, Judged, Record, unobserved
from cuconform.support.files import write_files

_QUEUES = "CUDA_DEVICE_MAX_CONNECTIONS"


class Built(NamedTuple):
    judged: Judged
    observation: Observation
    products: Products


class Session:
    def __init__(
        self, builder: Builder, runner: Runner, work: Path, repeat: int = 1, hurry: bool = False
    ) -> None:
        self.builder = builder
        self.runner = runner
        self._work = work.absolute()
        self._repeat = repeat
        self._hurry = hurry and _QUEUES not in os.environ | runner.runtime.environment

    @property
    def has_gpu(self) -> bool:
        return bool(self.runner.runtime.machine.ordinals)

    def can_run(self, job: Job) -> bool:
        return self.has_gpu or not job.needs_gpu

    def build(self, job: Job) -> Built:
        started = time.monotonic()
        tries = [self.builder.build(job, self._repeat > 1) for _ in range(self._repeat)]
        first, *others = (observation for observation, _ in tries)
        record = judge(job, "build", first, time.monotonic() - started, others)
        if job.precompiled and record.verdict != "pass":
            return self.build(structs.replace(job, precompiled=False))
        observation, products = next((each for each in tries if may_run(each[0])), tries[0])
        return Built(self._judged(job, record), observation, products)

    def run(self, built: Built) -> Judged:
        job = built.judged.job
        if not may_run(built.observation):
            return unobserved(job, "run", "not-run", NOT_BUILT)
        if not self.can_run(job):
            return self.without_gpu(job)
        started = time.monotonic()
        folder = self.place(job, built.products)
        command = program_command(job)
        process = self.process_for(job, [job])
        first, *others = (self.runner.run(process, folder, command) for _ in range(self._repeat))
        record = judge(job, "run", first, time.monotonic() - started, others)
        if job.precompiled and record.is_bad:
            return self.run(self.build(structs.replace(job, precompiled=False)))
        is_as_expected = record.verdict in ("pass", "xfail")
        if not is_as_expected and job.needs_gpu and (lost := self.runner.check_gpu()):
            record = judge(job, "run", structs.replace(first, trouble=lost), record.seconds)
        if not record.is_bad and not built.judged.record.is_bad:
            self.clear(job)
        return self._judged(job, record)

    def process_for(self, job: Job, members: Iterable[Job]) -> Job:
        """`job` as it is started. Making the GPU's queues is much of the time that that takes."""
        if not self._hurry or not all(map(needs_one_queue, members)):
            return job
        return structs.replace(job, recipe=structs.replace(job.recipe, environment={_QUEUES: "1"}))

    def without_gpu(self, job: Job) -> Judged:
        return unobserved(job, "run", "not-run", self.runner.runtime.machine.why_none)

    def folder(self, job: Job) -> Path:
        return self._work / re.sub(r"[/\[]", "@", job.label).rstrip("]")

    def place(self, job: Job, products: Products) -> Path:
        write_files(self.folder(job), products, mode=0o777)
        return self.folder(job)

    def clear(self, job: Job) -> None:
        shutil.rmtree(self.folder(job), ignore_errors=True)

    def _judged(self, job: Job, record: Record) -> Judged:
        if not record.is_bad or not job.recipe.units:
            return Judged(job, record)
        write_files(self.folder(job), job.recipe.files)
        commands = [f"cd {shlex.quote(str(self.folder(job)))}"]
        commands += self.builder.shell_commands(job.recipe)
        if record.stage == "run":
            commands.append(self.runner.shell_command(self.process_for(job, [job])))
        return Judged(job, record, f"({' && '.join(commands)})")
