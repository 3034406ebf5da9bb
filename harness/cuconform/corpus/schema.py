"""The formats that people write: cases, rules, diagnostics and deviations."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from cuconform.families import FAMILIES
from cuconform.families.shared import hosts
from cuconform.model import floats, required
from cuconform.model.job import is_under
from cuconform.model.recipe import Destination, Mode
from cuconform.model.required import FloatType, Phase
from cuconform.support.versions import in_range

# Letter case is ignored in a type that has a description.
Name = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9+._-]*\Z", description="A lower-case name")]
Arch = Annotated[str, Meta(pattern=r"^(sm_[0-9]+[a-z]?|native)\Z", description="sm_90, or native")]
Text = Annotated[str, Meta(pattern=r"\S")]
Identifier = Annotated[str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*\Z")]
RowName = Annotated[str, Meta(pattern=r"^[\w.+-]+(/[\w.+-]+)*\Z")]
Count = Annotated[int, Meta(ge=1, le=65535)]
SymbolForm = Literal["string", "macro", "variable", "address", "cast", "void-cast"]
Standard = Literal["c++03", "c++11", "c++14", "c++17", "c++20", "c++23"]


class Strict(Struct, forbid_unknown_fields=True, rename="kebab", frozen=True, omit_defaults=True):
    pass


def _check_patterns(patterns: list[str]) -> None:
    for pattern in patterns:
        try:
            matches_anything = re.search(pattern, "")
        except re.error as error:
            raise ValueError(f"`{pattern}` is not a regular expression: {error}") from None
        if matches_anything:
            raise ValueError(f"`{pattern}` matches any text")


def _check_families(names: list[str]) -> None:
    for name in names:
        if name not in FAMILIES:
            raise ValueError(f"unknown family `{name}`; expected {', '.join(FAMILIES)}")


def _check_ranges(*ranges: str | None) -> None:
    for clauses in ranges:
        if clauses is not None:
            in_range("0", clauses)


class Message(Strict, frozen=True, kw_only=True):
    diagnostic: Name | None = None
    says: str = ""
    at: Name | None = None
    phase: list[Phase] = []
    naming: str = ""

    def __post_init__(self) -> None:
        _check_patterns([self.says] if self.says else [])
        if bool(self.diagnostic) == bool(self.says):
            raise ValueError("give `diagnostic`, or in a deviation `says`")
        if self.diagnostic and not self.at and (not self.phase or "front-end" in self.phase):
            raise ValueError("a front-end diagnostic needs `at`, the marker of its line")


class Ptx(Strict, frozen=True, kw_only=True):
    has: list[str] = []
    lacks: list[str] = []

    def __post_init__(self) -> None:
        if not self.has:
            raise ValueError("`has` is needed, or the PTX of an emptied kernel would pass")
        _check_patterns(self.has + self.lacks)


class Build(Strict, frozen=True, kw_only=True):
    error: list[Message] = []
    follow_on: list[Message] = []
    warning: list[Message] = []
    silent: bool = False
    ptx: Ptx | None = None
    optional: bool = False
    or_warning: bool = False
    no_warning: list[Name] = []

    def __post_init__(self) -> None:
        if self.optional and not self.error:
            raise ValueError("`optional` is for an `error` that no document promises")
        if self.or_warning and (self.optional or not self.error):
            raise ValueError("`or-warning` is for an `error` that is not `optional`")
        if self.error and (self.silent or self.ptx):
            raise ValueError("a rejected build is neither silent nor has PTX")
        if self.follow_on and not self.error:
            raise ValueError("`follow-on` needs an `error` to follow")
        if self.silent and self.warning:
            raise ValueError("a silent build has no warning")


class Numbers(Strict, frozen=True, kw_only=True):
    """A row of floating-point numbers, with the error that the documentation allows."""

    type: FloatType
    value: Text
    ulps: list[Annotated[int, Meta(ge=0)]] = []
    absolute: Annotated[float, Meta(ge=0, le=1e300)] = 0

    def __post_init__(self) -> None:
        words = self.value.split()
        if len(self.ulps) not in (0, 1, len(words)):
            raise ValueError(f"`ulps` has {len(self.ulps)} bounds for {len(words)} numbers")
        form = floats.FORMATS[self.type]
        if max(self.ulps, default=0) >= form.infinity:
            raise ValueError("`ulps` is so large that any number would pass")
        for word in words:
            try:
                form.parse(word)
            except ValueError:
                cause = f"`{word}` is neither the bits of a {self.type} nor exactly such a number"
                raise ValueError(cause) from None

    def row(self) -> required.Row:
        return required.Row(self.value, self.type, tuple(self.ulps), self.absolute)


class Run(Strict, frozen=True, kw_only=True):
    stdout: str | None = None
    exit: Annotated[int, Meta(ge=0, le=255)] = 0
    rows: dict[RowName, Text | Numbers] = {}
    alternatives: dict[Text, list[Text]] = field(name="or", default_factory=dict)
    optional: list[RowName] = []

    def __post_init__(self) -> None:
        if self.stdout is None and not self.rows:
            raise ValueError("missing key `stdout`, or `rows`")
        labels = [line.partition(": ")[0] for line in (self.stdout or "").splitlines()]
        for label in self.alternatives:
            if label not in labels:
                raise ValueError(
                    f"`or` names `{label}`, but no line of `stdout` begins `{label}: `"
                )
        if both := self.rows.keys() & labels:
            raise ValueError(f"`{min(both)}` is both a row and a line of `stdout`")
        for name in self.optional:
            if not any(is_under(row, name) for row in self.rows):
                raise ValueError(f"`optional` names `{name}`, but no row has that name")


class Expectation(Strict, frozen=True, kw_only=True):
    build: Build | Literal["observe"] | None = None
    run: Run | Literal["observe"] | None = None


class Circumstances(Strict, frozen=True, kw_only=True):
    """What a condition and a deviation can both name, besides the compiler."""

    cuda: str | None = None
    arch: str | None = None
    host: str | None = None
    mode: list[Literal["default", "unoptimized", "optimized", "debug", "lto"]] = []

    def __post_init__(self) -> None:
        _check_ranges(self.cuda, self.arch)
        if self.host is not None:
            kind, versions = host_range(self.host)
            if kind not in hosts.KINDS:
                raise ValueError(f"`host` is {' or '.join(hosts.KINDS)}, with a range if need be")
            _check_ranges(versions)


def host_range(text: str) -> tuple[str, str]:
    """From `gcc`, `gcc-12` or `gcc >=13`."""
    kind = re.split(r"[^a-z]", text.lower())[0]
    return kind, text[len(kind) :].lstrip(" -") or ">=0"


class Condition(Circumstances, frozen=True, kw_only=True):
    family: list[Name] = []
    version: str | None = None
    because: Text

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_families(self.family)
        _check_ranges(self.version)
        if not any([self.family, self.version, self.cuda, self.arch, self.host, self.mode]):
            raise ValueError("name a `family`, `version`, `cuda`, `arch`, `host` or `mode`")
        if self.version and len(self.family) != 1:
            raise ValueError("`version` is a compiler's own, so it needs exactly one `family`")


class Requirement(Condition, frozen=True, kw_only=True):
    # The sections that need it, if not the whole case.
    rows: list[RowName] = []


class Branch(Condition, frozen=True, kw_only=True):
    build: Build | Literal["observe"] | None = None
    run: Run | Literal["observe"] | None = None


class Source(Strict, frozen=True, kw_only=True):
    file: Text
    into: Destination = "program"
    flags: dict[Name, list[str]] = {}
    group: Name | None = None
    lto: bool = True

    def __post_init__(self) -> None:
        _check_families(list(self.flags))
        if (self.flags or not self.lto) and self.into == "program":
            raise ValueError("a source with options of its own needs `into: object`")


class Kernel(Strict, frozen=True, kw_only=True):
    blocks: Count = 1
    threads: Count = 1
    names: list[Text] = []


class Settings(Expectation, frozen=True, kw_only=True):
    """What a case sets, and a variant or the fix may set again."""

    sources: list[str | Source] | None = None
    kernel: bool | Kernel | None = None
    std: Standard | None = None
    rdc: bool | None = None
    optimize: bool | Literal["both"] | None = None
    debug: bool | None = None
    lto: bool | None = None
    mode: Mode | None = None
    keep_ptx: bool | None = None
    arch: Arch | None = None
    runtime: Literal["static", "shared"] | None = None
    link: Literal["explicit", "implicit"] | None = None
    flags: dict[Name, list[str]] | None = None
    libraries: list[Text] | None = None
    arguments: list[str] | None = None
    defines: dict[Identifier, str] = {}
    environment: dict[Identifier, str | None] = {}
    requires: list[Requirement] = []
    when: list[Branch] = []

    def __post_init__(self) -> None:
        _check_families(list(self.flags or ()))
        if self.sources == []:
            raise ValueError("`sources` is empty")


class Variant(Settings, frozen=True, kw_only=True):
    name: Name


class Fix(Settings, frozen=True, kw_only=True):
    advice: Text


class Search(Strict, frozen=True, kw_only=True):
    """What `cuconform scan` looks for on the strength of a case."""

    cuda: str
    symbol: SymbolForm | None = None
    # For each symbol call, which argument is the symbol, counted from 1.
    calls: dict[Identifier, Count] = {}
    names: list[Identifier] = []
    of: Identifier | None = None
    arguments: list[Count] = []
    headers: list[Text] = []
    effect: Literal["removed", "deprecated", "changed"] = "removed"
    replace: dict[Identifier, Identifier] = {}

    def __post_init__(self) -> None:
        _check_ranges(self.cuda)
        if sum(map(bool, [self.symbol, self.names, self.headers])) != 1:
            raise ValueError("give one of `symbol`, `names` and `headers`")


class CaseFile(Settings, frozen=True, kw_only=True):
    title: Text
    rule: list[Name] = []
    draft: bool = False
    generated: str = ""
    functions: list[Identifier] = []
    headers: list[Text] = []
    tags: list[Name] = []
    note: str = ""
    reports: list[Text] = []
    alone: Text | None = None
    unsanitized: Text | None = None
    variants: list[Variant] = []
    fix: Fix | None = None
    scan: list[Search] = []


class Citation(Strict, frozen=True, kw_only=True):
    title: Text
    url: str = ""


class Rule(Strict, frozen=True, kw_only=True):
    text: Text
    kind: str = ""
    versions: str = ""
    sources: Annotated[list[Citation], Meta(min_length=1)]
    no_case: str = ""


class Wordings(Strict, frozen=True, kw_only=True):
    """A diagnostic's regular expressions, by family or under `any`."""

    meaning: str = ""
    wordings: dict[Name, list[str]]

    def __post_init__(self) -> None:
        _check_families([name for name in self.wordings if name not in ("any", *hosts.KINDS)])
        _check_patterns([pattern for patterns in self.wordings.values() for pattern in patterns])


