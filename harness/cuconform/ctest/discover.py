"""Writes the tests for CTest to schedule."""

import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cuconform.corpus.case import Case
from cuconform.corpus.selection import EXHAUSTIVE
from cuconform.corpus.variants import rejects
from cuconform.ctest.state import SKIPPED, State, save
from cuconform.execution import gpu
from cuconform.execution.order import HEAD_START, Work, compiling_cost, paced
from cuconform.support import paths
from cuconform.toolchains import cmake_file

_FIXTURE = "cuconform"


def write_tests(state: State, cases: Sequence[Case], offer_gpus: bool) -> None:
    request = cmake_file.from_description(state.toolchain)
    machine = gpu.probe(request.launcher, request.environment)
    lines = [
        *_test(state, "cuconform:toolchain", ["prepare"], FIXTURES_SETUP=_FIXTURE),
        *_test(state, "cuconform:report", ["report"], FIXTURES_CLEANUP=_FIXTURE),
    ]
    has_gpu = bool(machine.ordinals)
    last_first = reversed(paced(cases, partial(_work, has_gpu=has_gpu)))
    urgency = {case.id: at + 1 for at, case in enumerate(last_first)}
    for case in cases:
        lines += _case_tests(state, case, urgency[case.id], has_gpu)
    # One resource file serves a whole run of CTest, so ours would starve a project's own tests.
    if machine.ordinals and offer_gpus:
        resources = state.folder / "resources.json"
        gpus = [{"id": str(ordinal), "slots": machine.slots} for ordinal in machine.ordinals]
        save(resources, {"version": {"major": 1, "minor": 0}, "local": [{"gpus": gpus}]})
        lines += [
            "if(NOT CTEST_RESOURCE_SPEC_FILE)",
            f"  set(CTEST_RESOURCE_SPEC_FILE {_quoted(str(resources))})",
            "endif()",
        ]
    (state.folder / "tests.cmake").write_bytes(os.fsencode("\n".join([*lines, ""])))


def _work(case: Case, has_gpu: bool) -> Work:
    settings = [variant.settings for variant in case.variants]
    compiling = sum(compiling_cost(len(case.sources(each)), rejects(each)) for each in settings)
    return Work(compiling, sum(has_gpu and not rejects(each) for each in settings))


def _case_tests(state: State, case: Case, urgency: int, has_gpu: bool) -> list[str]:
    # CTest starts tests by falling COST, so each run follows its build by a few cases.
    # DEPENDS would not do: CTest starts all that others depend on first, and the GPU would idle.
    build = {"COST": str(urgency + HEAD_START)}
    run = {"COST": f"{urgency}.5"} | ({"RESOURCE_GROUPS": "gpus:1"} if has_gpu else {})
    if EXHAUSTIVE in case.spec.tags:
        run["RUN_SERIAL"] = "ON"
    lines = []
    for stage, own in [("build", build), ("run", run)]:
        lines += _test(
            state,
            f"{case.id}:{stage}",
            ["step", case.id, stage],
            FIXTURES_REQUIRED=_FIXTURE,
            LABELS=";".join([case.area, *case.spec.tags, stage]),
            SKIP_RETURN_CODE=str(SKIPPED),
            **own,
        )
    return lines


def _test(state: State, name: str, arguments: list[str], **properties: str) -> list[str]:
    module, *rest = arguments
    command = [sys.executable, "-m", f"cuconform.ctest.{module}", str(state.folder), *rest]
    variables = {
        "PYTHONPATH": os.environ.get("PYTHONPATH", ""),
        "CUCONFORM_NATIVE": paths.native_helper(),
        # Every test starts Python anew, and must not compile the harness each time.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(state.folder / "bytecode"),
    }
    properties["ENVIRONMENT"] = ";".join(f"{key}={value}" for key, value in variables.items())
    # A folder that holds no `cuconform` for Python to import by mistake.
    properties["WORKING_DIRECTORY"] = str(state.folder)
    pairs = " ".join(f"{key} {_quoted(value)}" for key, value in properties.items())
    return [
        f"add_test({' '.join(map(_quoted, [name, *command]))})",
        f"set_tests_properties({_quoted(name)} PROPERTIES {pairs})",
    ]


def _quoted(text: str | Path) -> str:
    escaped = str(text).replace("\\", "\\\\").replace('"', '\\"').replace("$", "\\$")
    return f'"{escaped}"'
