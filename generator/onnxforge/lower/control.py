"""Branches and loops, as Python's own."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from onnxforge.core.code import Code
from onnxforge.core.graph import Graph, Node, Value, reads
from onnxforge.core.symbolic import key_of
from onnxforge.core.types import DType
from onnxforge.lower import program
from onnxforge.lower.expressions import NONE, Expression, call, tuple_of
from onnxforge.lower.frame import Frame
from onnxforge.lower.program import Assign, Holds, Loop, Statement, Update, Variable
from onnxforge.rules.control import Along, Branch, Repeat

LowerGraph = Callable[[Graph, Frame], None]

_ENDLESS = 2**63 - 1


def lower_branch(branch: Branch, node: Node, frame: Frame, lower: LowerGraph) -> None:
    used = [index for index, output in enumerate(node.outputs) if output.use_count]
    results = [frame.variable_for(node.outputs[index]) for index in used]
    test = frame.scalar(branch.condition)
    blocks = []
    for graph in (branch.then, branch.otherwise):
        lower(graph, inner := frame.nested())
        _set(inner, results, [inner.result(graph.outputs[index]) for index in used])
        blocks.append(inner.statements)
    frame.add(program.Branch(test, [*results], nodes=[node], then=blocks[0], otherwise=blocks[1]))
    for index, variable in zip(used, results, strict=True):
        frame.bind(node.outputs[index], variable)


def read_flags_once(body: list[Statement], inputs: Sequence[Variable]) -> None:
    """An input that several branches test becomes a Python flag, before any module runs."""
    for tensor in inputs:
        branches = [s for s in body if isinstance(s, program.Branch) and s.value is tensor]
        if len(branches) > 1:
            flag = Variable(tensor.hint, Holds.FLAG)
            start = next(position for position, statement in enumerate(body) if statement.nodes)
            body.insert(start, Assign(call("bool", tensor), [flag], call=body[0].call))
            for branch in branches:
                branch.value = flag


def lower_repeat(loop: Repeat, node: Node, frame: Frame, lower: LowerGraph) -> None:
    body = loop.body
    inputs, outputs = body.inputs[2 * loop.counted :], body.outputs[int(loop.counted) :]
    state = [frame.variable_for(value) for value in inputs[: len(loop.state)]]
    for variable, value, formal in zip(state, loop.state, inputs, strict=False):
        variable.is_state = True
        first = frame.result(value)
        if isinstance(first, Variable) and not (first.hint or first.is_activation):
            first.hint = variable.hint
        needs_copy = formal.in_place and not _is_made_for_the_loop(value, frame)
        _start(frame, variable, frame.render("list(_0)", first) if needs_copy else first)
    lists = [
        _start(frame, Variable("items", is_state=True), frame.render("[]")) for _ in loop.results
    ]
    going = _condition(loop, frame)
    inner = frame.nested()
    if going and not _is_limited(loop) and not body.inputs[0].use_count:
        head = Loop(NONE, nodes=[node])
    else:
        head = _head(loop, node, frame, inner, inputs[len(state) :])
    if loop.counted and body.inputs[1].use_count:
        inner.assign(body.inputs[1], inner.render("torch.tensor(True, device=device)"))
    for value, variable in zip(inputs, state, strict=False):
        inner.bind(value, variable)
    lower(body, inner)
    for items, value in zip(lists, outputs[len(state) :], strict=True):
        inner.add(Assign(inner.render("_0.append(_1)", items, value)))
    updates = [inner.result(value) for value in outputs[: len(state)]]
    if going:
        _set(inner, [*state, going], [*updates, inner.scalar(body.outputs[0])])
    else:
        _set(inner, state, updates)
    head.body, head.going = inner.statements, going
    frame.add(head)
    for output, variable in zip(node.outputs, state, strict=False):
        frame.bind(output, variable)
    results = zip(lists, loop.results, loop.declared_results, strict=True)
    for output, (items, along, declared) in zip(node.outputs[len(state) :], results, strict=False):
        frame.assign(output, _collected(frame, items, along, declared, output.dtype), node)


def _is_made_for_the_loop(items: Value, frame: Frame) -> bool:
    """Whether a list is made from nothing each time that the loop starts, and for no one else."""
    maker = items.producer
    is_new = maker is not None and not reads(maker)
    return is_new and items.use_count == 1 and items in frame.tensors.maps[0]


def _is_limited(loop: Repeat) -> bool:
    """Exporters write `while` as a loop of more trips than could ever run."""
    count = loop.count
    return count is not None and not (count.is_literal and count.array.item() == _ENDLESS)


def _start(frame: Frame, variable: Variable, expression: Expression) -> Variable:
    frame.add(Assign(expression, [variable]))
    return variable


def _set(frame: Frame, variables: Sequence[Variable], values: list[Expression]) -> None:
    if variables:
        frame.add(Update(tuple_of(values), list(variables)))


def _condition(loop: Repeat, frame: Frame) -> Variable | None:
    """The variable that says whether to go on, unless nothing can end the loop early."""
    if not loop.counted:
        return None
    after = loop.body.outputs[0]
    stays = after is loop.body.inputs[1] or (after.is_literal and after.array.item())
    first = loop.condition
    if stays and (first is None or (first.is_literal and first.array.item())):
        return None
    start = frame.scalar(first) if first else frame.render("True")
    return _start(frame, Variable("going", Holds.OBJECT, is_state=True), start)


def _head(loop: Repeat, node: Node, frame: Frame, inner: Frame, items: list[Value]) -> Loop:
    targets: list[Variable | None] = []
    iterables = []
    if loop.counted:
        trip = loop.body.inputs[0]
        assert trip.symbols is not None
        counter = Variable("trip", Holds.NUMBER)
        inner.numbers[key_of(trip.symbols.item())] = counter
        targets.append(counter if trip.use_count else None)
        count = frame.scalar(loop.count) if loop.count and _is_limited(loop) else None
        iterables.append(frame.render("range(_0)" if count else "itertools.count()", count))
    for (source, along), item in zip(loop.sources, items, strict=True):
        if along is None and not source.type.is_sequence:
            inner.assign(item, frame.tensor(source))
            continue
        targets.append(variable := frame.variable_for(item))
        variable.hint = variable.hint or "item"
        inner.bind(item, variable)
        iterables.append(_sliced(frame, source, along))
    if len(iterables) == 1:
        return Loop(iterables[0], targets, nodes=[node])
    zipped = frame.render("zip(*_0, strict=True)", iterables)
    return Loop(zipped, targets, unpack=True, nodes=[node])


def _sliced(frame: Frame, source: Value, along: Along | None) -> Expression:
    if along is None:
        return frame.tensor(source)
    slices = "ops.unbind_strings(_0, _1)" if source.dtype is DType.STRING else "_0.unbind(_1)"
    return frame.render(f"reversed({slices})" if along.reverse else slices, source, along.axis)


def _collected(
    frame: Frame, items: Variable, along: Along | None, declared: Value, dtype: DType
) -> Expression:
    if along is None:
        return items
    ordered = frame.render("_0[::-1]" if along.reverse else "_0", items)
    template = "ops.stack_trips(_0, _1, empty=_2, dtype=_3, device=device)"
    if dtype is DType.STRING:
        template = "ops.stack_strings(_0, _1, empty=_2)"
    code = Code(template, ordered, along.axis, along.empty_shape(declared), dtype)
    return frame.following(frame.renderer)(code)
