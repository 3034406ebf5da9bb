"""From a case or a user's files, and a faulty toolchain, to a folder for a bug report."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from cuconform.corpus import suspect
from cuconform.corpus.case import Case
from cuconform.corpus.plan import plan
from cuconform.corpus.suite import Suite
from cuconform.families import FAMILIES
from cuconform.judging import outcome
from cuconform.judging.judge import judge
from cuconform.model.job import Job, whole
from cuconform.model.results import Results
from cuconform.results import reference, store
from cuconform.support.errors import UserError
from cuconform.support.versions import natural_order
from cuconform.toolchains import install
from cuconform.workflows import targets, trying
from cuconform.workflows.configure import Matrix
from cuconform.workflows.reproducing import fault as faults
from cuconform.workflows.reproducing import folder, reduce
from cuconform.workflows.reproducing.fault import Fault, Question
from cuconform.workflows.reproducing.witness import Witness


class Task(NamedTuple):
    case: Case
    suite: Suite
    # Of the one faulty configuration.
    matrix: Matrix
    good: str = ""
    question: Question = Question()
    results: Sequence[Path] = ()
    reduce: bool = False
    workers: int = 1
    timeout: float = targets.DEFAULT_TIMEOUT


class _Witnesses:
    def __init__(self, task: Task, stored: Sequence[Results], scratch: Path) -> None:
        self._task = task
        self._stored = stored
        self._scratch = scratch
        self._numbers = count()
        self.bad = self._of(task.matrix)
        self.good = self._other(task.good) if task.good else None

    def _of(self, matrix: Matrix) -> Witness:
        task = self._task
        (configuration,) = matrix.configurations()
        chosen = targets.Chosen(task.suite, [task.case])
        # A reduction makes hundreds of builds that nobody will want again.
        target = targets.compiled(
            configuration, chosen, self._scratch, task.timeout, use_cache=False
        )
        target = trying.as_tried(target) if task.case.area == suspect.AREA else target
        return Witness(
            target, self._stored, self._scratch / f"work-{next(self._numbers)}", task.timeout
        )

    def _other(self, name: str) -> Witness:
        matrix = self._task.matrix
        return self._of(Matrix([name], architectures=matrix.architectures, modes=matrix.modes))

    def unoptimized(self) -> Witness:
        """The faulty toolchain itself, as a control for its own optimiser."""
        witness = self._of(self._task.matrix)
        witness.name += " without optimisation"
        witness.target = witness.target._replace(jobs=list(map(_unoptimized, witness.target.jobs)))
        return witness

    def is_accepted(self, job: Job) -> bool:
        """Takes the first installed toolchain that builds the files as the good one."""
        for name in () if self.good else _installed(job.family):
            with suppress(UserError):
                if reduce.accepts(witness := self._other(name), job):
                    self.good = witness
                    break
        return bool(self.good)


def _unoptimized(job: Job) -> Job:
    options = structs.replace(job.recipe.options, optimize=False, lto=False)
    return structs.replace(job, recipe=structs.replace(job.recipe, options=options))


def _installed(family: str) -> Iterator[str]:
    """Those of the family first, and the newest first."""
    installed = install.installed()
    for each in sorted(FAMILIES.values(), key=lambda each: each.name != family):
        if each.script_setup == FAMILIES[family].script_setup:
            yield from (name for name in reversed(list(each.releases)) if name in installed)


def reproduce(task: Task, output: Path, say: Callable[[str], None]) -> Fault:
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise UserError(f"{output} is in use; name a new or empty folder with --output")
    is_ours = task.case.path.is_relative_to(task.suite.base.cases)
    paths = [*store.expand(task.results), *(reference.of_releases() if is_ours else ())]
    stored = [
        Results(each.header, [record for record in each.records if record.case == task.case.id])
        for each in map(store.read, paths)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        witnesses = _Witnesses(task, stored, Path(scratch))
        bad = witnesses.bad
        fault = faults.find(bad, witnesses.good, task.question, witnesses.is_accepted)
        faulty, sound = _others(fault, task, stored)
        if task.reduce:
            good = witnesses.good
            if fault.stage == "run":
                good = good or witnesses.unoptimized()
            elif good and not reduce.accepts(good, fault.job):
                raise UserError(
                    f"{good.name} does not build it either, so it cannot hold a reduction"
                )
            elif witnesses.is_accepted(fault.job):
                good = witnesses.good
            fault = reduce.reduce(fault, bad, good, task.workers, say)
        if witnesses.good and (task.reduce or task.case.spec.draft):
            sound.add(witnesses.good.name)
    folder.write(
        output,
        fault,
        bad.target,
        *(sorted(each, key=natural_order) for each in (faulty, sound - faulty)),
    )
    return fault


def _others(fault: Fault, task: Task, stored: Sequence[Results]) -> tuple[set[str], set[str]]:
    """The toolchains that stored results show with the fault, and without, in a like build."""
    faulty, sound = {fault.header.title}, set[str]()
    for results in (each for each in stored if each.header.mode in (None, fault.header.mode)):
        records = {each.key: each for each in results.records if each.case == task.case.id}
        for job in plan([task.case], results.header, task.suite.expectations) if records else ():
            record = records.get((job.case, job.variant, fault.stage))
            rows = {fault.row} if fault.row else set(fault.job.rows)
            if whole(job.variant)[0] != whole(fault.job.variant)[0] or (
                rows and rows.isdisjoint(job.rows)
            ):
                continue
            if job.recipe.options.modes != fault.job.recipe.options.modes:
                continue
            if (
                not record
                or not (seen := record.observation)
                or seen.trouble
                or not record.is_of(job)
            ):
                continue
            if fault.stage == "build" and job.build is None:
                is_right = outcome.may_run(seen) != outcome.may_run(fault.observation)
            else:
                bare = structs.replace(
                    job,
                    run=job.run or fault.job.run,
                    known_build=None,
                    known_run=None,
                    known_rows={},
                )
                judged = judge(bare, fault.stage, seen)
                is_right = judged.rows.get(fault.row, judged.verdict) != "fail"
            (sound if is_right else faulty).add(results.header.title)
    return faulty, sound
