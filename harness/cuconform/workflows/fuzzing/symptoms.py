"""Reads what a build or a run of generated functions shows."""

import re
from typing import NamedTuple

from cuconform.judging import outcome
from cuconform.judging.judge import judge
from cuconform.model.job import Job
from cuconform.model.observation import Observation
from cuconform.results.fuzzing import Symptom
from cuconform.support.errors import UserError

WRONG = Symptom("wrong-result")

_WRONG_LINE = re.compile(r"^f(\d+) is wrong for \d+ inputs, such as input (-?\d+)\n", re.MULTILINE)
# Quotations, paths, files, and names and numbers that vary between functions.
_INCIDENTAL = re.compile(r"""'[^']*'|"[^"]*"|\S*(?:/|\.cu\b|\.ptx\b)\S*|%?\w*\d\w*|\bf\b""")
_MAX_MESSAGE = 160


class Seen(NamedTuple):
    observation: Observation
    # What kept the program as a whole from giving its results.
    breakage: Symptom | None = None
    # For each function that is wrong, by its position, an input that shows it; -1 if none is known.
    wrong: dict[int, int] | None = None

    @property
    def symptom(self) -> Symptom | None:
        return self.breakage or (WRONG if self.wrong else None)


def _gist(message: str) -> str:
    return " ".join(_INCIDENTAL.sub("_", message).split())[:_MAX_MESSAGE]


def of_build(job: Job, observation: Observation) -> Seen:
    record = judge(job, "build", observation)
    if record.verdict == "error":
        raise UserError(record.reasons[0])
    built = outcome.built(job.family, observation)
    if observation.timed_out:
        return Seen(observation, Symptom("hang"))
    if built.crash:
        return Seen(observation, Symptom("crash", _gist(built.crash)))
    if record.verdict == "pass":
        return Seen(observation)
    said = built.errors[0].message if built.errors else record.reasons[0]
    return Seen(observation, Symptom("rejection", _gist(said)))


def of_run(observation: Observation, right: str, checks: int) -> Seen:
    """`checks` is how many functions the program checks by itself."""
    if observation.trouble:
        raise UserError(observation.trouble)
    ran = outcome.ran(observation)
    if checks:
        wrong = {int(at): int(witness) for at, witness in _WRONG_LINE.findall(ran.stdout)}
        rest = _WRONG_LINE.sub("", ran.stdout)
        # Under NVRTC the exit status is the helper's, which knows of no wrong result.
        is_whole = rest == right and ran.exit in (0, bool(wrong)) and max(wrong, default=0) < checks
    else:
        wrong = {} if ran.stdout == right else {0: -1}
        is_whole = not ran.exit and bool(re.fullmatch(r"-?\d+( -?\d+)*\n", ran.stdout))
    if is_whole and not ran.abnormal:
        return Seen(observation, wrong=wrong)
    # A batch and a small program tell of a failed kernel in different words, so none are kept.
    how = "it does not end" if "timed out" in ran.abnormal else "it breaks off"
    return Seen(observation, Symptom("broken-run", how))
