"""`cuconform judge`, `merge` and `reference`, which work on stored results."""

from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer

from cuconform import paths
from cuconform.commands import options
from cuconform.commands.campaign import Campaign, scratch_in
from cuconform.corpus.plan import plan
from cuconform.corpus.suite import Suite
from cuconform.errors import UserError
from cuconform.reporters import console, junit, text
from cuconform.results import reference as references_
from cuconform.results import shards, store
from cuconform.results.model import Results, exit_status
from cuconform.results.rejudge import rejudge


def judge(
    given: Annotated[
        list[str] | None,
        typer.Argument(metavar="[RESULTS]...", help="Files or reference names; by default all."),
    ] = None,
    filters: options.Filters = None,
    tags: options.Tags = None,
    cases: options.Cases = None,
    expected: options.Expected = None,
    require_gpu: options.RequireGpu = False,
) -> None:
    """Judge stored observations again, with no compiler and no GPU."""
    suite = Suite(cases or (), expected or ())
    selected = suite.select(filters or (), tags or ())
    files = [references_.find(each) for each in given or references_.files()]
    if not files:
        raise UserError("there are no reference results; name a results file")
    statuses = []
    for results in map(store.read, files):
        held = {record.case for record in results.records}
        jobs = plan((c for c in selected if c.id in held), results.header, suite.expectations)
        review = rejudge(results, jobs)
        records = [outcome.record for outcome in review.outcomes]
        for outcome in review.outcomes:
            if outcome.record.is_bad:
                console.log(outcome)
        print(text.summary(results.header.name, records))
        for job, cause in review.outdated:
            print(f"  not judged: the observation of {job.label} is {cause}")
        if not jobs:
            console.complain(f"{results.header.name} holds none of the selected cases")
        is_whole = jobs and not review.outdated
        statuses.append(_status(Results(results.header, records), require_gpu) if is_whole else 2)
    raise typer.Exit(max(statuses))


def merge(
    given: Annotated[list[Path], typer.Argument(metavar="RESULTS...", help="Files or folders.")],
    output: options.Output = options.DEFAULT_OUTPUT,
    junit_file: options.Junit = None,
    require_gpu: options.RequireGpu = False,
) -> None:
    """Join the shards of a run into one results file for each toolchain."""
    parts: defaultdict[str, list[Results]] = defaultdict(list)
    for results in map(store.read, store.expand(given)):
        parts[results.header.name].append(results)
    runs = [shards.merge(each) for each in parts.values()]
    for results in runs:
        store.write(store.path_of(output, results.header), results)
        print(text.summary(results.header.name, results.records))
    if junit_file:
        junit.write(junit_file, runs, require_gpu)
    raise typer.Exit(max(_status(results, require_gpu) for results in runs))


def _status(results: Results, require_gpu: bool) -> int:
    name = results.header.name
    if require_gpu and results.header.build_only:
        console.complain(f"--require-gpu: the results of {name} are from `build`, so nothing ran")
        return 2
    if require_gpu and any(record.lacked_gpu for record in results.records):
        console.complain(f"--require-gpu: programs of {name} did not run for want of a GPU")
    return exit_status(results.records, require_gpu)


def reference(
    given: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[RESULTS]...", help="Take these results, and run nothing."),
    ] = None,
    toolchain: options.Toolchains = None,
    cases: options.Cases = None,
    expected: options.Expected = None,
    references: options.References = None,
    output: options.Output = options.DEFAULT_OUTPUT,
    jobs: options.Jobs = options.DEFAULT_JOBS,
    batch: options.Batch = False,
) -> None:
    """Bring the reference results up to date, redoing only what is missing or outdated."""
    if cases and not references:
        raise UserError("with --cases, say with --references where their reference results go")
    folder = references or paths.REFERENCE
    campaign = Campaign(
        toolchains=toolchain or list(references_.files(folder)),
        cases=cases or (),
        expected=expected or (),
        output=output,
        workers=jobs,
        batch=batch,
        stale_in=folder,
    )
    if given:
        runs, whole = [store.read(path) for path in store.expand(given)], True
    else:
        with scratch_in(output) as scratch:
            targets = campaign.compiler_targets(scratch)
            if without := [target for target in targets if not target.header.gpu]:
                raise UserError(
                    f"{without[0].runtime.machine.why_none}. Use `build --stale --bundle` here, "
                    "`run --bundle` on a GPU, and give its results to this command"
                )
            runs, whole = campaign.run_all(targets)
    statuses = [0 if whole else 2]
    for results in runs:
        planned = plan(campaign.selected, results.header, campaign.suite.expectations)
        updated = references_.updated(folder, results, planned)
        store.write(store.path_in(folder, results.header.name), updated)
        print(text.summary(f"reference {results.header.name}", updated.records))
        statuses.append(exit_status(updated.records))
    raise typer.Exit(max(statuses))
