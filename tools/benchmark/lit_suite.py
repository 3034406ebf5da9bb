"""The same compile and run commands as a lit suite, one test a case."""

import shlex
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from cuconform.execution.builder import Builder
from cuconform.execution.runner import Runner
from cuconform.model.job import Job
from cuconform.support.files import write_files
from cuconform.workflows.targets import DEFAULT_TIMEOUT

_CONFIGURATION = """\
import os, lit.formats
config.name = "cuconform"
config.suffixes = [".test"]
config.test_format = lit.formats.ShTest()
config.environment = dict(os.environ)
"""


def write(folder: Path, jobs: Sequence[Job], builder: Builder, runner: Runner) -> None:
    scripts: defaultdict[str, list[str]] = defaultdict(list)
    for number, job in enumerate(job for job in jobs if not job.unsupported):
        write_files(folder / "sources" / str(number), job.recipe.files)
        scripts[job.case] += [f"cd {shlex.quote(str(folder / 'sources' / str(number)))}"]
        scripts[job.case] += _commands(job, builder, runner)
    files = {"tests/lit.cfg": _CONFIGURATION}
    for case, lines in scripts.items():
        files[f"tests/{case}.test"] = f"RUN: timeout {DEFAULT_TIMEOUT} sh -e %s.sh\n"
        files[f"tests/{case}.test.sh"] = "\n".join([*lines, ""])
    write_files(folder, {name: text.encode() for name, text in files.items()})


def _commands(job: Job, builder: Builder, runner: Runner) -> list[str]:
    """lit is spared all checking but that a plain case builds and runs."""
    commands = builder.shell_commands(job.recipe)
    if "run" in job.stages and runner.runtime.machine.ordinals:
        commands.append(runner.shell_command(job))
    is_plain = job.run and job.run.exit == 0 and not (job.known_build or job.known_run)
    return commands if is_plain and job.build else [" && ".join(commands) + " || true"]
