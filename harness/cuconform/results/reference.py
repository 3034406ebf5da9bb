"""Reference results: what released toolchains did on a real GPU."""

import re
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import structs

from cuconform import paths
from cuconform.errors import UserError
from cuconform.job import Job
from cuconform.results import store
from cuconform.results.model import Record, Results
from cuconform.results.rejudge import rejudge
from cuconform.results.shards import on_device
from cuconform.toolchains.model import Identity
from cuconform.versions import natural_order

_ABSOLUTE_PATH = re.compile(r"(?<![\w>.\]/:)])/(?!usr/(?:bin|include|lib)/)(?:[\w.+@-]+/)+")


def files(folder: Path = paths.REFERENCE) -> dict[str, Path]:
    found = sorted(folder.glob(f"*{store.SUFFIX}"), key=lambda path: natural_order(path.stem))
    return {path.stem: path for path in found}


def find(given: str) -> Path:
    """A results file, or the name of a reference result."""
    if Path(given).is_file():
        return Path(given)
    if Path(given).is_dir() and given.lower() not in files():
        only, *others = store.expand([Path(given)])
        if others:
            raise UserError(f"{given} holds several results; name one, such as {only}")
        return only
    if found := files().get(given.lower()):
        return found
    raise UserError(f"`{given}` is neither a results file nor one of: {', '.join(files())}")


def current(folder: Path, identity: Identity) -> Results | None:
    """The reference of this very compiler; one of another patch release or target is not it."""
    if not (path := store.path_in(folder, identity.name)).exists():
        return None
    results = store.read(path)
    same = all(
        getattr(results.header, name) == getattr(identity, name)
        for name in Identity.__struct_fields__
    )
    return results if same else None


def redo(folder: Path, identity: Identity, jobs: Sequence[Job]) -> list[Job]:
    """The jobs whose reference is missing or older than their case."""
    old = current(folder, identity)
    return [job for job, _ in rejudge(old, jobs).outdated] if old else list(jobs)


def updated(folder: Path, new: Results, jobs: Sequence[Job]) -> Results:
    """`new` laid over the stored reference, and all of it judged against `jobs`."""
    header = new.header
    if not header.gpu or header.build_only or any(record.lacked_gpu for record in new.records):
        raise UserError(f"{header.name}: reference results must come from a run on a GPU")
    if header.sanitize or header.flags or header.environment:
        cause = "reference results are made without --sanitize, extra flags or variables"
        extras = " ".join([*header.flags, *header.environment])
        raise UserError(f"{header.name}: {cause} {extras}".rstrip())
    header = structs.replace(header, shard="", selection="")
    old = current(folder, header)
    records = {each.key: each for each in (on_device(old, header).records if old else ())}
    untold = {each.key[:2] for each in new.records if each.verdict == "error"}
    records |= {each.key: each for each in new.records if each.key[:2] not in untold}
    review = rejudge(Results(header, list(records.values())), jobs)
    kept = [structs.replace(outcome.record, seconds=None) for outcome in review.outcomes]
    return Results(header, [_record_without_paths(record) for record in kept])


def without_paths(text: str) -> str:
    return _ABSOLUTE_PATH.sub("<path>/", text)


def _record_without_paths(record: Record) -> Record:
    # In JSON a line break is an escape, which must not hide a path that starts a line.
    lines = msgspec.json.encode(record).decode().split("\\n")
    text = "\\n".join(map(without_paths, lines))
    return msgspec.json.decode(text, type=Record)
