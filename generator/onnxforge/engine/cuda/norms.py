"""One kernel for a residual sum and the LayerNorm or RMSNorm that follows it."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from ..graph.calls import Call, Graph
from ..sizes import all_equal
from .kernels import BLOCK, ROW_TYPES, WARP, Launch, dense, instance, pack_width

MAX_WIDTH = 2**14
"""A block keeps its row in registers."""


@dataclass(frozen=True)
class ResidualNorm:
    centers: bool
    epsilon: float
    keeps_sum: bool
    """Whether the sum is a second result."""

    @property
    def title(self) -> str:
        return f"add, {'layer_norm' if self.centers else 'rms_norm'}"

    def launches(
        self, x: Tensor, residual: Tensor, weight: Tensor | None, bias: Tensor | None
    ) -> tuple[list[Tensor], list[Launch]]:
        operands = [dense(t) for t in (x, residual, weight, bias)]
        results = [x.new_empty(x.shape) for _ in range(1 + self.keeps_sum)]
        width = x.shape[-1]
        pack = pack_width(width, [t for t in operands if t is not None])
        threads = min(BLOCK, -(-width // (pack * WARP)) * WARP)
        source = instance("ResidualNorm", x.dtype, width, pack, threads, self.centers)
        words = [*operands, results[0], results[1] if self.keeps_sum else None, self.epsilon]
        return results, [Launch("residual_norm", source, words, x.numel() // width, threads)]

    def by_torch(
        self, x: Tensor, residual: Tensor, weight: Tensor | None, bias: Tensor | None
    ) -> list[Tensor]:
        total = x + residual
        if self.centers:
            y = F.layer_norm(total, x.shape[-1:], weight, bias, self.epsilon)
        else:
            y = F.rms_norm(total, x.shape[-1:], weight, self.epsilon)
        return [y, total] if self.keeps_sum else [y]


def fuse_residual_norms(graph: Graph) -> None:
    """A sum that ends a longer chain stays in that, since no launch would be saved."""
    readers, producers = graph.readers(), graph.producers()
    fused = set[Call]()
    for norm in filter(_is_norm_of_rows, graph.calls):
        total = norm["input"]
        if (call := producers.get(total)) is None or not _is_plain_sum(call):
            continue
        (x, residual), keeps_sum = call.inputs, readers[total] != [norm]
        weights = {name: norm.arguments.get(name) for name in ("weight", "bias")}
        call.name, call.arguments = "residual_norm", {"x": x, "residual": residual, **weights}
        call.function = ResidualNorm(norm.name == "layer_norm", _epsilon(norm), keeps_sum)
        call.outputs = [*norm.outputs, total] if keeps_sum else norm.outputs
        call.is_kept |= norm.is_kept
        fused.add(norm)
    graph.calls = [call for call in graph.calls if call not in fused]


def _is_norm_of_rows(call: Call) -> bool:
    if call.name not in ("layer_norm", "rms_norm") or len(call["normalized_shape"]) != 1:
        return False
    (x, *weights), (width,) = call.inputs, call["normalized_shape"]
    return (
        x.dtype in ROW_TYPES
        and all(isinstance(size, int) and size <= MAX_WIDTH for size in (width, x.shape[-1]))
        and all(weight.constant and weight.dtype == x.dtype for weight in weights)
        and all_equal(call.outputs[0].shape, x.shape)
        # Releases of torch differ in the default for a half type.
        and (isinstance(call["eps"], float) or (call["eps"] is None and x.dtype == torch.float32))
    )


def _is_plain_sum(call: Call) -> bool:
    if call.name != "chain" or len(call.function.formulas) != 1 or len(call.inputs) != 2:
        return False
    (add, *others), (total,) = call.function.calls, call.outputs
    is_sum = add.name == "add" and not others and set(add.arguments) == {"self", "other"}
    are_whole = all(x.dtype == total.dtype and all_equal(x.shape, total.shape) for x in call.inputs)
    return is_sum and len(add.inputs) == 2 and are_whole


def _epsilon(norm: Call) -> float:
    return torch.finfo(torch.float32).eps if norm["eps"] is None else norm["eps"]
