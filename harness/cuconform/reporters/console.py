"""Follows a run: a progress bar on a terminal, and a line for each result in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cuconform.execution.session import Outcome
from cuconform.reporters import text


@contextmanager
def follow(name: str, total: int, quiet: bool) -> Iterator[Callable[[Outcome], None]]:
    if not sys.stdout.isatty():
        yield lambda outcome: None if quiet and not outcome.record.is_bad else log(outcome)
        return
    # Imported only here: it is slow to load, and logs do not need it.
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), transient=True) as bar:
        task = bar.add_task(name, total=total)

        def show(outcome: Outcome) -> None:
            if outcome.record.is_bad:
                bar.console.out(text.line(outcome.record), style="bold red", highlight=False)
                bar.console.out(text.details(outcome), highlight=False)
            elif not quiet and (error := text.unjudged_error(outcome)):
                bar.console.out(f"{text.line(outcome.record)}\n{error}", highlight=False)
            bar.advance(task)

        yield show


def log(outcome: Outcome) -> None:
    print(text.line(outcome.record), flush=True)
    if outcome.record.is_bad:
        print(text.details(outcome), flush=True)
    elif error := text.unjudged_error(outcome):
        print(error, flush=True)


def complain(message: str) -> None:
    sys.stdout.flush()
    print(f"cuconform: {text.printable(message)}", file=sys.stderr)
