"""The lines of a results file."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from cuconform.job import Stage, label
from cuconform.observation import Observation
from cuconform.toolchains.model import Identity

FORMAT = 1

Verdict = Literal["pass", "xfail", "observed", "unsupported", "not-run", "fail", "xpass", "error"]
Key = tuple[str, str, Stage]


class Header(Identity, frozen=True, kw_only=True):
    format: int
    suite: str
    driver: str = ""
    gpu: str = ""
    sanitize: bool = False
    # Made by `build`, so it has no run stages.
    build_only: bool = False
    shard: str = ""
    # A digest of the ids selected before sharding, by which shards of one run know each other.
    selection: str = ""
    complete: bool = False
    results: int = 0


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    case: str
    variant: str = ""
    stage: Stage
    verdict: Verdict
    reasons: tuple[str, ...] = ()
    digest: str
    observation: Observation | None = None
    seconds: float | None = None
    # Set where a run took place on another GPU or driver than the header's.
    gpu: str = ""

    @property
    def key(self) -> Key:
        return self.case, self.variant, self.stage

    @property
    def label(self) -> str:
        return label(self.case, self.variant)

    @property
    def is_bad(self) -> bool:
        return self.verdict in ("fail", "xpass", "error")

    @property
    def lacked_gpu(self) -> bool:
        return self.verdict == "not-run" and any(each.startswith("no GPU") for each in self.reasons)


class Results(Struct):
    header: Header
    records: list[Record]


def exit_status(records: Iterable[Record], require_gpu: bool = False) -> int:
    def status(record: Record) -> int:
        if record.verdict == "error" or (require_gpu and record.lacked_gpu):
            return 2
        return int(record.is_bad)

    return max(map(status, records), default=0)
