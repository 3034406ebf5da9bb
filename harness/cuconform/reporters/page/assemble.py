"""Puts the page together."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cuconform.corpus.case import Case
from cuconform.corpus.causes import Cause, causes
from cuconform.corpus.suite import Suite
from cuconform.families import FAMILIES
from cuconform.model.results import Header
from cuconform.reporters import text
from cuconform.reporters.page.highlight import highlighted
from cuconform.reporters.page.matrix import Cell, Matrix
from cuconform.reporters.page.packing import Pool, packed, packed_mapping
from cuconform.reporters.templates import pieces

# Of a case that neither the suite nor this toolchain's results know.
_UNKNOWN = Cell("not run", ("not-run",), "", ())


def page(
    headers: Mapping[str, Header], matrix: Matrix, suite: Suite, cases: Sequence[Case]
) -> Iterator[str]:
    """`headers` are by the names of their columns."""
    ids = sorted(matrix.details)
    known = {case.id: case for case in cases}
    shown = [known[case_id] for case_id in ids if case_id in known]
    cells = Pool()
    rows = [
        _row(case_id, known.get(case_id), matrix)
        | {"cells": [cells(column.get(case_id, _UNKNOWN)) for column in matrix.columns]}
        for case_id in ids
    ]
    data = {
        "toolchains": [_toolchain(*each) for each in headers.items()],
        "cases": rows,
        "cells": cells.values,
        "rules": {
            name: [suite.rules[name].text, [[s.title, s.url] for s in suite.rules[name].sources]]
            for name in sorted({name for case in shown for name in case.spec.rule})
        },
        "causes": [_cause(each, matrix) for each in causes(suite, shown)],
        "sources": packed_mapping((case.id, _sources(case)) for case in shown),
    }
    return pieces("page/page.html", data=data)


def _toolchain(name: str, header: Header) -> dict[str, Any]:
    return {
        "name": name,
        "release": header.name,
        "family": header.family,
        # Releases are compared with each other only within one configuration.
        "series": " ".join(
            [
                header.family,
                *name.removesuffix(".build").split("@")[1:],
                *["builds"] * header.build_only,
            ]
        ),
        "about": text.heading(header),
        "ran": bool(header.gpu or not FAMILIES[header.family].needs_gpu) and not header.build_only,
    }


def _row(case_id: str, case: Case | None, matrix: Matrix) -> dict[str, Any]:
    fix = case.spec.fix.advice if case and case.spec.fix else ""
    return {
        "id": case_id,
        "title": case.spec.title if case else "",
        "rules": case.spec.rule if case else [],
        "more": packed([case.spec.note if case else "", fix, matrix.details[case_id].data]),
    }


def _sources(case: Case) -> dict[str, list[str]]:
    return {name: highlighted(content) for name, content in case.own_files.items()}


def _cause(cause: Cause, matrix: Matrix) -> dict[str, Any]:
    """With the columns that show it, each with a case in which it does."""
    seen = {
        column: case
        for case in reversed(cause.cases)
        for reason, columns in matrix.deviating[case].items()
        if cause.reason in reason
        for column in columns
    }
    return cause._asdict() | {"seen": sorted(seen.items())}
