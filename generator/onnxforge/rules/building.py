"""The hand-written half of `Builder`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Self

import numpy as np
import onnx
import onnx_ir as ir
from onnx_ir.tape import Tape

from onnxforge.core.errors import ModelError
from onnxforge.core.kinds import OperatorKey, canonical_domain
from onnxforge.core.types import DType, Type
from onnxforge.rules.signature import Signature

Operand = ir.Value | np.ndarray[Any, Any] | np.generic
"""An array stands for an initializer that holds it."""
Outputs = int | Sequence[str] | None
Sizes = Sequence[int | str | None] | None

DEFAULT_OPSET = 21


class BuilderBase:
    def __init__(self, opset: int | None = None) -> None:
        """`opset` is that of the default domain. Without it, the first `_version` decides."""
        self._tape = Tape()
        self._inputs: list[ir.Value] = []
        self._opsets: dict[str, int] = {} if opset is None else {"": opset}
        self._domains: set[str] = {""}
        self._names: set[str] = set()
        self._maps: dict[str | None, Type] = {}  # onnx_ir has no type for these.

    def input(self, name: str, dtype: Any = "float", shape: Sizes = None) -> ir.Value:
        """Add an input. A size is a number, a name or None; no shape means any rank."""
        value = ir.Value(name=self._claim(name))
        self.declare(value, dtype, shape)
        self._inputs.append(value)
        return value

    def initializer(self, array: Any, name: str | None = None) -> ir.Value:
        name = self._claim(name) if name else self._fresh("weight")
        proto = onnx.numpy_helper.from_array(np.asarray(array), name)
        return self._tape.initializer(ir.serde.deserialize_tensor(proto), name)

    def declare(self, value: ir.Value, dtype: Any, shape: Sizes = None) -> ir.Value:
        """State a value's type, which an output of a custom operator needs."""
        kind = _parse_type(dtype)
        if set(kind.containers) <= {"seq", "optional"}:
            value.type = _ir_type(kind)
        else:
            self._maps[value.name] = kind
        value.shape = None if shape is None else ir.Shape(shape)
        return value

    def subgraph(self) -> Self:
        """A builder for the body of an If, Loop or Scan. It may use this builder's values."""
        inner = type(self)()
        inner._opsets, inner._domains, inner._names = self._opsets, self._domains, self._names
        return inner

    def graph(self, *outputs: ir.Value, name: str = "body") -> ir.Graph:
        """Finish into a graph, to be passed as an attribute."""
        own = {value for node in self._tape.nodes for value in node.outputs}
        results: list[ir.Value] = []
        for value in outputs:
            # A graph may give only what its own nodes compute, and each value once.
            if value not in own or value in results:
                copy = self._node("Identity", [value], {})
                copy.type, copy.shape = value.type, value.shape
                value = copy
            results.append(value)
        nodes, weights = self._tape.nodes, self._tape.initializers
        return ir.Graph(self._inputs, results, nodes=nodes, initializers=weights, name=name)

    def finish(self, *outputs: ir.Value, check: bool = True) -> onnx.ModelProto:
        """Finish into a model. Outputs get their types by inference, unless they were declared."""
        graph = self.graph(*outputs, name="main")
        for domain in sorted(self._domains):
            graph.opset_imports[domain] = self._opsets.get(domain, 1 if domain else DEFAULT_OPSET)
        imports = [onnx.helper.make_opsetid(*item) for item in graph.opset_imports.items()]
        # Before IR version 4, every initializer had to be an input too.
        version = max(4, onnx.helper.find_min_ir_version_for(imports, ignore_unknown=True))
        model = ir.to_proto(ir.Model(graph, ir_version=version, producer_name="onnxforge"))
        for value in (*model.graph.input, *model.graph.output):
            if value.name in self._maps:
                value.type.CopyFrom(type_proto(self._maps[value.name]))
        return _checked(model) if check else model

    def __getattr__(self, op_type: str) -> Callable[..., Any]:
        """Any other capitalised name is a custom operator."""
        if not op_type[:1].isupper():
            raise AttributeError(f"{type(self).__name__} has no attribute {op_type!r}")
        return partial(self.op, op_type)

    def op(
        self,
        op_type: str,
        /,
        *inputs: Operand | None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **attributes: Any,
    ) -> Any:
        """Add a node of any operator. It gives one value, or a tuple of several."""
        return self._node(op_type, inputs, attributes, _name, _domain, _version, _outputs)

    def _typed(
        self, op_type: str, inputs: Sequence[str], arguments: Mapping[str, Any], outputs: int = 1
    ) -> Any:
        """Add a node from all the arguments of a typed method, of which `inputs` names some."""
        rest = {name: value for name, value in arguments.items() if name != "self"}
        operands: list[Operand | None] = []
        for given in map(rest.pop, inputs):
            operands += given if isinstance(given, tuple) else [given]
        if outputs > 1:
            rest["_outputs"] = rest["_outputs"] or outputs
        others = rest.pop("others")
        return self.op(op_type, *operands, **rest, **others)

    def _node(
        self,
        op_type: str,
        inputs: Sequence[Operand | None],
        attributes: Mapping[str, Any],
        name: str | None = None,
        domain: str = "",
        version: int | None = None,
        outputs: Outputs = None,
    ) -> Any:
        domain = canonical_domain(domain)
        self._domains.add(domain)
        if version is not None and self._opsets.setdefault(domain, version) != version:
            raise ModelError(
                f"{op_type} asks for version {version} of the domain {domain!r}, "
                f"but the model uses version {self._opsets[domain]}"
            )
        values = [
            v if v is None or isinstance(v, ir.Value) else self.initializer(v) for v in inputs
        ]
        while values and values[-1] is None:
            values.pop()
        if outputs is None or isinstance(outputs, int):
            names = [self._fresh(op_type) for _ in range(1 if outputs is None else outputs)]
        else:
            names = [self._claim(text) if text else "" for text in outputs]
        kinds = _kinds_that_need_saying(self._signature((domain, op_type)))
        converted = {
            key: _ir_attribute(key, item, kinds.get(key))
            for key, item in attributes.items()
            if item is not None
        }
        results = self._tape.op_multi_out(
            op_type,
            values,
            converted,
            outputs=[ir.Value(name=text) for text in names],
            domain=domain,
            version=version,
            name=name,
        )
        return results[0] if len(results) == 1 else tuple(results)

    def _signature(self, key: OperatorKey) -> Signature | None:
        return None

    def _claim(self, name: str) -> str:
        if name in self._names:
            raise ModelError(f"the name {name!r} is already taken")
        self._names.add(name)
        return name

    def _fresh(self, stem: str) -> str:
        number = len(self._names)
        while f"{stem}_{number}" in self._names:
            number += 1
        return self._claim(f"{stem}_{number}")


