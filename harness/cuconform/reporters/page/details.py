"""What a cell of the page opens."""

from collections.abc import Sequence

from cuconform.model.job import Job
from cuconform.model.results import Record
from cuconform.reporters import text
from cuconform.reporters.page.packing import Pool

_Stages = tuple[tuple[int, ...], ...]


class Details:
    """Of one case, on every toolchain."""

    def __init__(self) -> None:
        self._texts = Pool()
        self._by_column: dict[int, _Stages] = {}
        # Most toolchains do the same, and then share one.
        self._distinct: dict[_Stages, _Stages] = {}

    def add(self, column: int, records: Sequence[Record], jobs: Sequence[Job]) -> None:
        by_variant = {job.variant: job for job in jobs}
        stages = tuple(
            tuple(map(self._texts, _stage(record, by_variant.get(record.variant))))
            for record in records
        )
        self._by_column[column] = self._distinct.setdefault(stages, stages)

    @property
    def data(self) -> object:
        return {"texts": self._texts.values, "columns": self._by_column}


def _stage(record: Record, job: Job | None) -> list[str]:
    """In the order that `stageDetail` in detail.js takes."""
    rows = (f"{record.rows[name]}: {why}" for name, why in record.row_reasons.items())
    of_rows = set(record.row_reasons.values())
    reasons = [each for each in record.reasons if each not in of_rows]
    head = [record.variant, record.stage, record.verdict, "\n".join([*reasons, *rows])]
    if not (seen := record.observation):
        return head
    if not job or not record.is_of(job):
        expected = ["unknown: this result is not of the case as it is now"]
    elif record.stage == "build":
        expected = text.required_build(job.build)
    elif job.run:
        expected = [*text.required_output(job.run), f"(exit status {job.run.exit})"]
    else:
        expected = ["nothing is promised"]
    commands = [*seen.commands, *(["# in a batch with other cases"] if seen.batched else [])]
    actual = text.as_it_ended(seen).splitlines()
    return [*head, *map("\n".join, [commands, expected, actual, record.rows, record.rows.values()])]
