"""Applying a spec's torch rules to one node."""

from __future__ import annotations

from dataclasses import replace

from onnxforge.core.code import Code
from onnxforge.core.errors import UnsupportedError
from onnxforge.core.graph import Node, Value
from onnxforge.core.symbolic import Unknown
from onnxforge.core.types import DType
from onnxforge.lower.expressions import Attribute, Call, Expression, items_of
from onnxforge.lower.frame import Frame
from onnxforge.lower.program import Assign, Holds, Layer, Variable
from onnxforge.lower.rendering import Renderer
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.widening import Widening, find_widening

Layers = dict[tuple[object, ...], Layer]
"""Layers by constructor and weights, so that one that is called twice exists once."""


def lower_node(
    operator: Operator, frame: Frame, layers: Layers | None, *, avoid_layer: bool = False
) -> int:
    """Add the statements of the first rule that applies, and give its index.

    Without `layers`, rules that make a module are passed over. With `avoid_layer`, they come last.
    """
    for may_make_layer in (False, True) if avoid_layer else (layers is not None,):
        for index, rule in enumerate(operator.torch_rules):
            try:
                if (lowering := rule(operator)) and (may_make_layer or not lowering.module):
                    _NodeLowering(operator, frame, {} if layers is None else layers).apply(lowering)
                    return index
            except Unknown:
                continue
    node = operator.node
    message = f"{node} cannot be converted: it needs a shape or a value that is not known"
    raise UnsupportedError(message, node.path)


class _NodeLowering:
    def __init__(self, operator: Operator, frame: Frame, layers: Layers) -> None:
        self.signature = operator.signature
        self.node: Node = operator.node
        self.frame = frame
        self.layers = layers
        self.strings: Variable | None = None

    def apply(self, lowering: Lowering) -> None:
        node = self.node
        dtypes = {value.dtype for value in (*node.inputs, *node.outputs) if value is not None}
        single = node.outputs[0].is_float and DType.DOUBLE not in dtypes
        renderer = replace(
            self.frame.renderer, tensor=self.widened, single=single, argument=self.frame.tensor
        )
        if lowering.module:
            layer = self.layer(lowering, renderer)
            renderer = replace(renderer, names={**renderer.names, "module": layer})
        if self.frame.precision.follows(node):
            renderer = self.frame.following(renderer)
        expression = renderer(lowering.code)
        declared = self.signature.outputs
        if lowering.gives == 1 or (len(declared) == 1 and not declared[0].variadic):
            self.assign(node.outputs[0], expression)
        elif (elements := items_of(expression)) is not None:
            for output, element in zip(node.outputs, elements, strict=False):
                self.assign(output, element)
        else:
            count = len(node.outputs) if declared[-1].variadic else len(declared)
            self.unpack(expression, lowering.gives or count)

    def layer(self, lowering: Lowering, renderer: Renderer) -> Layer:
        constructor = renderer(lowering.module)
        state = {key: value for key, value in lowering.state.items() if value is not None}
        for name, value in state.items():
            if not (isinstance(value, Value) and value.is_stored):
                place = lowering.places.get("module", "its spec")
                raise ValueError(f"{place}: the layer's {name!r} must be a stored tensor")
        floats_first = sorted(state.values(), key=lambda value: not value.is_float)
        dtype = next((value.dtype for value in floats_first), DType.FLOAT)
        if dtype is not DType.FLOAT and isinstance(constructor, Call):
            constructor = constructor.with_keyword("dtype", renderer(dtype))
        key = (constructor, *(state.items() or [self.node]))
        return self.layers.setdefault(key, Layer(constructor, state, self.node))

    def unpack(self, expression: Expression, count: int) -> None:
        outputs = self.node.outputs[:count]
        targets = [self.frame.variable_for(v) if v.use_count else None for v in outputs]
        padding = [None] * (count - len(targets))
        self.frame.add(Assign(expression, [*targets, *padding], unpack=True, nodes=[self.node]))
        for output, variable in zip(outputs, targets, strict=True):
            if variable is not None:
                variable.value = None if self.widening(output) else output
                self.assign(output, variable)

    def widening(self, value: Value) -> Widening | None:
        return find_widening(self.signature.widen, value.dtype) if value.type.is_tensor else None

    def in_precision(self, value: Value) -> Expression:
        frame = self.frame
        if frame.precision.follows(self.node):
            return frame.result(value)
        # A buffer changes its type with the module, where positions must keep theirs.
        tensor = frame.tensor(value)
        return frame.render("_0.to(_1)", tensor, value.dtype) if frame.follows(value) else tensor

    def widened(self, value: Value) -> Expression:
        tensor = self.in_precision(value)
        if (widening := self.widening(value)) is None:
            return tensor
        return self.converted(tensor, widening, "encode", widening.working)

    def assign(self, output: Value, expression: Expression) -> None:
        match expression:
            case Call(Attribute(tensor, "float" | "double" | "half" | "bfloat16"), ()):
                if self.frame.follows(output) and output not in self.frame.precision.converted:
                    expression = self.frame.render("_0.to(_1)", tensor, self.frame.dtype)
        if widening := self.widening(output):
            expression = self.converted(expression, widening, "decode", output.dtype)
        if output in self.frame.precision.converted:
            expression = self.frame.render("_0.to(_1)", expression, self.frame.dtype)
        self.frame.assign(output, expression, self.node)

    def converted(
        self, tensor: Expression, widening: Widening, way: str, dtype: DType
    ) -> Expression:
        if widening.ordered:
            return self.frame.render("ops.flip_top_bit(_0)", tensor)
        if not widening.interned:
            return self.frame.render("_0.to(_1)", tensor, dtype)
        if self.strings is None:
            self.strings = Variable("strings", Holds.OBJECT)
            table = self.frame.renderer(Code("ops.StringTable()"))
            self.frame.add(Assign(table, [self.strings]))
        return self.frame.render(f"_0.{way}(_1)", self.strings, tensor)
