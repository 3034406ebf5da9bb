"""One trivial kernel, so that a toolchain that cannot work is reported once, with the cause."""

import re

from cuconform.execution.session import Built, Session
from cuconform.families import FAMILIES
from cuconform.judging.outcome import NO_CALL_SEEN
from cuconform.model.job import Job
from cuconform.model.required import RequiredBuild, RequiredRun
from cuconform.model.results import Judged
from cuconform.model.toolchain import Identity
from cuconform.support.errors import UserError

_TROUBLES = {
    r"NoKernelImage|NO_BINARY_FOR_GPU|InvalidDeviceFunction": (
        "Its code is for {arch}, but the GPU is {gpu}; see --arch."
    ),
    r"InsufficientDriver|CallRequiresNewerDriver|(?i:Unsupported_?Ptx_?Version)": (
        "The driver supports CUDA {driver}, which is too old for CUDA {cuda}."
    ),
    r"Device not supported": "compute-sanitizer does not support this GPU or driver.",
    NO_CALL_SEEN: "compute-sanitizer saw none of its calls, and so would find no fault.",
}


def job_for(family: str) -> Job:
    return Job(
        case="(toolchain)",
        variant="",
        family=family,
        recipe=FAMILIES[family].first_recipe(),
        build=RequiredBuild(),
        run=RequiredRun("ready\n"),
        needs_gpu=FAMILIES[family].needs_gpu,
    )


def check(session: Session, identity: Identity, run: bool = True) -> Built:
    built = session.build(job_for(identity.family))
    _require_pass(built.judged, session, identity)
    if run and session.can_run(built.judged.job):
        _require_pass(session.run(built), session, identity)
    return built


def _require_pass(judged: Judged, session: Session, identity: Identity) -> None:
    record = judged.record
    if not (observation := record.observation):
        return
    if record.verdict == "pass" and NO_CALL_SEEN not in (observation.sanitizer or ""):
        return
    output = f"{observation.output}\n{observation.sanitizer or ''}".strip()
    machine = session.runner.runtime.machine
    facts = {"arch": identity.arch, "cuda": identity.cuda, "gpu": machine.arch}
    troubles = {**FAMILIES[identity.family].troubles, **_TROUBLES}
    causes = [cause for sign, cause in troubles.items() if re.search(sign, output)]
    lines = [
        f"{identity.name} cannot {record.stage} a trivial kernel, so no case was judged.",
        causes[0].format(**facts, driver=machine.driver) if causes else record.reasons[0],
        *(f"    {line}" for line in output.splitlines()[:15]),
        *([f"To repeat it: {judged.command}"] if judged.command else []),
    ]
    raise UserError("\n".join(lines))
