"""`cuconform try`"""

from pathlib import Path
from typing import Annotated

import typer

from cuconform.commands import options
from cuconform.commands.build import pack
from cuconform.commands.campaign import Campaign, scratch_in
from cuconform.errors import UserError
from cuconform.reporters.text import printable
from cuconform.reproducing.groups import Grouping
from cuconform.reproducing.trial import AREA, Trial, write_case
from cuconform.results.model import exit_status

# Not the folder of `run`, whose results have the same names.
_DEFAULT_OUTPUT = Path("cuconform-tried")


def try_files(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE...", help="The sources of one program.")
    ] = None,
    toolchain: options.Toolchains = None,
    std: options.Std = "",
    rdc: options.Rdc = False,
    optimize: options.Optimize = None,
    debug: options.Debug = False,
    include: options.Include = None,
    define: options.Define = None,
    repeat: Annotated[
        int, typer.Option(metavar="N", min=1, max=1000, help="Run N times, to see unstable output.")
    ] = 1,
    bundle: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="With files, pack their programs; without, run them."),
    ] = None,
    output: options.Output = _DEFAULT_OUTPUT,
    jobs: options.Jobs = options.DEFAULT_JOBS,
    timeout: options.Timeout = options.DEFAULT_TIMEOUT,
    arch: options.Arch = "",
    require_gpu: options.RequireGpu = False,
) -> None:
    """Try your own files on several toolchains. Exits with 1 if they behave differently."""
    if not files and not bundle:
        raise UserError("name the files to try, or a --bundle that `try` made")
    trial = Trial(files or (), std, rdc, optimize, debug, include or (), define or ())
    campaign = Campaign(
        toolchains=toolchain or (),
        cases=[write_case(trial, output, repeat)] if files else (),
        output=output,
        workers=jobs,
        timeout=timeout,
        arch=arch,
        quiet=True,
    )
    with scratch_in(output) as scratch:
        if bundle and files:
            runs, whole = pack(campaign, scratch, bundle), True
        elif bundle:
            targets = campaign.bundle_targets(bundle, scratch, ())
            if not all(job.case.startswith(f"{AREA}/") for each in targets for job in each.jobs):
                raise UserError(f"`try` did not make {bundle}; use `cuconform run --bundle`")
            runs, whole = campaign.run_all(targets)
        else:
            runs, whole = campaign.run_all(campaign.compiler_targets(scratch))
    grouping = Grouping(runs)
    print(printable("\n".join(["", *grouping.lines()])))
    if bundle and files:
        print(f"To run the programs, on a machine with a GPU: cuconform try --bundle {bundle}")
    is_told = (
        whole and grouping.groups and not any(exit_status(r.records, require_gpu) for r in runs)
    )
    raise typer.Exit(int(grouping.differs) if is_told else 2)
