"""Each construct of C++ in each context that can hold it: a case a construct, and a row a context.

The constructs are in constructs/, and the code of the contexts is in templates/language.cu.j2.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from construct import Construct, Place, constructs
from table import Generated, render

from cuconform.support.errors import UserError

_Fits = Callable[[Construct], bool]


def _always(_: Construct) -> bool:
    return True


def _launches_nothing(construct: Construct) -> bool:
    return construct.side != "launch"


def _has_extended_lambda(construct: Construct) -> bool:
    return construct.side == "launch" and "__device__" in construct.statements


def _fits_signature(construct: Construct) -> bool:
    """GCC 12 cannot mangle a name that holds these operators."""
    is_mangled = not re.search(r"\b(?:noexcept|requires)\b", construct.expressions)
    return _launches_nothing(construct) and construct.is_expression and is_mangled


def _is_constant(construct: Construct) -> bool:
    return construct.constant and construct.year >= 14


# The Guide allows no extended lambda in a local class or in a generic lambda.
_HOST_CONTEXTS: dict[str, _Fits] = {
    "function": _always,
    "member-of-template": _always,
    "out-of-line-member": _always,
    "default-argument": _launches_nothing,
    "member-initializer": _launches_nothing,
    "signature": _fits_signature,
    "local-class": lambda each: not each.is_expression and not _has_extended_lambda(each),
    "lambda": lambda each: not each.is_expression,
    "generic-lambda": lambda each: each.year >= 14 and not _has_extended_lambda(each),
    "if-constexpr": lambda each: each.year >= 17,
    "shadowed-names": _always,
}
# Each of these is __host__ __device__, and has a row for either side.
_SHARED_CONTEXTS: dict[str, _Fits] = {
    "function": _always,
    "constant": _is_constant,
    "extended-lambda": _always,
}
_DEVICE_CONTEXTS: dict[str, _Fits] = {
    "function": lambda each: not each.is_expression,
    "member-of-template": _always,
    "kernel": _always,
    "kernel-template": _always,
    "extended-lambda": _always,
}


def _sections(name: str, construct: Construct) -> list[str]:
    groups = {"launch" if construct.side == "launch" else "host": _HOST_CONTEXTS}
    if construct.side == "both":
        groups["both"] = _SHARED_CONTEXTS
        groups["device"] = {} if construct.calls_back else _DEVICE_CONTEXTS
    fitting = [
        f"{group}/{context}"
        for group, contexts in groups.items()
        for context, fits in contexts.items()
        if fits(construct)
    ]
    if unknown := set(construct.without) - set(fitting):
        raise UserError(f"the construct {name} has no context `{min(unknown)}` to do without")
    return [section for section in fitting if section not in construct.without]


def _rows(section: str) -> list[str]:
    return [f"{section}/host", f"{section}/device"] if section.startswith("both/") else [section]


def _qualified(code: str, names: list[str]) -> str:
    """With full names for the standard library and for these members of `lib`."""
    for name, home in [("std", "::"), *((name, "::lib::") for name in names)]:
        code = re.sub(rf"(?<![\w.])(?<!::)(?<!->)(?<!template ){name}\b", home + name, code)
    return code


def _spec(construct: Construct, rows: list[str]) -> dict[str, Any]:
    rules = [
        f"lang-{rule.replace('.', '-')}" if "-" not in rule else rule for rule in construct.rule
    ]
    spec: dict[str, Any] = {"title": construct.title, "rule": rules, "std": construct.std}
    if construct.year == 23:
        rules.append("up-cxx23")
    if construct.side == "both":
        rules.append("lang-device-code")
        on_device = [row for row in rows if row.startswith("both/") and row.endswith("/device")]
        spec["requires"] = {
            "rows": on_device if construct.calls_back else ["device", *on_device],
            "family": ["nvcc", "clang"],
            "because": "These rows launch kernels.",
        }
    if construct.requires:
        spec["requires"] = [construct.requires, *filter(None, [spec.get("requires")])]
    if construct.side == "both" or _has_extended_lambda(construct):
        spec["flags"] = {"nvcc": ["--extended-lambda"]}
    if construct.unsanitized:
        spec["unsanitized"] = construct.unsanitized
    return spec | {"run": {"rows": dict.fromkeys(rows, construct.expected)}}


def cases() -> Iterator[Generated]:
    for name, construct in constructs():
        sections = _sections(name, construct)
        source = render(
            "language.cu.j2",
            c=construct,
            sections=sections,
            is_constant=_is_constant(construct),
            Place=Place,
            qualified=_qualified,
            with_input=lambda code: re.sub(r"(?<!\\)\bx\b", "Input<T>::x", code),
        )
        rows = [row for section in sections for row in _rows(section)]
        yield Generated(f"language/{name}", _spec(construct, rows), source)
