"""Names for the tensors of an attention that stays in its steps."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping

from onnxforge.lower.expressions import Call, Name, Operation
from onnxforge.lower.program import Statement, Variable, all_statements
from onnxforge.structure.tree import Function

MAX_STEPS_TO_ATTENTION = 6

Makers = Mapping[Variable, Statement]


def name_attention_steps(root: Function) -> None:
    """The product that a softmax gets is the scores. A second one applies it to the value."""
    statements = [each for function in root.walk() for each in all_statements(function.body)]
    makers = {variable: each for each in statements for variable in each.defines}
    for softmax in filter(_is_softmax, statements):
        if scoring := _step_before(softmax.reads[0], _is_product, makers):
            scores = scoring.defines[0]
            scores.hint = scores.hint or "scores"
    for mixing in filter(_is_product, statements):
        weighing = _step_before(mixing.reads[0], _is_softmax, makers)
        if weighing and (scoring := _step_before(weighing.reads[0], _is_product, makers)):
            _name_operands([*scoring.reads, *mixing.reads[1:]])


def _name_operands(operands: list[Variable]) -> None:
    if len(operands) == len(set(operands)) == 3 and all(each.is_activation for each in operands):
        for operand, role in zip(operands, ("query", "key", "value"), strict=True):
            if not operand.hint:
                operand.hint, operand.is_role = role, True


def _is_softmax(statement: Statement) -> bool:
    match statement.value:
        case Call(Name("F.softmax"), (Variable(),)):
            return True
    return False


def _is_product(statement: Statement) -> bool:
    match statement.value:
        case Operation(ast.MatMult) | Call(Name("torch.einsum"), (_, _, _)):
            return bool(statement.reads and statement.defines)
    return False


def _step_before(
    variable: Variable, is_wanted: Callable[[Statement], bool], makers: Makers
) -> Statement | None:
    """The step whose result this is, but for a scale, masks and a layout."""
    for _ in range(MAX_STEPS_TO_ATTENTION):
        maker = makers.get(variable)
        if maker is None or is_wanted(maker):
            return maker
        activations = [read for read in maker.reads if read.is_activation]
        if len(activations) != 1:
            return None
        variable = activations[0]
    return None