def _parse_type(dtype: Any) -> Type:
    if isinstance(dtype, Type):
        return dtype
    if isinstance(dtype, int):
        return Type(DType.from_code(dtype))
    if isinstance(dtype, str) and dtype not in ("float32", "float64"):
        return Type.parse(dtype)
    return Type(DType.of(np.empty(0, dtype)))


def _ir_type(kind: Type) -> ir.TypeProtocol:
    if kind.is_tensor:
        return ir.TensorType(ir.DataType(kind.dtype.code))
    return (ir.SequenceType if kind.is_sequence else ir.OptionalType)(_ir_type(kind.element))


def type_proto(kind: Type, shape: Sizes = None) -> onnx.TypeProto:
    if kind.is_tensor:
        return onnx.helper.make_tensor_type_proto(kind.dtype.code, shape)
    element = type_proto(kind.element)
    if kind.is_sequence:
        return onnx.helper.make_sequence_type_proto(element)
    if kind.is_optional:
        return onnx.helper.make_optional_type_proto(element)
    return onnx.helper.make_map_type_proto(DType(kind.containers[0]).code, element)


def _kinds_that_need_saying(signature: Signature | None) -> dict[str, str]:
    """The attributes whose type a Python value such as `1` or `[]` does not show."""
    return {
        attribute.name: kind
        for attribute in (signature.attributes if signature else ())
        for kind in attribute.type.values()
        if len(attribute.type) == 1 and kind in ("float", "ints", "floats", "strings")
    }


def _ir_attribute(name: str, value: Any, kind: str | None) -> ir.Attr:
    if isinstance(value, ir.Attr):
        return value
    if isinstance(value, np.ndarray):
        return ir.AttrTensor(name, ir.serde.deserialize_tensor(onnx.numpy_helper.from_array(value)))
    if isinstance(value, Type):
        return ir.AttrTypeProto(name, ir.TypeAndShape(_ir_type(value), None))
    # The spec says what `1` or `[]` is meant to be.
    if kind == "float":
        return ir.AttrFloat32(name, float(value))
    if kind in ("ints", "floats", "strings"):
        return ir.Attr(name, ir.AttributeType[kind.upper()], tuple(value))
    return ir.convenience.convert_attribute(name, value)


def _checked(model: onnx.ModelProto) -> onnx.ModelProto:
    try:
        inferred = onnx.shape_inference.infer_shapes(model, strict_mode=True, data_prop=True)
        for output, known in zip(model.graph.output, inferred.graph.output, strict=True):
            output.type.CopyFrom(known.type)
            if output.type.WhichOneof("value") is None:
                raise ModelError(f"the type of the output {output.name!r} is unknown; declare it")
        # The checker wants a rank for inputs and outputs, which the standard's runtimes do not.
        ranked = onnx.ModelProto()
        ranked.CopyFrom(model)
        for value in (*ranked.graph.input, *ranked.graph.output):
            if value.type.HasField("tensor_type"):
                value.type.tensor_type.shape.SetInParent()
        onnx.checker.check_model(ranked)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise ModelError(f"the model is invalid: {error}") from error
    return model
