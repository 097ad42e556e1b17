"""Applying an operator's type and shape rules to a node."""

from __future__ import annotations

import reprlib
from typing import Any

from onnxforge.core.attributes import attribute_error
from onnxforge.core.blame import place_in_user_specs
from onnxforge.core.errors import ModelError, UnsupportedError, suggestion
from onnxforge.core.graph import Node, Value
from onnxforge.core.symbolic import Dim, Shape, Symbolic, Unknown, unknown_size
from onnxforge.core.types import DType, Type
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import Parameter, Signature

_NONSENSE = (ValueError, LookupError, ArithmeticError, TypeError, AttributeError)


class blaming:
    """Report what a rule raises on nonsense, such as an axis out of range, as the node's fault."""

    def __init__(self, node: Node) -> None:
        self.node = node

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if not isinstance(error, _NONSENSE):
            return
        complaint = f"is invalid: {error}"
        if not isinstance(error, ValueError) and (place := place_in_user_specs(error)):
            complaint = f"fails in its spec: {place}: {type(error).__name__}: {error}"
        raise ModelError(f"{self.node} {complaint}", self.node.path) from error


def given_as_shape(result: Any) -> Any:
    """Checks what a user's rule gives while the rule still runs, so that its line is blamed."""
    if isinstance(result, int | float | str | Symbolic | Value):
        raise TypeError(
            f"a shape is a tuple of sizes, such as X.shape, not {type(result).__name__}"
        )
    if not isinstance(result, tuple):
        return result
    if any(isinstance(size, float) and not size.is_integer() for size in result):
        raise TypeError(f"sizes are whole numbers, unlike those of {result}; divide with //")
    return tuple(int(size) if isinstance(size, float) else size for size in result)


def check_form(signature: Signature, node: Node) -> None:
    """Check the counts of inputs and outputs, and the names and choices of attributes."""
    version = signature.at(node.opset)
    for what, parameters, count in (
        ("input", version.inputs, len(node.inputs)),
        ("output", version.outputs, len(node.outputs)),
    ):
        if count > len(parameters) and not (parameters and parameters[-1].variadic):
            message = f"{node} has {count} {what}s, but opset {node.opset} allows {len(parameters)}"
            raise ModelError(message, node.path.attribute(what))
    for index in range(max(len(version.inputs), len(node.inputs))):
        parameter = version.input_at(index)
        listed = index < len(node.inputs)
        if listed and node.inputs[index] is not None:
            continue
        if not version.is_optional(parameter) or (listed and parameter.variadic):
            path = node.path.attribute("input").array_item(index, missing=True)
            raise ModelError(f"{node} lacks its input {parameter.name!r}", path)
    for name, attribute in node.attributes.items():
        if name not in version.attributes:
            hint = suggestion(name, version.attributes)
            raise attribute_error(node, name, f"does not exist at opset {node.opset}{hint}")
        choices = version.attributes[name].choices
        if choices and attribute.kind is not None and attribute.value not in choices:
            listing = ", ".join(map(repr, choices))
            raise attribute_error(node, name, f"is {attribute.value!r}, not one of {listing}")


def check_types(operator: Operator) -> None:
    node, version = operator.node, operator.version
    bound: dict[str, Type] = {}
    for index, value in enumerate(node.inputs):
        if value is None:
            continue
        parameter = version.input_at(index)
        variable = version.variable(parameter)
        allowed = version.allowed(parameter)
        if value.type not in allowed:
            complaint = f"which opset {node.opset} does not allow"
        elif not parameter.mixed and bound.setdefault(variable, value.type) != value.type:
            complaint = f"but must be {bound[variable]} like the inputs before it"
        else:
            continue
        message = f"input {parameter.name!r} of {node} is {value.type}, {complaint}"
        raise ModelError(message, node.path.attribute("input").array_item(index))


def check_requirements(operator: Operator) -> None:
    """Refuse a node that provably breaks an entry of its spec's `requires`."""
    for name, holds, *text in type(operator).requirements:
        if getattr(operator, name) is None:
            continue
        try:
            if holds(operator) is False:
                raise ValueError(f"`{text[0]}` does not hold")
        except Unknown:
            continue
        except (ValueError, IndexError, ZeroDivisionError) as error:
            raise _argument_error(operator, name, str(error)) from error


def _argument_error(operator: Operator, name: str, reason: str) -> ModelError:
    node, argument = operator.node, getattr(operator, name)
    names = [parameter.name for parameter in operator.version.inputs]
    if name not in names:
        return attribute_error(node, name, f"is {reprlib.repr(argument)}, but {reason}")
    if isinstance(argument, Value) and argument.dims is not None:
        state = f"has the shape {list(argument.dims)}, but"
    elif isinstance(argument, tuple | int | float):
        state = f"is {reprlib.repr(argument)}, but"
    else:
        state = "is invalid:"
    path = node.path.attribute("input").array_item(names.index(name))
    return ModelError(f"input {name!r} of {node} {state} {reason}", path)


def check_refusals(operator: Operator) -> None:
    for applies, reason in operator.refusals:
        try:
            refused = bool(applies(operator))
        except Unknown:
            continue
        if refused:
            node = operator.node
            raise UnsupportedError(f"{node} cannot be converted: {reason}", node.path)


def infer_types(operator: Operator) -> None:
    for index, output in enumerate(operator.node.outputs):
        parameter = operator.version.output_at(index)
        if rule := operator.type_rules.get(parameter.name):
            result = _own_result(rule(operator), operator, index)
            output.type = result if isinstance(result, Type) else Type(DType(result))
        else:
            output.type = _bound_type(operator, parameter)


def infer_shapes(operator: Operator) -> None:
    for index, output in enumerate(operator.node.outputs):
        rule = operator.shape_rules.get(operator.version.output_at(index).name)
        try:
            output.dims = _as_shape(_own_result(rule(operator), operator, index)) if rule else None
        except Unknown:
            output.dims = None


def _bound_type(operator: Operator, parameter: Parameter) -> Type:
    version = operator.version
    for index, value in enumerate(operator.node.inputs):
        if value and version.variable(version.input_at(index)) == version.variable(parameter):
            return value.type
    only, *others = version.allowed(parameter)
    if others:
        raise ValueError(f"nothing decides the type of its output {parameter.name!r}")
    return only


def _own_result(result: Any, operator: Operator, index: int) -> Any:
    """The rule of a variadic output may give a list, with an entry for each value."""
    if operator.version.output_at(index).variadic and isinstance(result, list):
        return result[index - len(operator.version.outputs) + 1]
    return result


def _as_shape(sizes: Any) -> Shape | None:
    return None if sizes is None else tuple(_as_size(size) for size in sizes)


def _as_size(size: Any) -> Dim:
    if isinstance(size, Symbolic):
        return size.as_size()
    if size is None:
        return unknown_size()
    if size < 0:
        raise ValueError(f"its output would have the size {size}")
    return int(size)
