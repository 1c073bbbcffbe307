"""What a benchmark finds, and the arithmetic behind it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

HEADER = "| What | Target | Figure | Verdict |\n|---|---|---|---|"


@dataclass(frozen=True)
class Finding:
    what: str
    target: str
    figure: str
    # None for a figure that has no target.
    met: bool | None

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.what} | {self.target} | {self.figure} | {verdict} |"


def ratio(what: str, figure: float, base: float, unit: str, most: float | None) -> Finding:
    text = f"{figure / base:.2f} × ({figure:.1f} against {base:.1f} {unit})"
    if most is None:
        return Finding(what, "none", text, None)
    return Finding(what, f"at most {most:.3g} ×", text, figure / base <= most)


def at_most(what: str, figure: float, unit: str, most: float) -> Finding:
    return Finding(what, f"at most {most} {unit}", f"{figure:.1f} {unit}", figure <= most)


def p99(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(len(values) * 0.99) - 1]


def in_turns(sides: Sequence[T], rounds: int) -> Iterator[T]:
    """A B, B A, A B and so on: noise and drift hit every side alike."""
    for round in range(rounds):
        yield from reversed(sides) if round % 2 else sides


def cpu_milliseconds(pid: int) -> float:
    """Add up the time that a process's present threads have run."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e6


def megabytes(pid: int, kind: str = "VmRSS") -> float:
    """A process's resident memory, or with "VmHWM" the most that it has had."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{kind}:")[2].split()[0]) * 1024 / 1e6
