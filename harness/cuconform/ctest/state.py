"""The files through which CTest's separate processes share one run."""

import fcntl
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import msgspec
from msgspec import Struct

from cuconform.execution.builder import Compiler
from cuconform.execution.cache import Cache
from cuconform.execution.runner import Runner, Runtime
from cuconform.execution.session import Session
from cuconform.results.model import Header
from cuconform.toolchains.model import Toolchain

SKIPPED = 77
T = TypeVar("T")


class Settings(Struct, kw_only=True):
    """What the CMake project asked for."""

    cases: list[str]
    expected: list[str]
    case_ids: list[str]
    timeout: float
    require_gpu: bool
    sanitize: bool
    no_cache: bool


class Prepared(Struct, kw_only=True):
    """What the toolchain test found out."""

    toolchain: Toolchain
    runtime: Runtime
    header: Header
    cache: str
    timeout: float
    require_gpu: bool


class State:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.toolchain = folder / "toolchain.txt"
        self.settings = folder / "settings.json"
        self.summary = folder / "summary.txt"
        self.results = folder / "results"
        # Emptied at the start of each run.
        self.run = folder / "run"
        self.prepared = self.run / "prepared.json"
        self.records = self.run / "records"

    def jobs(self, case_id: str) -> Path:
        return self.run / "jobs" / quote(case_id, safe="")

    def records_of(self, case_id: str, stage: str) -> Path:
        return self.records / f"{quote(case_id, safe='')}.{stage}"

    @contextmanager
    def building(self, label: str) -> Iterator[None]:
        """A case's two tests may overlap; one then compiles, and the other finds it cached."""
        path = self.run / "locks" / hashlib.sha256(os.fsencode(label)).hexdigest()
        path.parent.mkdir(exist_ok=True)
        with path.open("wb") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield

    def session(self, prepared: Prepared, runtime: Runtime) -> Session:
        cache = Cache(Path(prepared.cache), prepared.toolchain.fingerprint)
        builder = Compiler(prepared.toolchain, cache, prepared.timeout)
        return Session(builder, Runner(runtime, prepared.timeout), self.run / "work")


def load(path: Path, kind: type[T]) -> T:
    return msgspec.json.decode(path.read_bytes(), type=kind)


def save(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.encode(value))
