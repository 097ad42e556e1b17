"""Finding the runs of steps that recur in a sequence, and the runs of those."""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from onnxforge.lower.program import Statement, Variable

_LEAST_STEPS = 3
_MOST_STEPS = 120
_MOST_INPUTS = 2
_MOST_MOTIFS = 16
_COST_OF_A_CLASS = 1
"""In lines. It takes more, but its name tells the reader something."""

Motif = tuple[tuple[int, ...], int]
"""Where each occurrence starts, and the length."""


@dataclass(eq=False)
class Step:
    """A statement, or one occurrence of a motif."""

    shape: int | None
    """Equal for steps that do the same. None for one that must stay where it is."""
    reads: Sequence[Variable]
    defines: Sequence[Variable]
    members: int
    """The lines that it adds to `__init__`."""
    has_layer: bool
    statement: Statement | None = None
    parts: Sequence[Step] = ()

    @property
    def statements(self) -> list[Statement]:
        own = [self.statement] if self.statement else []
        return own + [statement for part in self.parts for statement in part.statements]


@dataclass
class _Window:
    """Steps that follow one another, as they are extended one by one."""

    start: int
    end: int
    inputs: dict[Variable, int] = field(default_factory=dict)
    needed_until: int = 0
    """The last step that reads what the window makes before its own last step."""


def fold_motifs(steps: list[Step], outputs: Sequence[Variable]) -> list[Step]:
    """Replace the occurrences of the motif that saves the most lines, and so on."""
    for number in range(1, _MOST_MOTIFS + 1):
        savings = {motif: _worth(steps, *motif) for motif in _motifs(steps, outputs)}
        if max(savings.values(), default=0) <= 0:
            break
        starts, length = max(savings, key=savings.__getitem__)
        folded, done = [], 0
        for start in starts:
            folded += [*steps[done:start], _as_one(steps[start : start + length], -number)]
            done = start + length
        steps = folded + steps[done:]
    return steps


def _worth(steps: Sequence[Step], starts: Sequence[int], length: int) -> float:
    """The lines saved, weighted so that the small blocks inside a large one are found first.

    About two statements share a line, and each occurrence needs one to be made.
    """
    lines = sum(step.members + 0.5 for step in steps[starts[0] : starts[0] + length])
    saved = (len(starts) - 1) * lines - len(starts) * 1.5 - _COST_OF_A_CLASS
    return saved / math.sqrt(length)


def _as_one(parts: Sequence[Step], shape: int) -> Step:
    inside = {variable for part in parts for variable in part.defines}
    reads = dict.fromkeys(read for part in parts for read in part.reads if read not in inside)
    return Step(shape, [*reads], parts[-1].defines, 1, has_layer=True, parts=parts)


def _motifs(steps: Sequence[Step], outputs: Sequence[Variable]) -> Iterator[Motif]:
    """Each run that recurs, and leaves nothing but its last result."""
    made_at = {variable: index for index, step in enumerate(steps) for variable in step.defines}
    last_read = {read: index for index, step in enumerate(steps) for read in step.reads}
    last_read |= dict.fromkeys(outputs, len(steps))
    groups = [[_Window(index, index) for index in range(len(steps))]]
    for length in range(1, _MOST_STEPS + 1):
        if not groups:
            return
        alike: dict[Hashable, list[_Window]] = defaultdict(list)
        for number, group in enumerate(groups):
            for window in group:
                if shape := _extend(window, steps, made_at, last_read):
                    alike[number, shape].append(window)
        groups = [group for group in alike.values() if len(group) > 1]
        for group in groups if length >= _LEAST_STEPS else ():
            starts = _apart([each.start for each in group if each.needed_until < each.end], length)
            if len(starts) > 1 and _is_a_block(steps[starts[0] : starts[0] + length]):
                yield tuple(starts), length
        groups = [group for group in groups if not _is_a_chain(group, length)]


def _is_a_block(parts: Sequence[Step]) -> bool:
    """Blocks that merely follow one another are a list. It takes a shortcut to join them."""
    if any(step.parts for step in parts):
        ending = [parts[-1]] if parts[-1].parts else parts[-2:]  # An activation may follow.
        return any(not set(parts[0].reads).isdisjoint(step.reads) for step in ending)
    return any(step.has_layer for step in parts) and len({step.shape for step in parts}) > 1


def _is_a_chain(group: Sequence[_Window], length: int) -> bool:
    """Whether whole windows follow one another, so that a longer one would only hold several."""
    starts = [window.start for window in group if window.needed_until < window.end]
    is_unbroken = all(second - first == length for first, second in itertools.pairwise(starts))
    return is_unbroken and len(starts) == len(group) > _LEAST_STEPS


def _extend(
    window: _Window,
    steps: Sequence[Step],
    made_at: Mapping[Variable, int],
    last_read: Mapping[Variable, int],
) -> Hashable:
    """Take in one more step. Gives what it does and to what, or None if it cannot be taken."""
    if window.end == len(steps) or (step := steps[window.end]).shape is None:
        return None
    if window.end > window.start:
        previous = steps[window.end - 1].defines
        window.needed_until = max(window.needed_until, *(last_read.get(v, 0) for v in previous))
    sources: list[Hashable] = []
    for read in step.reads:
        if (index := made_at.get(read, -1)) >= window.start:
            sources.append((window.end - index, steps[index].defines.index(read)))
        elif read.is_activation:
            sources.append(window.inputs.setdefault(read, len(window.inputs)))
    window.end += 1
    return (step.shape, *sources) if len(window.inputs) <= _MOST_INPUTS else None


def _apart(starts: Sequence[int], length: int) -> list[int]:
    kept: list[int] = []
    for start in starts:
        if not kept or start >= kept[-1] + length:
            kept.append(start)
    return kept
