"""Runs built programs on the machine's GPUs."""

import os
import queue
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from msgspec import Struct

from cuconform.execution import gpu
from cuconform.judging.outcome import SANITIZED_CRASH
from cuconform.model.job import Job
from cuconform.model.observation import Observation
from cuconform.model.recipe import PROGRAM
from cuconform.support import paths
from cuconform.support.process import MAX_OUTPUT, execute
from cuconform.toolchains.environment import with_libraries

_SANITIZER_LOG = "sanitizer.log"
_SANITIZER_FLAGS = (
    *("--report-api-errors", "explicit"),
    *("--require-cuda-init", "no"),
    *("--show-backtrace", "no"),
    *("--log-file", _SANITIZER_LOG),
)


class Runtime(Struct, frozen=True, kw_only=True):
    """How a toolchain's programs are started on this machine."""

    machine: gpu.Machine
    launcher: tuple[str, ...] = ()
    environment: dict[str, str] = {}
    library_folders: tuple[str, ...] = ()
    sanitizer: str = ""
    sanitizer_tool: str = "memcheck"


def program_command(job: Job) -> list[str]:
    if not (launch := job.recipe.launch):
        return [f"./{PROGRAM}", *job.recipe.arguments]
    return [paths.native_helper(), "launch", ".", str(launch.blocks), str(launch.threads)]


@cache
def _slots(machine: gpu.Machine) -> queue.SimpleQueue[int]:
    """The free places on its GPUs, which all runners share."""
    free: queue.SimpleQueue[int] = queue.SimpleQueue()
    for ordinal in machine.ordinals * machine.slots:
        free.put(ordinal)
    return free


class Runner:
    def __init__(self, runtime: Runtime, timeout: float) -> None:
        self.runtime = runtime
        self.lost = ""
        self._timeout = timeout
        self._free = _slots(runtime.machine)

    def run(self, job: Job, folder: Path, command: Sequence[str]) -> Observation:
        if self.lost:
            return Observation(exit=0, trouble=self.lost)
        with self._on_gpu(job) as variables:
            (folder / _SANITIZER_LOG).unlink(missing_ok=True)
            finished = execute(self._wrapped(job, command), variables, self._timeout, folder)
            log = _read_log(folder / _SANITIZER_LOG) if self._sanitizes(job) else None
            if log and SANITIZED_CRASH in log and not finished.abnormal:
                # The sanitizer does not say which signal ended the program; a plain run does.
                plain = execute(
                    [*self.runtime.launcher, *command], variables, self._timeout, folder
                )
                how = plain.abnormal or "broke off, but only under compute-sanitizer"
                finished = finished._replace(exit=plain.exit or finished.exit, abnormal=how)
        return Observation(
            commands=(shlex.join([os.path.basename(command[0]), *command[1:]]),),
            exit=finished.exit,
            abnormal=finished.abnormal,
            stdout=finished.stdout,
            stderr=finished.stderr,
            sanitizer=log,
        )

    @contextmanager
    def _on_gpu(self, job: Job) -> Iterator[dict[str, str]]:
        """The program's variables, for as long as it has a GPU's slot."""
        variables = self._variables(job)
        if not job.needs_gpu:
            yield variables
            return
        ordinal = self._free.get()
        try:
            is_sole = self.runtime.machine.ordinals == (0,)
            yield variables if is_sole else variables | gpu.only(ordinal, variables)
        finally:
            self._free.put(ordinal)

    def check_gpu(self) -> str:
        """Why the GPU can no longer be used, if it cannot."""
        if not self.lost:
            machine = gpu.probe(self.runtime.launcher, self.runtime.environment)
            if len(machine.ordinals) < len(self.runtime.machine.ordinals):
                self.lost = f"the GPU has disappeared: {machine.why_none or 'fewer are listed'}"
        return self.lost

    def shell_command(self, job: Job) -> str:
        variables = self._variables(job)
        unset = [f"--unset={name}" for name in job.recipe.environment if name not in variables]
        changed = [f"{name}={to}" for name, to in variables.items() if os.environ.get(name) != to]
        return shlex.join(["env", *unset, *changed, *self._wrapped(job, program_command(job))])

    def _variables(self, job: Job) -> dict[str, str]:
        merged = {**os.environ, **self.runtime.environment, **job.recipe.environment}
        variables = {name: value for name, value in merged.items() if value is not None}
        return with_libraries(variables, [".", *self.runtime.library_folders])

    def _sanitizes(self, job: Job) -> bool:
        return bool(self.runtime.sanitizer) and job.sanitize and job.needs_gpu

    def _wrapped(self, job: Job, command: Sequence[str]) -> list[str]:
        runtime = self.runtime
        sanitizer = [runtime.sanitizer, "--tool", runtime.sanitizer_tool, *_SANITIZER_FLAGS]
        return [*runtime.launcher, *(sanitizer if self._sanitizes(job) else []), *command]


def _read_log(path: Path) -> str:
    if not path.exists():
        return ""
    with path.open(errors="replace") as file:
        return file.read(MAX_OUTPUT)
