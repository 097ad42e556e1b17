"""Setting apart as a method the steps that a long function takes again and again.

They use the same members each time, as an unrolled loop does, so they are no module.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from onnxforge.lower.expressions import Call, Expression, Literal, find, map_leaves
from onnxforge.lower.program import Assign, Holds, Statement, Variable, all_statements, ingredients
from onnxforge.structure.motifs import Step, fold_motifs
from onnxforge.structure.paths import Paths, members_of
from onnxforge.structure.tree import Function, callee

_LEAST_STATEMENTS = 50
_LEAST_TIMES = 3
_MOST_NUMBERS = 2


def outline_recurring_steps(root: Function, paths: Paths) -> None:
    """Needs: functions that are not wired yet."""
    functions = list(root.walk())
    long = [f for f in functions if sum(bool(each.nodes) for each in f.body) >= _LEAST_STATEMENTS]
    if not long:
        return
    everything = [each for function in functions for each in all_statements(function.body)]
    for function in long:
        own = [each for each in function.body if each.nodes or callee(each)]
        working = set(own)
        outputs = ingredients(
            read for each in everything if each not in working for read in each.reads
        )
        occurrences: dict[int | None, list[list[Statement]]] = defaultdict(list)
        for step in fold_motifs(list(_steps(own)), [*outputs]):
            if step.parts:
                occurrences[step.shape].append(step.statements)
        for runs in occurrences.values():
            if len(runs) >= _LEAST_TIMES:
                _outline(runs, function, paths)


def _steps(statements: Sequence[Statement]) -> Iterator[Step]:
    shapes: dict[Hashable, int] = {}
    for statement in statements:
        is_plain = (
            isinstance(statement, Assign) and statement.defines and not statement.uses_the_cache
        )
        shape = None
        if is_plain and all(v.value and v.value.type.is_tensor for v in statement.defines):
            shape = shapes.setdefault(map_leaves(statement.value, _blanked), len(shapes))
        reads = [
            read for each in all_statements([statement]) for read in each.reads if read.is_tensor
        ]
        yield Step(shape, reads, statement.defines, 0, True, statement)


def _blanked(leaf: Expression) -> Expression:
    if isinstance(leaf, Variable):
        return Literal(leaf.holds.name)
    return Literal("count") if _is_count(leaf) else leaf


def _is_count(leaf: Expression) -> bool:
    return isinstance(leaf, Literal) and type(leaf.value) is int and leaf.value >= 0


def _outline(runs: list[list[Statement]], function: Function, paths: Paths) -> None:
    """The numbers in which the runs differ become arguments."""
    counts = [[leaf for each in run for leaf in each.leaves if _is_count(leaf)] for run in runs]
    columns = list(zip(*counts, strict=True))
    words = [word for statement in runs[0] for word in _words_of_counts(statement.value, "")]
    differing = {c: word for c, word in zip(columns, words, strict=True) if len(set(c)) > 1}
    if len(differing) > _MOST_NUMBERS:
        return
    name, body = _name(runs[0], paths), function.body
    for number, run in enumerate(runs):
        arguments = {c: Variable(word or "size", Holds.NUMBER) for c, word in differing.items()}
        _replace_counts(run, iter([arguments.get(column, column[number]) for column in columns]))
        start, end = body.index(run[0]), body.index(run[-1]) + 1
        method = Function(function.path, body[start:end], name=name)
        given = [Assign(column[number], [variable]) for column, variable in arguments.items()]
        body[start:end] = [*given, Assign(Call(method))]


def _replace_counts(run: Sequence[Statement], counts: Iterator[Expression]) -> None:
    for statement in run:
        statement.value = map_leaves(statement.value, lambda x: next(counts) if _is_count(x) else x)


def _words_of_counts(expression: Expression, keyword: str) -> Iterator[str]:
    """For each count, the keyword that it is given under, if any."""
    if _is_count(expression):
        yield keyword
    words = [keyword] * len(expression.parts)
    if isinstance(expression, Call):
        named = [name or "" for name, _ in expression.keywords]
        words = [""] * (len(words) - len(named)) + named
    for part, word in zip(expression.parts, words, strict=True):
        yield from _words_of_counts(part, word)


def _name(run: Sequence[Statement], paths: Paths) -> str:
    calls = [call for statement in run for call in find(Call, statement.value)]
    if sum("stride" in dict(call.keywords) for call in calls) == 1:
        return "decimate"
    members = [paths[member][-1] for statement in run for member in members_of(statement)]
    word = next((word for word in members if word.isidentifier() and word != "zeros"), "")
    return f"apply_{word}" if word else "step"
