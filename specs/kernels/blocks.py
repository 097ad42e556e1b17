"""Weights that are quantized in blocks, and stay packed in memory."""

import math
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.utils.weak import WeakIdKeyDictionary

from onnxforge.rules.runtime import KeepsScales

from .packing import split_bytes
from .quantization import spread_over


def block_linear(
    x: Tensor,
    packed: Tensor,
    scales: Tensor,
    features: int,
    bits: int,
    block_size: int,
    zero_points: Tensor | None = None,
    groups: Tensor | None = None,
    bias: Tensor | None = None,
    accuracy_level: int = 0,
) -> Tensor:
    """A linear layer whose weight has a row of packed blocks for each of `features` outputs.

    It is exact. An `accuracy_level` of 4 allows `optimize` to round `x` to 8 bits.
    """
    if not packed.numel():
        y = x.new_zeros(*x.shape[:-1], features)
        return y if bias is None else y + bias
    blocks = -(-x.shape[-1] // block_size)
    packed, scales = packed.reshape(features, blocks, -1), scales.reshape(features, blocks).float()
    if zero_points is None:
        zeros = scales.new_full((), 2 ** (bits - 1)).expand_as(scales)
    else:
        zeros = zero_points.reshape(features, -1)
        zeros = (
            zeros if zeros.is_floating_point() else split_bytes(zeros, bits)[:, :blocks]
        ).float()
    if groups is not None or 8 % bits:
        columns = torch.arange(x.shape[-1], device=x.device)
        block = columns // block_size if groups is None else groups[: x.shape[-1]].long()
        codes = split_bytes(packed, bits).flatten(1)[:, : x.shape[-1]]
        y = F.linear(x.float(), (codes - zeros[:, block]) * scales[:, block])
    else:
        # Reordering the input, like the codes of each block, is cheaper than interleaving those.
        inputs = F.pad(x.float(), (0, blocks * block_size - x.shape[-1]))
        inputs = inputs.unflatten(-1, (blocks, -1, 8 // bits)).mT.flatten(-3)
        rows = 1 + 2**19 // (blocks * block_size)  # So many that their floats stay in the cache.
        parts = []
        for data, scale, zero in zip(
            *(t.split(rows) for t in (packed, scales, zeros)), strict=True
        ):
            planes = [((data >> shift) & (2**bits - 1)) for shift in range(0, 8, bits)]
            weight = torch.cat(planes, 2).float().sub_(zero[..., None]) * scale[..., None]
            parts.append(F.linear(inputs, weight.flatten(1)))
        y = torch.cat(parts, -1)
    return (y if bias is None else y + bias).to(x.dtype)


def gather_blocks(
    data: Tensor,
    indices: Tensor,
    scales: Tensor,
    block_size: int,
    zero_points: Tensor | None = None,
    gather_axis: int = 0,
    quantize_axis: int = 1,
    bits: int = 8,
    center: int = 0,
) -> Tensor:
    """Dequantize only the slices that are picked. An index out of range gives zeros.

    With fewer than 8 `bits`, the last axis of the data and of the zero points is packed.
    `center` is the zero point where none is given.
    """
    axis, quantize_axis = gather_axis % data.ndim, quantize_axis % data.ndim
    count, picks = data.shape[axis], indices.flatten().long()
    is_inside = (picks >= -count) & (picks < count)
    picks, block_size = picks % count, block_size or data.shape[quantize_axis]
    codes = data.index_select(axis, picks)
    codes = (split_bytes(codes, bits) if bits < 8 else codes).float()

    def aligned(table: Tensor, is_packed: bool) -> Tensor:
        blocks = picks // block_size if axis == quantize_axis else picks
        table = table.index_select(axis, blocks % table.shape[axis])
        table = (split_bytes(table, bits)[..., : scales.shape[-1]] if is_packed else table).float()
        return (
            table if axis == quantize_axis else spread_over(table, codes, quantize_axis, block_size)
        )

    zeros = center if zero_points is None else aligned(zero_points, bits < 8)
    y = (codes - zeros) * aligned(scales, False)
    y = torch.where(spread_over(is_inside, y, axis), y, 0).to(scales.dtype)
    return y.reshape((*y.shape[:axis], *indices.shape, *y.shape[axis + 1 :]))


class BlockProduct(torch.autograd.Function):
    """Unpacks the weight again on the way back, instead of keeping it as floats."""

    generate_vmap_rule = True

    @staticmethod
    def forward(x: Tensor, packed: Tensor, scales: Tensor, zeros: Any, layout: Any) -> Tensor:
        bits, block_size = layout
        return block_linear(x, packed, scales, len(packed), bits, block_size, zeros)

    @staticmethod
    def setup_context(context: Any, inputs: Any, output: Tensor) -> None:
        x, packed, scales, zeros, context.layout = inputs
        context.width = x.shape[-1]
        context.save_for_backward(packed, scales, zeros)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        packed, scales, zeros = context.saved_tensors
        step = 1 + 2**20 // context.width
        total = gradient.new_zeros(*gradient.shape[:-1], context.width, dtype=torch.float32)
        for start in range(0, len(packed), step):
            rows = slice(start, start + step)
            own_zeros = None if zeros is None else zeros[rows]
            weight = unpacked_rows(packed[rows], scales[rows], own_zeros, *context.layout)
            total = total + gradient[..., rows].float() @ weight[:, : context.width]
        return total.to(gradient.dtype), None, None, None, None


def unpacked_rows(
    packed: Tensor, scales: Tensor, zeros: Tensor | None, bits: int, block_size: int
) -> Tensor:
    """In float, with the padding of the last block."""
    blocks = scales.shape[-1]
    codes = split_bytes(packed, bits).unflatten(-1, (blocks, block_size)).float()
    if zeros is None:
        return ((codes - 2 ** (bits - 1)) * scales.float()[..., None]).flatten(-2)
    zeros = zeros if zeros.is_floating_point() else split_bytes(zeros, bits)[..., :blocks]
    return ((codes - zeros.float()[..., None]) * scales.float()[..., None]).flatten(-2)


class BlockWeight(KeepsScales):
    """A matrix whose rows are packed codes, with a scale for each block. It is not trained."""

    scale_names: tuple[str, ...] = ("weight_scales",)
    weight: Any
    weight_scales: Tensor
    weight_zero_points: Tensor | None

    def make_weight(
        self, rows: int, columns: int, bits: int, block_size: int, zero_points: bool, dtype: Any
    ) -> None:
        """Fresh codes are uniform, up to one over the root of a row's length."""
        self.bits, self.block_size = bits, block_size
        blocks = -(-columns // block_size)
        codes = torch.randint(0, 256, (rows, blocks * block_size * bits // 8), dtype=torch.uint8)
        scales = torch.full((rows, blocks), columns**-0.5 / 2 ** (bits - 1), dtype=dtype)
        middles = sum(2 ** (bits - 1) << shift for shift in range(0, 8, bits))
        zeros = torch.full((rows, -(-blocks * bits // 8)), middles, dtype=torch.uint8)
        self.register_buffer("weight", codes)
        self.register_buffer("weight_scales", scales)
        self.register_buffer("weight_zero_points", zeros if zero_points else None)


# For each layer that decodes.
TRANSPOSED = WeakIdKeyDictionary()


class TransposedCodes:
    """A second copy of a 4-bit weight, with a row for each input, for the steps of decoding.

    Torch's embedding bags sum such rows in float32 without unpacking them. Each block is a bag.
    """

    MAX_ROWS = 4
    PLAIN_CALLS = 8
    """Making the copy takes about as long as these, and `optimize` needs fewer and no copy."""

    def __init__(self, state: list[Any]) -> None:
        self.state, self.calls, self.is_filled = state, 0, False

    @staticmethod
    def of(layer: Any, tensors: list[Any], x: Tensor) -> "TransposedCodes | None":
        """None where the plain product should be taken."""
        if torch.compiler.is_compiling() or torch.jit.is_tracing() or layer.bits != 4:
            return None
        is_watched = torch.overrides.has_torch_function((x,))
        if is_watched or torch._C._are_functorch_transforms_active() or not x.is_cpu:
            return None
        depth = layer.in_features
        is_few = x.shape[-1] == depth and 0 < x.numel() <= TransposedCodes.MAX_ROWS * depth
        if not is_few or depth % layer.block_size or layer.out_features % 2:
            return None
        tensors = [each for each in tensors if each is not None]
        if any(map(Tensor.is_inference, tensors)):  # Their changes leave no trace.
            return None
        state = [(each.data_ptr(), each._version) for each in tensors]
        if (found := TRANSPOSED.get(layer)) is None or found.state != state:
            found = TRANSPOSED[layer] = TransposedCodes(state)
        found.calls += 1
        if found.calls == TransposedCodes.PLAIN_CALLS:
            found.fill(layer)
        # A bag would turn an infinity into NaN.
        return found if found.is_filled and math.isfinite(x.sum()) else None

    def fill(self, layer: Any) -> None:
        with torch.inference_mode(False), torch.no_grad():
            packed, zeros = layer.weight, layer.weight_zero_points
            self.storages = [each.untyped_storage() for each in layer.buffers(False)]
            self.scales = layer.weight_scales.float().T.contiguous()
            depth, blocks = 2 * packed.shape[1], len(self.scales)
            # Each row ends in its scale and its shift, as halves.
            table = packed.new_empty(depth, len(packed) // 2 + 4)
            table[:, -4:] = packed.new_tensor([1, -8], dtype=torch.float16).view(torch.uint8)
            even, odd = packed[0::2], packed[1::2]
            table[0::2, :-4] = ((even & 15) | (odd << 4)).T
            table[1::2, :-4] = ((even >> 4) | (odd & 240)).T
            self.shifts = None
            if zeros is not None:
                self.shifts = (8 - split_bytes(zeros, 4)[:, :blocks].T.float()) * self.scales
            indices = torch.arange(depth, device="cpu").repeat(self.MAX_ROWS)
            starts = torch.arange(0, len(indices), depth // blocks, device="cpu")
            self.bags = {
                rows * depth: (indices[: rows * depth], starts[: rows * blocks])
                for rows in range(1, self.MAX_ROWS + 1)
            }
            self.table, self.is_filled = table, True

    def times(self, x: Tensor) -> Tensor:
        inputs, (blocks, features) = x.float().contiguous().view(-1), self.scales.shape
        bags = torch.ops.quantized.embedding_bag_4bit_rowwise_offsets.default
        sums = bags(self.table, *self.bags[inputs.numel()], per_sample_weights=inputs)
        y = sums.view(*x.shape[:-1], blocks, features).mul_(self.scales).sum(-2)
        if self.shifts is not None:
            y += x.float().unflatten(-1, (blocks, -1)).sum(-1) @ self.shifts
        return y if y.dtype == x.dtype else y.to(x.dtype)


class BlockLinear(BlockWeight, torch.nn.Linear):
    """It is an `nn.Linear`, so that libraries for adapters take it. Its `weight` stays packed."""

    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias: bool = True,
        bits: int = 4,
        block_size: int = 32,
        zero_points: bool = False,
        dtype: torch.dtype = torch.float32,
        accuracy_level: int = 0,
    ) -> None:
        torch.nn.Module.__init__(self)
        self.in_features, self.out_features = in_features, out_features
        self.accuracy_level = accuracy_level
        self.make_weight(out_features, in_features, bits, block_size, zero_points, dtype)
        zeros = torch.nn.Parameter(torch.zeros(out_features, dtype=dtype)) if bias else None
        self.register_parameter("bias", zeros)

    def forward(self, x: Tensor) -> Tensor:
        packed, scales, zeros = self.weight, self.weight_scales, self.weight_zero_points
        layout = self.bits, self.block_size
        if x.requires_grad and torch.is_grad_enabled():
            y = BlockProduct.apply(x, packed, scales, zeros, layout)
            return y if self.bias is None else y + self.bias
        if (table := TransposedCodes.of(self, [packed, scales, zeros], x)) is not None:
            y = table.times(x)
            return y if self.bias is None else y + self.bias
        return block_linear(
            x, packed, scales, len(packed), *layout, zeros, None, self.bias, self.accuracy_level
        )


def block_lookup(
    indices: Tensor,
    packed: Tensor,
    scales: Tensor,
    zero_points: Tensor | None,
    bits: int,
    block_size: int,
) -> Tensor:
    """Rows in float. A negative index counts from the end, and one out of range gives zeros."""
    count = len(packed)
    rows = indices % count
    zeros = None if zero_points is None else zero_points[rows]
    x = unpacked_rows(packed[rows], scales[rows], zeros, bits, block_size)
    return torch.where(((indices >= -count) & (indices < count))[..., None], x, 0)


class BlockEmbedding(BlockWeight):
    def __init__(
        self,
        num_embeddings: int,
        width: int,
        bits: int = 4,
        block_size: int = 32,
        zero_points: bool = False,
        dtype: torch.dtype = torch.float32,
    ) -> None:
        super().__init__()
        self.num_embeddings, self.embedding_dim, self.result_dtype = num_embeddings, width, dtype
        self.make_weight(num_embeddings, width, bits, block_size, zero_points, dtype)

    def _apply(self, fn: Any, recurse: bool = True) -> Any:
        """Its result follows the type of the module, though none of its tensors does."""
        self.result_dtype = fn(torch.empty(0, dtype=self.result_dtype, device="cpu")).dtype
        return super()._apply(fn, recurse)

    def forward(self, indices: Tensor) -> Tensor:
        tensors = self.weight, self.weight_scales, self.weight_zero_points
        return block_lookup(indices, *tensors, self.bits, self.block_size).to(self.result_dtype)
