"""Reads and writes results files."""

import fcntl
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec
from msgspec import structs

from cuconform.errors import FileError, UserError
from cuconform.results.model import FORMAT, Header, Record, Results
from cuconform.whole_file import draft_of

SUFFIX = ".jsonl"
T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: int


def path_in(folder: Path, name: str) -> Path:
    return folder / f"{name}{SUFFIX}"


def path_of(folder: Path, header: Header) -> Path:
    return path_in(folder, f"{header.name}.build" if header.build_only else header.name)


def expand(given: Sequence[Path]) -> list[Path]:
    """A folder stands for the results files anywhere below it."""
    found = []
    for path in given:
        inside = sorted(path.rglob(f"*{SUFFIX}")) if path.is_dir() else [path]
        if path.is_dir():
            inside += sorted(path.rglob(f"*{SUFFIX}.partial"))
        if not inside:
            raise UserError(f"{path} holds no results")
        found += inside
    return found


def read(path: Path) -> Results:
    """Refuses whatever is not a whole run."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    lines = [(at, line) for at, line in enumerate(text.split("\n"), 1) if line.strip()]

    def decode(line: tuple[int, str], kind: type[T]) -> T:
        try:
            return msgspec.json.decode(line[1], type=kind)
        except msgspec.DecodeError as error:
            raise FileError(path, line[0], f"not a line of cuconform results: {error}") from None

    if not lines:
        raise FileError(path, 1, "the file is empty")
    if (version := decode(lines[0], _Versioned).format) != FORMAT:
        raise FileError(path, 1, f"format {version} needs a newer cuconform")
    header = decode(lines[0], Header)
    if not header.complete:
        raise FileError(path, 1, "this run did not finish, so its results are incomplete")
    records = [decode(line, Record) for line in lines[1:]]
    if not header.results == len(records) == len({record.key for record in records}):
        cause = f"it should hold {header.results} distinct results; some are missing or doubled"
        raise FileError(path, 1, cause)
    return Results(header, records)


def write(path: Path, results: Results) -> None:
    """Sorted, and whole or not at all."""
    header = structs.replace(results.header, complete=True, results=len(results.records))
    lines = [header, *sorted(results.records, key=lambda record: record.key)]
    with draft_of(path) as draft:
        draft.write_bytes(msgspec.json.Encoder().encode_lines(lines))


class Journal:
    """Keeps each result as it arrives, so that an interrupted run loses none."""

    def __init__(self, file: BinaryIO, header: Header) -> None:
        self.results = Results(header, [])
        self._file = file
        self._append(header)

    def add(self, record: Record) -> None:
        self.results.records.append(record)
        self._append(record)

    def _append(self, line: Header | Record) -> None:
        self._file.write(msgspec.json.encode(line) + b"\n")
        self._file.flush()


@contextmanager
def journal(path: Path, header: Header) -> Iterator[Journal]:
    """`path` exists only after a whole run; until then the results are in `path`.partial."""
    partial = path.with_name(path.name + ".partial")
    path.parent.mkdir(parents=True, exist_ok=True)
    with partial.open("ab") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UserError(f"another run is writing {path}; choose another --output") from None
        file.truncate(0)
        path.unlink(missing_ok=True)
        kept = Journal(file, header)
        yield kept
        write(path, kept.results)
        partial.unlink()
