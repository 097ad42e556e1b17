"""The forms in which the steps read a layer's weights."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from .memory import in_huge_pages

LINE_POINTS = (0, 1, -1, 2, -2, 0.5, -0.5)
"""Where Winograd's method along one axis takes its products, besides infinity."""


def as_panels(weight: Tensor, panel: int) -> Tensor:
    """From [columns, depth, taps...] to [panels, taps and depth, panel]."""
    whole, rest = divmod(len(weight), panel)
    weight = weight.movedim(1, -1)
    packed = in_huge_pages(weight.new_empty(whole + bool(rest), *weight.shape[1:], panel))
    packed[whole:] = 0
    packed[:whole] = weight[: whole * panel].unflatten(0, (whole, panel)).movedim(1, -1)
    packed[whole:, ..., :rest] = weight[whole * panel :].movedim(0, -1)
    return packed


def by_tap(weight: Tensor) -> Tensor:
    return weight.flatten(1).t().contiguous()


def winograd_panels(weight: Tensor, panel: int) -> Tensor:
    """The filters of F(4x4, 3x3), at the points 0, 1, -1, 2, -2 and infinity."""
    rows = [[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]
    transform = weight.new_tensor(rows) / 24
    filters = torch.kron(transform, transform) @ weight.reshape(-1, 9).t()
    return torch.stack([as_panels(each.view(weight.shape[:2]), panel) for each in filters])


def line_tiling(taps: int) -> tuple[int, int]:
    """The results of a tile along one axis, and the groups into which the filter is cut."""
    return max(9 - taps, 4), -(-(taps - 1) // 4)


def line_winograd_panels(weight: Tensor, panel: int) -> Tensor:
    """From [columns, depth, taps] to [panels, points, groups, depth, panel]."""
    taps = weight.shape[-1]
    results, groups = line_tiling(taps)
    longest = 9 - results
    points = torch.tensor(LINE_POINTS, dtype=torch.float64, device="cpu")
    gaps = (points[:, None] - points).fill_diagonal_(1).prod(1, keepdim=True)
    at_infinity = F.pad(points.new_ones(1, 1), (longest - 1, 0))
    of_group = torch.cat([torch.linalg.vander(points, N=longest) / gaps, at_infinity])
    transform = points.new_zeros(len(of_group), groups, taps)
    for tap in range(taps):
        group = min(tap // 4, groups - 1)
        transform[:, group, tap] = of_group[:, tap - 4 * group]
    return as_panels(weight @ transform.flatten(0, 1).t().to(weight.dtype), panel)


def _centered(weight: Tensor, zero_point: Tensor | int | None) -> Tensor:
    zero = zero_point.short().reshape(-1) if isinstance(zero_point, Tensor) else zero_point or 0
    return weight.short() - zero


def column_sums(weight: Tensor, zero_point: Tensor | int | None, panel: int) -> Tensor:
    sums = _centered(weight, zero_point).sum(0, dtype=torch.int32)
    return F.pad(sums, (0, -len(sums) % panel))


def never_saturates(weight: Tensor) -> bool:
    """Whether each two rows, times any unsigned bytes, add up within 16 bits. 7-bit codes do."""
    pair_sums = weight[0::2].short() + weight[1::2]
    return bool(pair_sums.abs().max() <= 128)


def integer_panels(weight: Tensor, zero_point: Any, as_bytes: bool, panel: int) -> Tensor:
    codes = weight if as_bytes else _centered(weight, zero_point)
    return as_panels(codes.t().flatten().view(torch.int32).view(codes.shape[1], -1), panel)
