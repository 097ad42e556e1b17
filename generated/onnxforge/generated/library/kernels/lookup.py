# Generated from specs/kernels/lookup.py. Do not edit.
"""Tables whose keys and entries are numbers or strings."""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor


def find_strings(x: np.ndarray, keys: np.ndarray, device: torch.device) -> Tensor:
    """The position of each string among the keys, or their count if it is missing."""
    positions = {key: position for position, key in enumerate(keys)}
    found = [positions.get(text, len(keys)) for text in x.flat]
    return torch.tensor(found, dtype=torch.int64, device=device).reshape(x.shape)


def find_numbers(x: Tensor, keys: Tensor) -> Tensor:
    """The position of each number among sorted keys, or their count. NaN matches a last NaN."""
    if not len(keys):
        return torch.zeros_like(x, dtype=torch.int64)
    ordered = keys.nan_to_num(math.inf, math.inf, -math.inf)
    position = torch.searchsorted(ordered, x.contiguous()).clamp(max=len(keys) - 1)
    position = torch.where(keys[position] == x, position, len(keys))
    return torch.where(x.isnan() & keys[-1].isnan(), len(keys) - 1, position)


def take_entries(entries: Any, positions: Tensor) -> Any:
    """Index the last axis of a tensor, or of an array of strings."""
    if isinstance(entries, Tensor):
        return entries[..., positions]
    return np.asarray(entries[..., positions.cpu().numpy()], dtype=object)


def look_up(x: Any, keys: Any, entries: Any, device: torch.device) -> Any:
    """The last of the entries is for whatever is not among the keys."""
    found = find_numbers(x, keys) if isinstance(x, Tensor) else find_strings(x, keys, device)
    return take_entries(entries, found)
