"""The types and attributes that a model declares, as plain data."""

from __future__ import annotations

from typing import Any

import onnx

from onnxforge.core.access_path import AccessPath
from onnxforge.core.errors import ModelError, UnsupportedError
from onnxforge.core.graph import Attribute, AttributeKind, Value
from onnxforge.core.symbolic import Dim, Shape, unknown_size
from onnxforge.core.types import Type
from onnxforge.frontend.source import ModelFile
from onnxforge.frontend.tensors import read_dtype, read_sparse_tensor, read_tensor

_Proto = onnx.AttributeProto
_FIELDS = {
    _Proto.INT: "i",
    _Proto.FLOAT: "f",
    _Proto.STRING: "s",
    _Proto.TENSOR: "t",
    _Proto.SPARSE_TENSOR: "sparse_tensor",
    _Proto.GRAPH: "g",
    _Proto.TYPE_PROTO: "tp",
    _Proto.INTS: "ints",
    _Proto.FLOATS: "floats",
    _Proto.STRINGS: "strings",
    _Proto.TENSORS: "tensors",
    _Proto.SPARSE_TENSORS: "sparse_tensors",
    _Proto.GRAPHS: "graphs",
    _Proto.TYPE_PROTOS: "type_protos",
}


def filled_field(proto: onnx.AttributeProto) -> str | None:
    """The field that holds an attribute's value. Old exporters leave the type unset."""
    if proto.type:
        return _FIELDS[proto.type]
    filled = {descriptor.name for descriptor, _ in proto.ListFields()}
    return next((field for field in _FIELDS.values() if field in filled), None)


def read_attribute(proto: onnx.AttributeProto, file: ModelFile, path: AccessPath) -> Attribute:
    """Any attribute but a graph, which needs the values around it."""
    match field := filled_field(proto):
        case None:
            return Attribute(None)
        case "i":
            return Attribute(AttributeKind.INT, proto.i)
        case "f":
            return Attribute(AttributeKind.FLOAT, proto.f)
        case "s":
            return Attribute(AttributeKind.STRING, _text(proto.s, path))
        case "ints" | "floats":
            return Attribute(AttributeKind(field), tuple(getattr(proto, field)))
        case "strings":
            return Attribute(AttributeKind.STRINGS, tuple(_text(s, path) for s in proto.strings))
        case "t":
            return Attribute(AttributeKind.TENSOR, read_tensor(proto.t, file, path))
        case "sparse_tensor":
            return Attribute(
                AttributeKind.TENSOR, read_sparse_tensor(proto.sparse_tensor, file, path)
            )
        case "tp":
            return Attribute(AttributeKind.TYPE_PROTO, read_type(proto.tp, path)[0])
    # No spec takes these, so only their kind matters, for the error.
    return Attribute(AttributeKind(str(field).removeprefix("sparse_")), ())


def _text(data: bytes, path: AccessPath) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise ModelError("a string attribute is not UTF-8", path) from None


def text_of(name: Any) -> str:
    """Protobuf hands over a name that is not UTF-8 as bytes."""
    return name if isinstance(name, str) else name.decode(errors="backslashreplace")


def read_type(proto: onnx.TypeProto, path: AccessPath) -> tuple[Type, Shape | None]:
    match kind := proto.WhichOneof("value"):
        case "tensor_type" | "sparse_tensor_type":
            tensor = getattr(proto, kind)
            shape = tuple(map(_size, tensor.shape.dim)) if tensor.HasField("shape") else None
            return Type(read_dtype(tensor.elem_type, path)), shape
        case "sequence_type":
            # The elements of a sequence need not have the shape that it declares.
            return read_type(proto.sequence_type.elem_type, path)[0].inside("seq"), None
        case "optional_type":
            return read_type(proto.optional_type.elem_type, path)[0].inside("optional"), None
        case "map_type":
            key = read_dtype(proto.map_type.key_type, path)
            return read_type(proto.map_type.value_type, path)[0].inside(key.value), None
        case None:
            raise ModelError("the type is missing", path)
    raise UnsupportedError(f"values of the kind {kind} are not supported", path)


def _size(dim: onnx.TensorShapeProto.Dimension) -> Dim:
    # Two sizes of one name stay unrelated: real models give one name to sizes that differ.
    if dim.HasField("dim_value") and dim.dim_value >= 0:
        return dim.dim_value
    return unknown_size(text_of(dim.dim_param) or None)


def declared_value(info: onnx.ValueInfoProto, path: AccessPath, *, required: bool) -> Value:
    try:
        return Value(text_of(info.name), *read_type(info.type, path.attribute("type")))
    except ModelError:
        if required:
            raise
        return Value(text_of(info.name))
