"""One recurrent module with `num_layers`, for the layers that an exporter made of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from onnxforge.lower.expressions import Attribute, Call, Literal
from onnxforge.lower.program import Assign, Layer, Measure, Statement, Variable, all_statements

_FIRST_LAYER = "_l0"
"""torch numbers the weights of a recurrent module by layer, as in `weight_ih_l0_reverse`."""
_JOINING_ONE = [("squeeze", [1])]
_JOINING_TWO = [("transpose", [1, 2]), ("flatten", [2])]
"""The methods that join the directions of [length, directions, batch, hidden] to its last axis."""

Users = Mapping[Variable, Sequence[Statement]]


@dataclass(frozen=True)
class _Step:
    """A layer that starts from zeros, and whose last state nothing reads."""

    layer: Layer
    constructor: Call
    operand: Variable
    statements: Sequence[Statement]
    """Its call, and those that put its directions side by side, as torch's module has them."""

    @property
    def result(self) -> Variable:
        return self.statements[-1].defines[0]


def stack_recurrent_layers(body: list[Statement]) -> None:
    """The module then has the original's keys, such as `lstm.weight_ih_l1`."""
    calls = [each for each in all_statements(body) if any(map(_is_recurrent, each.find(Layer)))]
    if len(calls) < 2:
        return
    users: dict[Variable, list[Statement]] = defaultdict(list)
    for statement in all_statements(body):
        for read in statement.reads:
            users[read].append(statement)
    for block in (body, *(inner for each in all_statements(body) for inner in each.blocks)):
        stacks: dict[Variable, list[_Step]] = {}
        for step in filter(None, (_step(each, block, users) for each in calls if each in block)):
            below = stacks.get(step.operand)
            if below and len(users[step.operand]) == 1 and _are_one_module(below[-1], step):
                stacks[step.result] = [*stacks.pop(step.operand), step]
            else:
                stacks[step.result] = [step]
        for steps in stacks.values():
            if len(steps) > 1:
                _join(steps, block)


def _is_recurrent(layer: Layer) -> bool:
    return bool(layer.state) and all(_FIRST_LAYER in name for name in layer.state)


def _step(call: Statement, block: Sequence[Statement], users: Users) -> _Step | None:
    match call.value, call.defines:
        case Call(_, (Layer(Call() as made) as layer, Variable() as operand), ()), [result]:
            if result is not call.targets[0]:
                return None
        case _:
            return None
    is_bidirectional = "bidirectional" in dict(made.keywords)
    statements = [call]
    for method, axes in _JOINING_TWO if is_bidirectional else _JOINING_ONE:
        if len(users[result]) != 1 or _is_first_with_a_size(result):
            return None
        (user,) = users[result]
        is_expected = user.value == Call(Attribute(result, method), tuple(map(Literal, axes)))
        if not (is_expected and isinstance(user, Assign) and user in block):
            return None
        statements.append(user)
        result = user.defines[0]
    return _Step(layer, made, operand, statements)


def _is_first_with_a_size(tensor: Variable) -> bool:
    return any(size.measures is tensor for size in tensor.facts)


def _are_one_module(below: _Step, above: _Step) -> bool:
    """They have one scope, and differ only in the size of their input."""
    steps = below, above
    scopes = {step.layer.node and step.layer.node.provenance.scope for step in steps}
    kinds = {replace(each.constructor, arguments=each.constructor.arguments[1:]) for each in steps}
    return (
        len(scopes) == len(kinds) == 1 and all(scopes) and not _is_first_with_a_size(below.result)
    )


def _join(steps: Sequence[_Step], block: list[Statement]) -> None:
    first, last = steps[0], steps[-1]
    state = {
        name.replace(_FIRST_LAYER, f"_l{number}"): value
        for number, step in enumerate(steps)
        for name, value in step.layer.state.items()
    }
    keywords = (("num_layers", Literal(len(steps))), *first.constructor.keywords)
    module = Layer(replace(first.constructor, keywords=keywords), state, first.layer.node)
    statements = [statement for step in steps for statement in step.statements]
    block[block.index(last.statements[0])] = Assign(
        Call(module, (first.operand,)),
        [last.result, None],
        unpack=True,
        nodes=[node for statement in statements for node in statement.nodes],
        call=last.statements[0].call,
    )
    gone = {variable for statement in statements[:-1] for variable in statement.defines}
    block[:] = [
        statement
        for statement in block
        if statement not in statements
        if not (isinstance(statement, Measure) and statement.tensor in gone)
    ]
