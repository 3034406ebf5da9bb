"""One stage of one case. CTest starts this for every test, so it imports little."""

import os
import re
import sys
from pathlib import Path

from msgspec import structs

from cuconform.ctest.state import SKIPPED, Prepared, State, load, save
from cuconform.entry import guarded
from cuconform.errors import UserError
from cuconform.execution import gpu
from cuconform.execution.runner import Runtime
from cuconform.execution.session import Outcome, Session, without_observation
from cuconform.job import Job, Stage
from cuconform.reporters import console
from cuconform.results.model import exit_status


def step(state: State, case_id: str, stage: Stage) -> int:
    if not state.prepared.exists():
        raise UserError("the test cuconform:toolchain must pass first")
    prepared = load(state.prepared, Prepared)
    jobs = [job for job in load(state.jobs(case_id), list[Job]) if stage in job.stages]
    path = state.records_of(case_id, stage)
    # These stand if CTest kills the test.
    save(
        path, [without_observation(job, stage, "error", "it was cut short").record for job in jobs]
    )
    session = state.session(prepared, _on_allotted_gpu(prepared.runtime))
    records = []
    for job in jobs:
        outcome = _outcome(state, session, job, stage)
        console.log(outcome)
        records.append(outcome.record)
    save(path, records)
    verdicts = {record.verdict for record in records}
    skipped = "not-run" in verdicts or verdicts <= {"unsupported"}
    return exit_status(records, prepared.require_gpu) or (SKIPPED if skipped else 0)


def _outcome(state: State, session: Session, job: Job, stage: Stage) -> Outcome:
    if job.unsupported:
        return without_observation(job, stage, "unsupported", job.unsupported)
    with state.building(job.label):
        built = session.build(job)
    return built.outcome if stage == "build" else session.run(built)


def _on_allotted_gpu(runtime: Runtime) -> Runtime:
    allotted = re.match(r"id:(\d+),", os.environ.get("CTEST_RESOURCE_GROUP_0_GPUS", ""))
    if not allotted or len(runtime.machine.ordinals) == 1:
        return runtime
    narrowed = gpu.only(int(allotted[1]), {**os.environ, **runtime.environment})
    machine = structs.replace(runtime.machine, ordinals=(0,))
    return structs.replace(runtime, machine=machine, environment=runtime.environment | narrowed)


if __name__ == "__main__":
    folder, case, name = sys.argv[1:]
    guarded(lambda: step(State(Path(folder)), case, "build" if name == "build" else "run"))
