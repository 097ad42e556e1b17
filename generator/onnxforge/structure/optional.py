"""One method for instances of which some have steps that others lack, such as a shortcut."""

from __future__ import annotations

import difflib
import itertools
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from onnxforge.lower.expressions import Attribute, Expression, find, tuple_of
from onnxforge.lower.program import (
    FACT_ATTRIBUTES,
    Assign,
    Branch,
    Statement,
    Update,
    Variable,
    all_statements,
    rename,
)
from onnxforge.structure.shapes import Outliner, parameter_type
from onnxforge.structure.tree import Function

_MAX_RUNS = 3
_MAX_STATEMENTS = 100
_MAX_GUESSES = 64

Alignment = list[Statement | None]
"""For each statement of the full method, that of another, or None where it lacks one."""


@dataclass(frozen=True)
class OptionalRun:
    start: int
    end: int
    having: frozenset[int]
    """The methods that have these statements, by their numbers."""
    bypass: dict[Variable, Variable]
    """For each variable that the run leaves, the one that the other methods use instead."""


@dataclass(frozen=True)
class Merged:
    alignments: list[Alignment]
    runs: list[OptionalRun]


def merge(methods: Sequence[Function]) -> Merged | None:
    """Fit each method into the first, by leaving out statements and the last parameters.

    None if that cannot be done.
    """
    full = methods[0]
    if len(full.body) > _MAX_STATEMENTS:
        return None
    alignments = [alignment for method in methods if (alignment := _aligned(full, method))]
    if len(alignments) < len(methods):
        return None
    spans = _spans(full, alignments)
    optional = sum(end - start for start, end, _ in spans)
    if len(spans) > _MAX_RUNS or optional > max(2, len(full.body) * 0.6):
        return None
    for runs in itertools.islice(_guesses(full, spans), _MAX_GUESSES):
        if all(_computes(full, runs, method, alignments[n]) for n, method in enumerate(methods)):
            return Merged(alignments, runs)
    return None


def _aligned(full: Function, other: Function) -> Alignment | None:
    shared = full.parameters[: len(other.parameters)]
    if [*map(parameter_type, shared)] != [*map(parameter_type, other.parameters)]:
        return None
    ours, theirs = ([*map(_outline, method.body)] for method in (full, other))
    alignment: Alignment = []
    matcher = difflib.SequenceMatcher(None, ours, theirs, autojunk=False)
    for change, start, end, first, last in matcher.get_opcodes():
        if change == "equal":
            alignment += other.body[first:last]
        elif change == "delete" and all(map(_may_be_left_out, full.body[start:end])):
            alignment += [None] * (end - start)
        else:
            return None
    return alignment


def _outline(statement: Statement) -> Hashable:
    """The axis of a size that is read tells it from the next."""
    return Outliner(any_numbers=not _reads_a_fact(statement)).statement(statement)


def _may_be_left_out(statement: Statement) -> bool:
    is_plain = isinstance(statement, Assign) and not statement.has_effect
    return is_plain and not any(v.is_state for v in statement.defines)


def _spans(
    full: Function, alignments: Sequence[Alignment]
) -> list[tuple[int, int, frozenset[int]]]:
    everyone = frozenset(range(len(alignments)))
    havings = []
    optional: set[Variable] = set()
    for index, statement in enumerate(full.body):
        having = frozenset(n for n in everyone if alignments[n][index])
        if _reads_a_fact(statement) and optional.isdisjoint(statement.reads):
            having = everyone  # Reading a size does no harm where it is not needed.
        if having != everyone:
            optional.update(statement.defines)
        havings.append(having)
    spans, start = [], 0
    for having, run in itertools.groupby(havings):
        end = start + len(list(run))
        spans += [(start, end, having)] * (having != everyone)
        start = end
    return spans


def _reads_a_fact(statement: Statement) -> bool:
    attributes = {attribute.name for attribute in find(Attribute, statement.value)}
    is_number = not any(variable.is_tensor for variable in statement.defines)
    return is_number and len(statement.reads) == 1 and bool(attributes & FACT_ATTRIBUTES)


def _guesses(
    full: Function, spans: Sequence[tuple[int, int, frozenset[int]]]
) -> Iterator[list[OptionalRun]]:
    """Each way to let what a run reads stand in for what it leaves."""
    choices = []
    for start, end, having in spans:
        run = full.body[start:end]
        defined = [variable for statement in run for variable in statement.defines]
        later = {read for statement in all_statements(full.body[end:]) for read in statement.reads}
        left = [variable for variable in defined if variable in later]
        read = dict.fromkeys(v for statement in run for v in statement.reads if v not in defined)
        stand_ins = [[other for other in read if other.holds is own.holds] for own in left]
        bypasses = itertools.islice(itertools.product(*stand_ins), _MAX_GUESSES)
        choices.append(
            [OptionalRun(start, end, having, dict(zip(left, b, strict=True))) for b in bypasses]
        )
    return map(list, itertools.product(*choices))


def _computes(
    full: Function, runs: Sequence[OptionalRun], method: Function, alignment: Alignment
) -> bool:
    """Whether the full method, without the runs that this one lacks, is exactly this one."""
    meaning: dict[Variable | None, Variable | None] = dict(
        zip(full.parameters, method.parameters, strict=False)
    )
    skipped = {index: run for run in runs for index in range(run.start, run.end)}
    for index, (ours, theirs) in enumerate(zip(full.body, alignment, strict=True)):
        if theirs is None and index in skipped:
            meaning |= {left: meaning.get(other) for left, other in skipped[index].bypass.items()}
        elif theirs is None:
            if not all(_same_rank(read, meaning.get(read)) for read in ours.reads):
                return False
        else:
            for own, other in zip(all_statements([ours]), all_statements([theirs]), strict=True):
                if [meaning.get(read) for read in own.reads] != other.reads:
                    return False
                for target, twin in zip(own.targets, other.targets, strict=True):
                    if meaning.setdefault(target, twin) is not twin:
                        return False
    return True


def _same_rank(first: Variable, second: Variable | None) -> bool:
    shapes = [
        variable.value.dims if variable and variable.value else None for variable in (first, second)
    ]
    return shapes[0] is not None and shapes[1] is not None and len(shapes[0]) == len(shapes[1])


def guard(body: list[Statement], run: OptionalRun, test: Expression) -> None:
    """Put the run under a test. Later runs must be done first, since this shifts statements."""
    statements = body[run.start : run.end]
    twins = {left: left.twin() for left in run.bypass}
    rename(statements, twins)
    then = [*statements, Update(tuple_of(twins.values()), [*twins])]
    otherwise: list[Statement] = [Update(tuple_of(run.bypass.values()), [*twins])]
    body[run.start : run.end] = [Branch(test, [*twins], then=then, otherwise=otherwise)]
