# Generated from specs/elementwise/Clip.yaml. Do not edit.
import torch
from torch import Tensor


def clip(x: Tensor, min: Tensor | float | None = None, max: Tensor | float | None = None) -> Tensor:
    """Clamp. A missing bound is the type's own, so an infinity becomes the largest number."""
    if x.requires_grad and min is not None and max is not None:
        # Between equal bounds nothing depends on `x`, yet `clamp` gives a gradient at them.
        x = torch.where(torch.as_tensor(min == max, device=x.device).reshape(()), x.detach(), x)
    limits = torch.finfo(x.dtype) if x.is_floating_point() else torch.iinfo(x.dtype)
    for bound, default, clamp in (
        (min, limits.min, torch.clamp_min),
        (max, limits.max, torch.clamp_max),
    ):
        if isinstance(bound, Tensor):
            x = clamp(x, bound.reshape(()))
        elif bound is None or limits.min <= bound <= limits.max:
            x = clamp(x, default if bound is None else bound)
        else:
            x = clamp(x, x.new_tensor(bound))
    return x
