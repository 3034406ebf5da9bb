"""Makes the page of any number of runs, with only one of them in memory."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cuconform.corpus.plan import plan
from cuconform.families import FAMILIES
from cuconform.model.results import Header
from cuconform.reporters.page.assemble import page
from cuconform.reporters.page.matrix import Matrix
from cuconform.results import reference, store
from cuconform.results.rejudge import refreshed
from cuconform.support.versions import release
from cuconform.workflows.stored import selected_in
from cuconform.workflows.targets import Chosen


def report(paths: Sequence[Path], chosen: Chosen) -> Iterator[str]:
    headers = {path: store.read_header(path) for path in paths}
    paths = sorted(paths, key=lambda path: _place(headers[path]))
    matrix = Matrix()
    for path in paths:
        header = headers[path]
        jobs = plan(chosen.cases, header, chosen.suite.expectations)
        matrix.add(refreshed(selected_in(path, chosen), jobs), jobs)
    columns = [headers[path] for path in paths]
    named = dict(zip(reference.names(paths, columns), columns, strict=True))
    return page(named, matrix, chosen.suite, chosen.cases)


def _place(header: Header) -> tuple[bool, str, int, tuple[int, ...]]:
    """Releases come first, and each mode's columns stand together."""
    family = list(FAMILIES).index(header.family)
    return header.build_only, header.mode or "", family, release(header.version)
