"""Stored tensors: checked at once, but read only when their data is needed."""

from __future__ import annotations

import math
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import onnx

from onnxforge.core.access_path import AccessPath
from onnxforge.core.errors import ModelError
from onnxforge.core.graph import Value
from onnxforge.core.types import Array, DType, Type
from onnxforge.frontend.source import ModelFile, is_safe_location

if TYPE_CHECKING:
    import onnx_ir as ir

MAX_RANK = 32
MAX_SPARSE_ELEMENTS = 2**28
MAX_SPARSE_STRINGS = 2**20
_SMALL = 4096


def read_dtype(code: int, path: AccessPath) -> DType:
    try:
        return DType.from_code(code)
    except ValueError as error:
        raise ModelError(str(error), path) from None


def read_tensor(proto: onnx.TensorProto, file: ModelFile, path: AccessPath) -> Value:
    dtype = read_dtype(proto.data_type, path.attribute("data_type"))
    shape = _checked_shape(tuple(proto.dims), path)
    what = f"the tensor {proto.name!r}" if proto.name else "the tensor"
    external = proto.data_location == onnx.TensorProto.EXTERNAL
    tensor = _external(proto, dtype, file, what, path) if external else None

    def load() -> Array:
        try:
            if 0 in shape:
                return np.zeros(shape, dtype.numpy)
            return onnx.numpy_helper.to_array(proto) if tensor is None else tensor.numpy()
        except (ValueError, TypeError, OSError, IndexError, OverflowError) as error:
            message = f"the data of {what} does not fit {dtype}{list(shape)}: {error}"
            raise ModelError(message, path) from error

    small = math.prod(shape) <= _SMALL
    return Value(proto.name, Type(dtype), shape, cache(load) if small else load)


def read_sparse_tensor(proto: onnx.SparseTensorProto, file: ModelFile, path: AccessPath) -> Value:
    shape = _checked_shape(tuple(proto.dims), path)
    values = read_tensor(proto.values, file, path.attribute("values"))
    limit = MAX_SPARSE_STRINGS if values.dtype is DType.STRING else MAX_SPARSE_ELEMENTS
    if math.prod(shape) > limit:
        raise ModelError(
            f"a sparse tensor of {values.dtype} may have at most {limit} elements", path
        )
    indices = read_tensor(proto.indices, file, path.attribute("indices"))

    def load() -> Array:
        # Zeros take no memory until they are written.
        is_text = values.dtype is DType.STRING
        dense = np.full(shape, "", object) if is_text else np.zeros(shape, values.dtype.numpy)
        try:
            if indices.rank == 2:
                dense[tuple(indices.array.T)] = values.array
            else:
                dense.flat[indices.array] = values.array
        except (IndexError, ValueError) as error:
            raise ModelError(f"the indices of a sparse tensor do not fit: {error}", path) from error
        return dense

    return Value(values.name, values.type, shape, load)


def _checked_shape(shape: tuple[int, ...], path: AccessPath) -> tuple[int, ...]:
    too_large = math.prod(size for size in shape if size) >= 2**56
    if len(shape) > MAX_RANK or any(size < 0 for size in shape) or too_large:
        raise ModelError(f"a tensor cannot have the shape {list(shape)}", path.attribute("dims"))
    return shape


def _external(
    proto: onnx.TensorProto, dtype: DType, file: ModelFile, what: str, path: AccessPath
) -> ir.ExternalTensor:
    path = path.attribute("external_data")
    entries = {entry.key: entry.value for entry in proto.external_data}
    location = entries.get("location", "")
    if file.folder is None:
        message = f"{what} is stored in {location!r}; pass the model's path, or load its data"
        raise ModelError(message, path)
    if not isinstance(location, str) or not is_safe_location(location):
        raise ModelError(f"{what} is stored in {location!r}, outside the model's folder", path)
    # The hub's cache links both the model and its data into one folder of blobs.
    homes = [file.folder.resolve(), *([file.path.resolve().parent] if file.path else [])]
    target = _existing_file(file.folder / location)
    if target is None:
        raise ModelError(f"{what} is stored in {location!r}, which is missing", path)
    if not any(target.is_relative_to(home) for home in homes):
        raise ModelError(
            f"{what} is stored in {location!r}, a link out of the model's folder", path
        )
    needed = math.ceil(math.prod(proto.dims) * dtype.bits / 8)
    try:
        offset, length = int(entries.get("offset", 0)), int(entries.get("length", needed))
    except ValueError:
        raise ModelError(f"the offset or length of {what} is not a number", path) from None
    if offset < 0 or length != needed or dtype is DType.STRING:
        raise ModelError(f"{what} needs {needed} bytes, but has {length} at {offset}", path)
    if offset + length > (size := target.stat().st_size):
        message = f"{location!r} has {size} bytes, but {what} ends at byte {offset + length}"
        raise ModelError(message, path)
    import onnx_ir as ir  # Only a model with external data waits for this.

    return ir.ExternalTensor(
        target.name,
        offset,
        length,
        ir.DataType(dtype.code),
        shape=ir.Shape(proto.dims),
        name=proto.name,
        base_dir=target.parent,
    )


def _existing_file(path: Path) -> Path | None:
    try:
        return path.resolve() if path.is_file() else None
    except OSError:
        return None
