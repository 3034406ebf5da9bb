"""One variant of one case, resolved for one configuration: what to build and what must come."""

from typing import Literal

from msgspec import Struct

from cuconform.model.recipe import Recipe
from cuconform.model.required import RequiredBuild, RequiredRun, Row

Stage = Literal["build", "run"]

_APART = "row="


class KnownBuild(Struct, frozen=True):
    outcome: RequiredBuild
    reason: str


class KnownRun(Struct, frozen=True):
    outcome: RequiredRun
    reason: str


class KnownRow(Struct, frozen=True):
    outcome: Row
    reason: str


class Job(Struct, frozen=True, kw_only=True):
    case: str
    variant: str
    family: str
    rules: tuple[str, ...] = ()
    # As the family builds it: only a kernel that the helper must start still has a `launch`.
    recipe: Recipe
    # Of the case's own share of the recipe, by which toolchains know that they built the same.
    digest: str = ""
    # Of all that can change an observation with one toolchain.
    stamp: str = ""
    stages: tuple[Stage, ...] = ("build", "run")
    # None where nothing is promised.
    build: RequiredBuild | None = None
    run: RequiredRun | None = None
    known_build: KnownBuild | None = None
    known_run: KnownRun | None = None
    known_rows: dict[str, KnownRow] = {}
    unsupported: str = ""
    unsupported_rows: tuple[str, ...] = ()
    alone: bool = False
    # It keeps the GPU busy for seconds, so it runs only once all other programs have ended.
    exhaustive: bool = False
    sanitize: bool = True
    needs_gpu: bool = True
    # Its first build may use precompiled headers; only a pass of that is taken.
    precompiled: bool = False

    @property
    def label(self) -> str:
        return label(self.case, self.variant)

    @property
    def rows(self) -> list[str]:
        return list(self.run.rows) if self.run else []


def label(case: str, variant: str) -> str:
    return f"{case}[{variant}]" if variant else case


def apart(variant: str, section: str) -> str:
    """The variant that holds only the rows of one section."""
    return f"{variant}+{_APART}{section}".removeprefix("+")


def whole(variant: str) -> tuple[str, str]:
    """The variant from which a section was set apart, and that section, if any."""
    before, _, section = variant.partition(_APART)
    return before.removesuffix("+") if section else variant, section


def is_under(row: str, section: str) -> bool:
    return row == section or row.startswith(f"{section}/")
