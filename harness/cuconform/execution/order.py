"""The order of builds that keeps both the compilers and the GPU busy from start to end.

A GPU starts programs one at a time, so time in which it waits for compilers is never made up.
"""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")
# About as many programs as can wait for a GPU at once.
HEAD_START = 16


class Work(NamedTuple):
    # In any unit; only ratios count.
    compiling: int
    programs: int


def compiling_cost(sources: int, is_rejected: bool) -> int:
    """A rejection ends in the front end, and takes about a third of the time."""
    return sources * (1 if is_rejected else 3)


def paced(items: Sequence[T], work_of: Callable[[T], Work]) -> list[T]:
    """A few quick programs, then slow work first, with programs coming at an even rate."""
    work = [work_of(item) for item in items]
    total = Work(sum(each.compiling for each in work), sum(each.programs for each in work))
    # Above zero where an item gives the GPU more than its share for the time it compiles.
    gain = [each.programs * total.compiling - each.compiling * total.programs for each in work]
    slow_first = sorted(range(len(items)), key=lambda at: -work[at].compiling)
    feeding = deque(at for at in slow_first if gain[at] > 0)
    starving = deque(at for at in slow_first if gain[at] <= 0)
    order = [feeding.pop() for _ in range(min(HEAD_START, len(feeding)))]
    surplus = 0
    while feeding and starving:
        order.append((feeding if surplus < 0 else starving).popleft())
        surplus += gain[order[-1]]
    return [items[at] for at in [*order, *feeding, *starving]]
