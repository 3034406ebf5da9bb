"""What a build or a run did. Stored with every result, so that it can be judged again."""

from typing import NamedTuple

from msgspec import Struct


class Observation(Struct, frozen=True, omit_defaults=True, kw_only=True):
    commands: tuple[str, ...] = ()
    exit: int
    # How the command broke off, such as "died of SIGSEGV"; empty if it ended by itself.
    abnormal: str = ""
    # A fault of the machine, for which the toolchain is not to blame.
    trouble: str = ""
    stdout: str = ""
    stderr: str = ""
    program: bool = False
    ptx: str | None = None
    sanitizer: str | None = None
    batched: bool = False

    @property
    def output(self) -> str:
        return "\n".join(filter(None, [self.stdout, self.stderr]))

    @property
    def timed_out(self) -> bool:
        return "timed out" in self.abnormal


class Diagnostic(NamedTuple):
    phase: str
    is_error: bool
    message: str
    file: str = ""
    line: int = 0
    # It is about code that the compiler wrote for its host compiler, and not the user's own.
    generated: bool = False
    # Generated code has no line of the user's, so any that its notes point to will do.
    also_at: tuple[tuple[str, int], ...] = ()

    def __str__(self) -> str:
        place = f" at {self.file}:{self.line}" if self.line else ""
        return f"{self.phase} {'error' if self.is_error else 'warning'}{place}: {self.message}"
