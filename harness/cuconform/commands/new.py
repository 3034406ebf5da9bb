"""`cuconform new`"""

import os
import tempfile
import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer
import yaml

from cuconform.commands import options
from cuconform.commands.campaign import Campaign
from cuconform.corpus import editor_schema
from cuconform.corpus.lint import CASE_ID
from cuconform.corpus.suite import NOT_AREAS
from cuconform.errors import UserError
from cuconform.execution.builder import write_files
from cuconform.reproducing.trial import Trial, describe, write_case
from cuconform.results.behaviour import behaviours

_SOURCE = b"""\
#include "cuconform.h"

__constant__ int table[] = {3, 5, 7};

__global__ void test() { printf("last=%d\\n", table[opaque(2)]); }
"""
_DRAFT = (
    "A draft is recorded as `observed`, and never passes or fails. {} Check the expectations "
    "against the documentation, cite it under `rule`, and then delete the next line."
)


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def new(
    case_id: Annotated[str, typer.Argument(metavar="ID", help="AREA/NAME")],
    source: Annotated[
        list[Path] | None,
        typer.Option("--from", metavar="FILE", help="Start from these sources and record them."),
    ] = None,
    cases: Annotated[Path, typer.Option(metavar="DIR", help="The folder of cases.")] = Path(
        "cases"
    ),
    toolchain: Annotated[str, typer.Option(metavar="T", help="The toolchain to record.")] = "",
    std: options.Std = "",
    rdc: options.Rdc = False,
    optimize: options.Optimize = None,
    debug: options.Debug = False,
    include: options.Include = None,
    define: options.Define = None,
) -> None:
    """Start a case, as a draft."""
    if not CASE_ID.fullmatch(case_id) or case_id.partition("/")[0] in NOT_AREAS:
        raise UserError(f"an id is AREA/NAME, in letters, digits and hyphens; not {case_id}")
    path = cases / f"{case_id}.yaml"
    _refuse_to_replace([path])
    name = path.stem
    spec: dict[str, Any] = {"title": name.replace("-", " ").capitalize()}
    if source:
        trial = Trial(source, std, rdc, optimize, debug, include or (), define or ())
        settings, files = describe(trial, below=name)
        if len(files) == 1:
            files = {f"{name}.cu": files[settings.pop("sources")[0]]}
        origin, expectations = _record(trial, toolchain)
        spec |= settings | expectations
    else:
        files, origin = {f"{name}.cu": _SOURCE}, "This one is an example to edit."
        spec |= {"kernel": True, "run": {"stdout": "last=7\n"}}
    _refuse_to_replace([path.parent / each for each in files])
    schema = os.path.relpath(cases / editor_schema.FILE_NAME, path.parent)
    lines = [
        f"# yaml-language-server: $schema={schema}",
        *textwrap.wrap(_DRAFT.format(origin), 100, initial_indent="# ", subsequent_indent="# "),
        "draft: true",
        yaml.dump(spec, Dumper=_Dumper, sort_keys=False, allow_unicode=True),
    ]
    write_files(path.parent, files | {path.name: "\n".join(lines).encode()})
    write_files(cases, {editor_schema.FILE_NAME: editor_schema.as_json()})
    print(f"{path} is a draft. {origin}\nNext: cuconform run --cases {cases} --filter {case_id}")


def _refuse_to_replace(paths: list[Path]) -> None:
    if taken := [path for path in paths if path.exists()]:
        raise UserError(f"{taken[0]} exists already")


def _record(trial: Trial, toolchain: str) -> tuple[str, dict[str, Any]]:
    """A sentence on where the expectations come from, and the expectations."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        campaign = Campaign(
            toolchains=[toolchain] if toolchain else (),
            cases=[write_case(trial, scratch)],
            output=scratch,
            quiet=True,
        )
        results, _ = campaign.execute(campaign.compiler_targets(scratch)[0])
    who = results.header.name
    if not (seen := next(iter(behaviours(results).values()), None)):
        raise UserError(f"{who} cannot be tried on it: {' '.join(results.records[0].reasons)}")
    if seen.ending != "builds":
        said = " ".join(": ".join(seen.lines()[:2]).split())
        return f"With {who} it {said}.", {"build": "observe", "run": "observe"}
    if not seen.ran or seen.ran.abnormal or not seen.ran.stdout.strip():
        why = "it printed nothing or crashed" if seen.ran else "there is no GPU"
        return f"It builds with {who}; no output was recorded, as {why}.", {"run": "observe"}
    run = {"stdout": seen.ran.stdout} | ({"exit": seen.ran.exit} if seen.ran.exit else {})
    return f"The output is only what {who} gave.", {"run": run}