class WrongBuild(Build, frozen=True, kw_only=True):
    crash: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_patterns([self.crash] if self.crash else [])


class WrongRun(Run, frozen=True, kw_only=True):
    crash: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_patterns([self.crash] if self.crash else [])
        if self.stdout is None and (self.exit or self.crash):
            raise ValueError("missing key `stdout`")


class Deviation(Circumstances, frozen=True, kw_only=True):
    case: Annotated[list[Text], Meta(min_length=1)]
    variants: list[Name] = []
    apart: list[RowName] = []
    versions: str
    # For a fault of the driver, which compiles the PTX of a toolchain that is older than the GPU.
    driver: str | None = None
    kind: Literal["defect", "undiagnosed", "unimplemented", "withdrawn"] = "defect"
    build: WrongBuild | None = None
    run: WrongRun | None = None
    reason: str | None = None
    promise: str = ""
    report: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_ranges(self.versions)
        _check_ranges(self.driver)
        if self.driver and (self.build or self.apart):
            raise ValueError("no `driver` is known when a case is built, so give only `run`")
        if not (self.reason or "").strip():
            raise ValueError("a deviation is only a draft until its `reason` says why it is there")
        if (self.kind == "withdrawn") == bool(self.build or self.run):
            raise ValueError("give the wrong `build` or `run`, or `kind: withdrawn` and neither")
