"""Splits a selection among machines, and puts their results together again."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from msgspec import structs

from cuconform.model.results import Header, Results
from cuconform.results import configurations
from cuconform.support.errors import UserError

T = TypeVar("T")
_MAX_NAMED = 20
_MAY_DIFFER = ("shard", "results", "gpu", "driver", "tools", "missing")


class Shard(NamedTuple):
    number: int = 1
    total: int = 1

    def __str__(self) -> str:
        return f"{self.number}/{self.total}" if self.total > 1 else ""

    def of(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.number - 1 :: self.total]


def parse_shard(text: str) -> Shard:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text.strip() or "1/1")
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise UserError(f"a shard is I/N with I from 1 to N, such as 2/4; not `{text}`")
    return Shard(int(found[1]), int(found[2]))


def selection_digest(case_ids: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(case_ids).encode()).hexdigest()[:16]


def on_device(results: Results, header: Header) -> Results:
    """The same results under `header`; runs from another GPU or driver say which."""
    records = []
    for record in results.records:
        ran_on = record.gpu or results.header.device
        is_foreign = record.stage == "run" and record.observation and ran_on != header.device
        records.append(structs.replace(record, gpu=ran_on if is_foreign else ""))
    return Results(header, records)


def doubts(parts: Sequence[Results]) -> list[str]:
    """No refusal, since two machines with one compiler may differ in their system's files."""
    first, *others = (part.header for part in parts)
    return [
        f"shards {first.shard} and {other.shard} were NOT built by the same files; if that is not "
        "for a difference between machines, one is of another build of the compiler"
        for other in others
        if first.tools and other.tools and other.tools != first.tools
    ][:1]


def merge(parts: Sequence[Results]) -> Results:
    """The shards of one configuration's run."""
    first = next((part.header for part in parts if part.header.gpu), parts[0].header)
    if len({part.header.build_only for part in parts}) > 1:
        raise UserError(f"{first.title}: some results are from `build` and others from `run`")
    for part in parts:
        for name in Header.__struct_fields__:
            ours, theirs = getattr(first, name), getattr(part.header, name)
            if name not in _MAY_DIFFER and ours != theirs:
                cause = f"the shards are not of one run: {name} is {ours!r} and {theirs!r}"
                raise UserError(f"{first.title}: {cause}")
    shards = Counter(parse_shard(part.header.shard) for part in parts)
    if len(totals := sorted({shard.total for shard in shards})) > 1:
        raise UserError(f"{first.title}: the run was split both {totals[0]} and {totals[1]} ways")
    faults = [
        f"shard {number}/{totals[0]} is {'doubled' if count else 'missing'}"
        for number in range(1, totals[0] + 1)
        if (count := shards[Shard(number, totals[0])]) != 1
    ]
    if faults:
        raise UserError(f"{configurations.full_name(first)}: {', '.join(faults[:_MAX_NAMED])}")
    header = structs.replace(
        first,
        shard="",
        missing=sum(part.header.missing for part in parts),
        tools=first.tools if len({part.header.tools for part in parts}) == 1 else "",
    )
    records = [each for part in parts for each in on_device(part, header).records]
    if doubled := [key for key, count in Counter(r.key for r in records).items() if count > 1]:
        raise UserError(f"{first.title}: two shards hold {doubled[0][0]}")
    return Results(header, records)
