"""Turns a request into a toolchain, by asking the compiler what it is."""

import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from cuconform.errors import UserError
from cuconform.execution.process import Finished, execute
from cuconform.families import FAMILIES
from cuconform.families.protocol import PROBE
from cuconform.toolchains import environment
from cuconform.toolchains.fingerprint import fingerprint
from cuconform.toolchains.model import Identity, Request, Toolchain

DEFAULT_ARCH = "sm_90"
_TIMEOUT = 60


def recognize(request: Request) -> tuple[str, str, str]:
    """The family, the version, and the report that gave them."""
    if request.family and request.family not in FAMILIES:
        raise UserError(f"unknown family `{request.family}`; expected {', '.join(FAMILIES)}")
    reports: dict[tuple[str, ...], Finished] = {}
    for name, family in FAMILIES.items():
        command = tuple(family.version_command(request.compiler) or ())
        if not command or request.family not in ("", name):
            continue
        if command not in reports:
            reports[command] = execute(command, compiler_environment(request), _TIMEOUT)
        report = reports[command].output
        number = family.version(report)
        if not number and request.family and (stated := re.search(r"\d+(?:\.\d+)+", report)):
            number = stated[0]
        if number and reports[command].ok:
            return name, number, report
    said = [(each.output.strip() or each.abnormal)[:500] for each in reports.values()]
    raise UserError(
        f"{request.compiler} does not report itself as {', '.join(FAMILIES)}; for a compiler that "
        f"is like one, set CUCONFORM_FAMILY in a toolchain file. It says:\n{''.join(said[-1:])}"
    )


def usual_name(family: str, version: str) -> str:
    return f"{family}-{FAMILIES[family].short_version(version)}"


def compiler_environment(request: Request) -> dict[str, str]:
    return environment.for_compiler(request.environment)


def identify(request: Request, arch: str = "", gpu_arch: str = "") -> Toolchain:
    request = structs.replace(
        request,
        compiler=_locate(request.compiler),
        host_compiler=request.host_compiler and _locate(request.host_compiler),
    )
    family, version, report = recognize(request)
    variables = compiler_environment(request)
    with tempfile.TemporaryDirectory(prefix="cuconform-") as folder:
        (Path(folder) / PROBE).touch()

        def ask(command: Sequence[str]) -> Finished:
            return execute(command, variables | {"TMPDIR": "."}, _TIMEOUT, Path(folder))

        chosen = _choose_arch(arch, request.architectures, gpu_arch)
        try:
            installation = FAMILIES[family].inspect(request, version, report, chosen, ask)
        except UserError as error:
            raise UserError(f"cannot use {request.compiler}: {error}") from None
    name = request.name or usual_name(family, version)
    if not re.fullmatch(r"\w[\w.+-]*", name):
        raise UserError(f"the toolchain name `{name}` may hold only letters, digits and . + - _")
    identity = Identity(
        name=name,
        family=family,
        version=version,
        cuda=installation.cuda,
        arch=installation.arch,
        compiler=next(line for line in report.splitlines() if version in line).strip(),
        host_compiler=installation.host_version,
        flags=request.flags,
        environment=environment.influential(variables),
    )
    return Toolchain(
        request=request,
        identity=identity,
        installation=installation,
        fingerprint=fingerprint(request, identity, installation, variables),
    )


def _locate(program: str) -> str:
    found = program if os.sep in program else shutil.which(program)
    if not found or not os.path.isfile(found):
        raise UserError(f"there is no compiler at {program}")
    # Links stay: clang and nvcc both act on the name and place by which they are called.
    return os.path.abspath(found)


def _choose_arch(asked: str, listed: Sequence[str], gpu_arch: str) -> str:
    if asked and asked.lower() != "native":
        if not (named := _arch(asked)):
            raise UserError(f"`{asked}` is not an architecture such as sm_90, 90 or 9.0")
        return named
    known = [] if asked else [arch for arch in map(_arch, listed) if arch]
    return known[0] if known and gpu_arch not in known else gpu_arch or DEFAULT_ARCH


def _arch(text: str) -> str:
    found = re.fullmatch(r"(?:sm_?)?([12]?\d)\.?(\d[af]?)(?:-real|-virtual)?", text.lower())
    return f"sm_{found[1]}{found[2]}" if found else ""
