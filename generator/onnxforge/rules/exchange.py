"""Moving data between NumPy and the forms that a converted model takes and gives."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch

from onnxforge.core.types import DType, Type, is_native

_BY_TORCH = {
    getattr(torch, dtype.torch_name): dtype
    for dtype in DType
    if dtype.torch_name and dtype.bits >= 8
}


def dtype_of_tensor(tensor: torch.Tensor) -> DType:
    return _BY_TORCH[tensor.dtype]


def to_torch(data: Any) -> Any:
    """Copy arrays into tensors, also inside sequences. Strings and maps stay as they are."""
    if data is None or isinstance(data, dict | torch.Tensor):
        return data
    if isinstance(data, list):
        return [to_torch(item) for item in data]
    array = np.asarray(data)
    dtype = DType.of(array)
    if dtype is DType.STRING:
        return array.astype(object)
    if dtype.bits < 8:
        array = array.astype(dtype.torch_name)
    elif not is_native(array.dtype):
        bits = torch.from_numpy(array.view(f"int{dtype.bits}").copy())
        return bits.view(getattr(torch, dtype.torch_name))
    return torch.from_numpy(np.array(array, dtype=array.dtype.name, order="C"))


def to_numpy(data: Any, declared: Type | None = None) -> Any:
    """The reverse of `to_torch`. `declared` narrows the types that torch carries widened."""
    if isinstance(data, list):
        return [to_numpy(item, declared) for item in data]
    if not isinstance(data, torch.Tensor):
        return data
    dtype = dtype_of_tensor(data)
    tensor = data.detach().cpu().resolve_conj().resolve_neg()
    if dtype.is_float and dtype.bits <= 16:
        return tensor.view(getattr(torch, f"int{dtype.bits}")).numpy().view(dtype.numpy)
    if declared and declared.dtype.bits < 8 and declared.dtype.torch_name == dtype.torch_name:
        return tensor.numpy().astype(declared.dtype.numpy)
    return tensor.numpy()
