"""`cuconform report`"""

from pathlib import Path
from typing import Annotated

import typer

from cuconform.commands import options
from cuconform.corpus.selection import Selection
from cuconform.corpus.suite import Suite
from cuconform.workflows import stored, targets


def report(
    given: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[RESULTS]...",
            help="Files, folders or reference names; by default all of those.",
        ),
    ] = None,
    output: Annotated[Path, typer.Option("--output", metavar="FILE")] = Path("report.html"),
    filters: options.Filters = None,
    tags: options.Tags = None,
    cases: options.Cases = None,
    expected: options.Expected = None,
) -> None:
    """Write one self-contained HTML page of who conforms: by area, rule, case and row."""
    from cuconform.workflows import reporting  # Jinja and Pygments are slow to load.

    selection = Selection(filters or (), tags or (), everything=True)
    chosen = targets.choose(Suite(cases or (), expected or ()), selection)
    page = reporting.report(stored.paths_of(given or ()), chosen)
    target = output / "report.html" if output.is_dir() else output
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("w", encoding="utf-8") as file:
        file.writelines(page)
    print(f"report: {target}")
