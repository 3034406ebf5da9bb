"""Makes a case that promises nothing out of a user's own files."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cuconform.corpus.sources import read_source
from cuconform.errors import UserError
from cuconform.execution.builder import write_files
from cuconform.families import FAMILIES

AREA = "tried"
_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]+)', re.MULTILINE)
_MAIN = re.compile(rb"\bmain\s*\(")
_KERNEL = re.compile(rb"__global__\s+void\s+test\s*\(\s*(void)?\s*\)")


class Trial(NamedTuple):
    files: Sequence[Path]
    std: str = ""
    rdc: bool = False
    optimize: bool | None = None
    debug: bool = False
    include: Sequence[Path] = ()
    defines: Sequence[str] = ()

    @property
    def name(self) -> str:
        return Path(_plain(self.files[0].name)).stem


def _plain(name: str) -> str:
    return re.sub(r"[^\w.+-]|^[.+-]", "_", name)


def describe(trial: Trial, below: str = "") -> tuple[dict[str, Any], dict[str, bytes]]:
    """A case's options, and its files by name, all under the folder `below`."""
    for path in [*trial.files, *trial.include]:
        if not (path.is_dir() if path in trial.include else path.is_file()):
            raise UserError(f"there is no {'folder' if path in trial.include else 'file'} {path}")
    places, roots = _places(trial)
    files = {os.path.join(below, name): read_source(path) for path, name in places.items()}
    sources = [os.path.join(below, places[_normal(path)]) for path in trial.files]
    has_main = any(_MAIN.search(content) for content in files.values())
    if not has_main and len(sources) > 1:
        raise UserError("none of the files has a main function")
    if not has_main and not _KERNEL.search(files[sources[0]]):
        # Enough to tell how a file that is only meant to be compiled fares.
        files[sources[0]] += b"\n__global__ void test() {}\n"
    flags = [f"-I{os.path.join(below, root)}" for root in roots]
    options = {
        "sources": sources,
        "headers": [name for name in files if name not in sources],
        "kernel": not has_main,
        "std": _standard(trial.std),
        "rdc": trial.rdc,
        "debug": trial.debug,
        "defines": dict(map(_definition, trial.defines)),
        "flags": {family: list(flags) for family in FAMILIES if flags},
    }
    options = {key: value for key, value in options.items() if value}
    return options | ({} if trial.optimize is None else {"optimize": trial.optimize}), files


def write_case(trial: Trial, folder: Path, repeat: int = 1) -> Path:
    """Returns a folder of cases that holds this one alone."""
    options, files = describe(trial)
    spec = {"title": trial.files[0].name, "draft": True, **options}
    spec |= {"build": "observe", "run": "observe"}
    if repeat > 1:
        spec["variants"] = [{"name": f"run-{number}"} for number in range(1, repeat + 1)]
    cases = folder / "tried.cases"
    shutil.rmtree(cases, ignore_errors=True)
    files[f"{trial.name}.yaml"] = yaml.safe_dump(spec, sort_keys=False).encode()
    write_files(cases / AREA, files)
    return cases


def _standard(given: str) -> str:
    number = re.fullmatch(r"(?:c\+\+)?(03|11|14|17|20|23)", given.lower())
    if given and not number:
        raise UserError(f"--std is one of c++03, c++11, c++14, c++17, c++20, c++23; not {given}")
    return f"c++{number[1]}" if number else ""


def _definition(given: str) -> tuple[str, str]:
    name, equals, value = given.partition("=")
    if not name.isidentifier():
        raise UserError(f"-D takes NAME or NAME=VALUE, not {given}")
    return name, value if equals else "1"


def _normal(path: Path) -> Path:
    return Path(os.path.abspath(path))


def _places(trial: Trial) -> tuple[dict[Path, str], list[str]]:
    """A relative name for each file that is reached, and for each -I folder.

    The files keep their positions to each other, so their includes work unchanged.
    """
    folders = list(map(_normal, trial.include))
    reached = list(dict.fromkeys(map(_normal, trial.files)))
    used = []
    for path in reached:
        for quote, name in _INCLUDE.findall(path.read_bytes()):
            for folder in [path.parent] * (quote == b'"') + folders:
                if (header := _normal(folder / os.fsdecode(name))).is_file():
                    reached += [] if header in reached else [header]
                    used.append(folder)
                    break
    folders = [folder for folder in folders if folder in used]
    root = Path(os.path.commonpath([*(path.parent for path in reached), *folders]))
    sources = set(map(_normal, trial.files))

    def relative(path: Path) -> str:
        *above, name = path.relative_to(root).parts or (".",)
        return os.path.join(*above, _plain(name) if path in sources else name)

    return {path: relative(path) for path in reached}, list(map(relative, folders))
