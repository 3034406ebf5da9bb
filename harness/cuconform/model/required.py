"""An outcome as a pattern: what a case requires, a deviation records, or another toolchain did."""

from typing import Literal

from msgspec import Struct

Phase = Literal["driver", "front-end", "ptxas", "device-link", "host-link"]
FloatType = Literal["half", "bfloat16", "float", "double"]


class Wanted(Struct, frozen=True):
    """A diagnostic, with its wordings in this family and the line where it belongs."""

    name: str
    wordings: tuple[str, ...]
    phases: tuple[str, ...]
    file: str = ""
    line: int = 0
    naming: str = ""


class RequiredBuild(Struct, frozen=True):
    errors: tuple[Wanted, ...] = ()
    follow_on: tuple[Wanted, ...] = ()
    warnings: tuple[Wanted, ...] = ()
    no_other_warnings: bool = False
    ptx_has: tuple[str, ...] = ()
    ptx_lacks: tuple[str, ...] = ()
    crash: str = ""
    # The program is invalid, but no document promises that the compiler says so.
    may_accept: bool = False
    # If it builds with these, the errors need not come.
    warnings_instead: tuple[Wanted, ...] = ()
    forbidden_warnings: tuple[Wanted, ...] = ()


class Row(Struct, frozen=True, omit_defaults=True):
    """What follows `name: ` on one line. With a type it is numbers, printed as their bits."""

    value: str
    type: FloatType | None = None
    # One bound for all the numbers, or one for each.
    ulps: tuple[int, ...] = ()
    absolute: float = 0


class RequiredRun(Struct, frozen=True):
    # All that the program prints besides its rows.
    stdout: str
    exit: int = 0
    crash: str = ""
    rows: dict[str, Row] = {}
    # By a line's label: what else may follow it.
    alternatives: dict[str, tuple[str, ...]] = {}
    # Rows, or groups of them, whose values no document promises.
    optional: tuple[str, ...] = ()
