"""A construct of C++ as the files in constructs/ describe it, and its text in a given place.

In a construct's code:

- `x` is a variable of type `T` that holds 5, and is never changed.
- `T` is `int` and `N` is 3. Where a context has template parameters, they are those parameters, so
  whatever depends on them, or on the `declarations`, needs its `typename` and `template`.
- `FN` precedes a function that becomes a static member when the declarations move into a class,
  `STATIC` such a variable, and `HD` any other function. They give it the context's execution space.
"""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from cuconform.corpus.schema import Name, RowName, Standard, Strict, Text
from cuconform.support import yaml_file

_FOLDER = Path(__file__).parent / "constructs"
_ARROW = " => "
_LAMBDA = re.compile(r"(?<![\w\])>])\[[^\[\]]*\]\s*[({<_H]")
_TYPE_NAME = re.compile(
    r"^(?:template <.*> )?(?:struct|class|union|enum|enum class|using|concept|namespace)"
    r" (\w{3,})(?=;| [{:=])",
    re.MULTILINE,
)


class Place(NamedTuple):
    """Where a piece of a construct is written."""

    space: Literal["", "HOST_DEVICE", "__device__"] = ""
    # Which of `T` and `N` are template parameters here.
    dependent: str = ""
    in_class: bool = False
    constexpr: bool = False

    def spell(self, code: str) -> str:
        for name, meaning in (("T", "int"), ("N", "3")):
            if name not in self.dependent:
                code = re.sub(rf"\b{name}\b", meaning, code)
        code = code.replace("STATIC ", "static " if self.in_class else "")
        return re.sub(r"\b(FN|HD) (?=([^(\n]*))", self._specifiers, code)

    def _specifiers(self, found: re.Match[str]) -> str:
        marker, rest = found.groups()
        words: list[str] = ["static"] if marker == "FN" and self.in_class else []
        # Outside device code, nothing may evaluate a __device__ function or ask what it deduces.
        is_inspected = re.search(r"\b(?:constexpr|auto)\b", rest)
        words += ["HOST_DEVICE" if self.space and is_inspected else self.space]
        words += ["constexpr"] if self.constexpr and "constexpr" not in rest else []
        return "".join(f"{word} " for word in words if word)


class Construct(Strict, frozen=True, kw_only=True):
    title: Text
    # Ids in cases/rules/; a section of the standard, such as `temp.variadic`, stands for its rule.
    rule: list[Text]
    std: Standard = "c++17"
    # `host` leaves out device code, and `launch` is for host code that starts kernels.
    side: Literal["both", "host", "launch"] = "both"
    # Whether it is a constant expression if `x` is one.
    constant: bool = True
    # Its declarations call what its statements define, which must then not be for the device alone.
    calls_back: bool = False
    # Contexts that cannot hold it. A comment says why.
    without: list[RowName] = []
    # A condition for the whole case, as a case writes it.
    requires: dict[str, Text] = {}
    # Why `--sanitize` leaves the case out, if it does.
    unsanitized: str = ""
    include: list[Text] = []
    # Written once at global scope, as it is.
    prelude: str = ""
    # Declarations that only a namespace can hold.
    namespace: str = ""
    # Declarations that a class can hold too.
    declarations: str = ""
    statements: str = ""
    # A line `expression => value` for each value of a row.
    values: Text

    def __post_init__(self) -> None:
        for line in self.values.splitlines():
            if not re.fullmatch(rf".+{_ARROW}-?\d+", line):
                raise ValueError(f"`{line}` is not `expression{_ARROW}integer`")

    @property
    def year(self) -> int:
        return int(self.std.removeprefix("c++"))

    @property
    def expressions(self) -> str:
        return ", ".join(line.rpartition(_ARROW)[0] for line in self.values.splitlines())

    @property
    def expected(self) -> str:
        return " ".join(line.rpartition(_ARROW)[2] for line in self.values.splitlines())

    @property
    def is_expression(self) -> bool:
        """Whether its uses can stand outside a function's body."""
        return not self.statements and not _LAMBDA.search(self.expressions)

    @property
    def type_names(self) -> list[str]:
        """The types, concepts and namespaces that it declares, and uses where `::` can lead."""
        uses = f"{self.statements} {self.expressions}"
        fixed = re.findall(r"(?<=\.)\w+|\w+(?=::\*)", uses) + re.findall(r"\w+", self.prelude)
        used = set(re.findall(r"\w+", uses)) - set(fixed)
        declared = _TYPE_NAME.findall(f"{self.namespace}\n{self.declarations}")
        return sorted(used.intersection(declared))


def constructs() -> list[tuple[str, Construct]]:
    files = sorted(_FOLDER.glob("*.yaml"))
    topics = [yaml_file.load(path, dict[Name, Construct]).value for path in files]
    return [each for topic in topics for each in topic.items()]
