"""Runs many jobs in one process. Only passes from a process that ended cleanly are taken."""

import re
from collections.abc import Callable, Sequence

from msgspec import structs

from cuconform.execution.builder import Products
from cuconform.execution.session import Built, Session
from cuconform.judging.judge import judge
from cuconform.model.job import Job
from cuconform.model.observation import Observation
from cuconform.model.recipe import Recipe
from cuconform.model.results import Judged
from cuconform.support import paths
from cuconform.support.process import MAX_OUTPUT

_TRIES = 4
_MAX_PROGRAMS = 32
_MEMBER_OUTPUT = re.compile(r"@@begin (\d+)\n((?:(?!@@begin ).)*?)@@end \1 (-?\d+)\n", re.DOTALL)

Members = dict[int, Job]


def has_room(jobs: Sequence[Job]) -> bool:
    """Whether one more program may join these, given the limit on one process's output."""
    runs = [job.run for job in jobs if job.run]
    rows = sum(len(name) + len(row.value) for run in runs for name, row in run.rows.items())
    return len(jobs) < _MAX_PROGRAMS and rows < MAX_OUTPUT // 3


def stand_in(name: str, family: str) -> Job:
    """A job that only names a shared process."""
    return Job(case=name, variant="", family=family, recipe=Recipe({}, ()))


def run(
    session: Session,
    shared: Job,
    products: Products,
    members: Members,
    command: Callable[[Members], list[str]],
) -> dict[int, Judged]:
    """The members that passed. One that ends the process is left out, and the rest tried again."""
    members = dict(members)
    folder = session.place(shared, products)
    try:
        for _ in range(_TRIES):
            if not members:
                break
            process = session.process_for(shared, members.values())
            observation = session.runner.run(process, folder, command(members))
            if observation.exit == 0 and not observation.abnormal:
                return _passes(members, observation)
            # The members may only be slow together, as they are without optimisation.
            if observation.timed_out:
                break
            unfinished = re.findall(r"@@begin (\d+)\n", _MEMBER_OUTPUT.sub("", observation.stdout))
            if not unfinished or not members.pop(int(unfinished[0]), None):
                break
        return {}
    finally:
        session.clear(shared)


def run_separate(session: Session, name: str, builds: Sequence[Built]) -> dict[int, Judged]:
    """Programs or modules that were built apart, loaded one after another by the native helper."""
    members = {number: built.judged.job for number, built in enumerate(builds)}
    products = {
        f"{number}/{file}": content
        for number, built in enumerate(builds)
        for file, content in built.products.items()
    }
    return run(session, stand_in(name, members[0].family), products, members, _helper_command)


def _helper_command(members: Members) -> list[str]:
    are_programs = not next(iter(members.values())).recipe.launch
    command = [paths.native_helper(), "run-batch" if are_programs else "launch-batch"]
    for number, job in members.items():
        command += [str(number), str(number)]
        if launch := job.recipe.launch:
            command += [str(launch.blocks), str(launch.threads)]
    return command


def _passes(members: Members, whole: Observation) -> dict[int, Judged]:
    parts = _MEMBER_OUTPUT.findall(whole.stdout)
    stray_output = _MEMBER_OUTPUT.sub("", whole.stdout)
    if stray_output or [int(part[0]) for part in parts] != list(members):
        return {}
    passes = {}
    for (number, job), (_, stdout, status) in zip(members.items(), parts, strict=True):
        seen = structs.replace(whole, commands=(), stdout=stdout, exit=int(status), batched=True)
        if (record := judge(job, "run", seen)).verdict == "pass":
            passes[number] = Judged(job, record)
    return passes
