"""Reference results: what released toolchains did on a real GPU, one file a configuration."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import structs

from cuconform.families import FAMILIES
from cuconform.model.job import Job
from cuconform.model.results import Header, Record, Results
from cuconform.model.toolchain import Identity
from cuconform.results import configurations, store
from cuconform.results.rejudge import rejudge
from cuconform.results.shards import on_device
from cuconform.support import paths
from cuconform.support.errors import UserError
from cuconform.support.versions import natural_order

_ABSOLUTE_PATH = re.compile(
    r"(?:(?<![\w>.\]/:)])|(?<=-[BIL])|(?<=-isystem))/(?!usr/(?:bin|include|lib)/)(?:[\w.+@-]+/)+"
)
_COMPILER = ("version", "cuda", "compiler", "host_compiler")
_BUILDS = ".build"
NEEDS_GPU = "reference results must come from a run on a GPU, or from `build` with --builds-only"


class Update(NamedTuple):
    path: Path
    results: Results
    # Those of its records that are of the cases as they are now.
    current: list[Record]
    # New results that could not be taken, since the harness could not tell.
    errors: list[Record]
    # Cases that no longer exist, whose results are dropped.
    dropped: list[str]


def files(folder: Path = paths.REFERENCE) -> dict[str, Path]:
    found = sorted(folder.glob(f"*{store.SUFFIX}"), key=lambda path: natural_order(path.stem))
    return {path.stem: path for path in found}


def of_releases() -> list[Path]:
    """Without builds for another architecture or host, which do not speak for their release."""
    return [path for name, path in files().items() if "@" not in name or _BUILDS not in name]


def find_all(given: str) -> list[Path]:
    """A results file, a folder of them, or the name of a reference result."""
    if not given:
        raise UserError("the name of the results is empty")
    if Path(given).is_file() or (Path(given).is_dir() and given.lower() not in files()):
        return store.expand([Path(given)])
    if found := files().get(given.lower()):
        return [found]
    raise UserError(
        f"`{given}` is neither a results file nor one of: {', '.join(files())}. "
        "`cuconform run` makes the results of another toolchain"
    )


def find(given: str) -> Path:
    only, *others = find_all(given)
    if unfinished := [each for each in (only, *others) if each.name.endswith(store.PARTIAL)]:
        store.read(unfinished[0])  # It refuses the file, and says what to do with it.
    if others:
        raise UserError(f"{given} holds several results; name one, such as {only}")
    return only


def names(given: Sequence[Path], headers: Sequence[Header]) -> list[str]:
    """Our references go by the names that find them; others by what tells them apart."""
    stems = [path.stem for path in given]
    are_ours = all(path.parent.resolve() == paths.REFERENCE.resolve() for path in given)
    return stems if are_ours and len(set(stems)) == len(stems) else configurations.names(headers)


def path_for(folder: Path, new: Header) -> Path:
    """A toolchain's first configuration keeps the plain name; later ones say how they differ.

    Builds alone have files of their own, so that they never take the place of a run.
    """
    full_name = configurations.full_name(new)
    headers = {path: store.header_of(path) for path in files(folder).values()}
    for path, old in headers.items():
        if old and (configurations.full_name(old), old.build_only) == (full_name, new.build_only):
            return path
    suffix = (_BUILDS if new.build_only else "") + store.SUFFIX
    first = headers.get(folder / (new.title + store.SUFFIX)) or headers.get(
        folder / (new.title + suffix)
    )
    is_later = first and configurations.full_name(first) != full_name
    short = configurations.names([first, new])[1] if first and is_later else new.title
    path = folder / (short + suffix)
    return folder / (full_name + suffix) if path in headers else path


def _is_same_compiler(one: Identity, other: Identity) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in _COMPILER)


def redo(folder: Path, identity: Header, jobs: Sequence[Job]) -> list[Job]:
    """The jobs whose reference is missing, older than their case, or of another patch release."""
    path = path_for(folder, identity)
    old = store.read(path) if path.exists() else None
    if not old or not _is_same_compiler(old.header, identity):
        return list(jobs)
    return [job for job, _ in rejudge(old, jobs).outdated]


def updated(
    folder: Path, new: Results, jobs: Sequence[Job], is_deleted: Callable[[str], bool]
) -> Update:
    """`new` laid over the stored reference, and all of it judged against `jobs`."""
    _require_fit(new, jobs)
    header = structs.replace(
        new.header, shard="", selection="", narrowed=False, tools="", missing=0
    )
    path = path_for(folder, header)
    old = store.read(path) if path.exists() else Results(header, [])
    _require_as_able(path, old, header, jobs)
    errors = [each for each in new.records if each.verdict == "error"]
    untold = {each.key[:2] for each in errors}
    taken = rejudge(Results(header, [r for r in new.records if r.key[:2] not in untold]), jobs)
    planned = {(job.case, job.variant) for job in jobs}
    cases = {job.case for job in jobs}
    is_gone = {
        r.key: r.key[:2] not in planned and (r.case in cases or is_deleted(r.case))
        for r in old.records
    }
    kept = [each for each in on_device(old, header).records if not is_gone[each.key]]
    redone = {each.key[:2] for each in taken.records}
    kept = [each for each in kept if each.key[:2] not in redone]
    if not _is_same_compiler(old.header, header) and (lost := [r for r in kept if r.observation]):
        raise UserError(
            f"{path} is of another release: {old.header.compiler}; {old.header.host_compiler}. "
            f"Only a whole run can replace it, and these results lack {lost[0].label}"
        )
    review = rejudge(Results(header, kept + taken.records), jobs)
    # A case that was never tried is left out whole, with its variants that do not apply.
    tried = {each.case for each in kept + taken.records if each.observation}
    untried = {job.case for job, _ in review.outdated} - tried
    records = [_as_stored(r) for r in review.records + review.left if r.case not in untried]
    dropped = sorted({key[0] for key, gone in is_gone.items() if gone} - cases)
    return Update(path, Results(header, records), review.records, errors, dropped)


def lacks_gpu(header: Header) -> bool:
    return FAMILIES[header.family].needs_gpu and not header.gpu and not header.build_only


def _require_fit(new: Results, jobs: Sequence[Job]) -> None:
    header = new.header
    if lacks_gpu(header) or any(record.lacked_gpu for record in new.records):
        raise UserError(f"{header.title}: {NEEDS_GPU}")
    if header.sanitize or header.flags or header.environment or header.split_rows:
        cause = "reference results are made without --sanitize, --split-rows, flags or variables"
        extras = " ".join([*header.flags, *header.environment])
        raise UserError(f"{header.title}: {cause} {extras}".rstrip())
    if unknown := {record.case for record in new.records} - {job.case for job in jobs}:
        raise UserError(f"{header.title}: there is no case `{min(unknown)}`; is --cases missing?")


def _require_as_able(path: Path, old: Results, identity: Identity, jobs: Sequence[Job]) -> None:
    """What an installation lacks is `unsupported`, and would take the place of stored results."""
    cures = {cure for name, cure in identity.lacks.items() if name not in old.header.lacks}
    observed = {record.key[:2] for record in old.records if record.observation}
    for job in jobs:
        if job.unsupported in cures and (job.case, job.variant) in observed:
            raise UserError(f"{path} would lose the results of {job.label}: {job.unsupported}")


def without_paths(text: str) -> str:
    return _ABSOLUTE_PATH.sub("<path>/", text)


def _as_stored(record: Record) -> Record:
    """Without what differs from run to run, or what judging gives again."""
    rows = {name: verdict for name, verdict in record.rows.items() if record.observation}
    record = structs.replace(record, seconds=None, rules=(), rows=rows)
    # In JSON a line break is an escape, which must not hide a path that starts a line.
    lines = msgspec.json.encode(record).decode().split("\\n")
    return msgspec.json.decode("\\n".join(map(without_paths, lines)), type=Record)
