"""Layers that keep their weight as 8-bit codes, under the names that onnxruntime gives them."""

from typing import Any

import torch
from torch import Tensor

from onnxforge.rules.runtime import KeepsScales

from .quantization import dequantize_linear, integer_matmul, quantize_dynamically


class Int8Layer(KeepsScales):
    """Its weight is `(weight_quantized - weight_zero_point) * weight_scale`, and is not trained."""

    scale_names: tuple[str, ...] = ("weight_scale",)
    weight_quantized: Tensor
    weight_scale: Tensor
    weight_zero_point: Tensor | None

    def __init__(
        self,
        shape: tuple[int, ...],
        reach: float,
        per_channel: bool,
        signed: bool,
        zero_point: bool,
        channel_axis: int = 1,
    ) -> None:
        """A fresh weight is uniform between `-reach` and `reach`, as far as the codes allow."""
        torch.nn.Module.__init__(self)
        dtype, middle = (torch.int8, 0) if signed else (torch.uint8, 128)
        codes = torch.randint(middle - 127, middle + 128, shape, dtype=dtype)
        coding = (shape[channel_axis],) if per_channel else ()
        zero = torch.full(coding, middle, dtype=dtype) if zero_point else None
        self.register_buffer("weight_quantized", codes)
        self.register_buffer("weight_scale", torch.full(coding, reach / 127))
        self.register_buffer("weight_zero_point", zero)


def scaled_total(total: Tensor, scale: Tensor, bias: Tensor | None, dtype: torch.dtype) -> Tensor:
    x = (total.float() * scale).to(dtype)
    return x if bias is None else x + bias


def int8_linear(
    x: Tensor,
    weight: Tensor,
    scale: Tensor,
    zero_point: Tensor | None = None,
    bias: Tensor | None = None,
) -> Tensor:
    codes, own_scale, own_zero_point = quantize_dynamically(x)
    total = integer_matmul(codes, weight, own_zero_point, zero_point)
    return scaled_total(total, own_scale * scale, bias, x.dtype)


class PastRounding(torch.autograd.Function):
    """The result of a quantized layer, with the gradient that it would have without rounding."""

    @staticmethod
    def forward(y: Tensor, x: Tensor, weight: Tensor, scale: Tensor, zero_point: Any) -> Tensor:
        return y.clone()

    @staticmethod
    def setup_context(context: Any, inputs: Any, output: Tensor) -> None:
        context.save_for_backward(*inputs[2:])

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        weight, scale, zero_point = context.saved_tensors
        floats = (weight.float() - (0 if zero_point is None else zero_point.float())) * scale
        return gradient, (gradient.float() @ floats.T).to(gradient.dtype), None, None, None


class Int8Linear(Int8Layer, torch.nn.Linear):
    """Rounds its input to 8 bits at each call. Its weight is [in_features, out_features].

    It is an `nn.Linear`, so that libraries for adapters take it. Its `weight` stays 8-bit codes.
    """

    bias: Any

    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias: bool = True,
        per_channel: bool = False,
        signed: bool = True,
        zero_point: bool = False,
    ) -> None:
        shape = (in_features, out_features)
        super().__init__(shape, in_features**-0.5, per_channel, signed, zero_point)
        self.in_features, self.out_features = shape
        self.bias = torch.nn.Parameter(torch.zeros(out_features)) if bias else None

    def forward(self, x: Tensor) -> Tensor:
        is_training = self.training and x.requires_grad
        # `optimize` would not see these steps inside one function.
        codes, scale, zero_point = quantize_dynamically(x.detach() if is_training else x)
        total = integer_matmul(codes, self.weight_quantized, zero_point, self.weight_zero_point)
        y = scaled_total(total, scale * self.weight_scale, self.bias, x.dtype)
        coding = self.weight_quantized, self.weight_scale, self.weight_zero_point
        return PastRounding.apply(y, x, *coding) if is_training else y

    @property
    def weight(self) -> Any:  # type: ignore[override]
        return self.weight_quantized.T


class Int8Embedding(Int8Layer):
    """A negative index counts from the end."""

    def __init__(
        self, num_embeddings: int, embedding_dim: int, signed: bool = True, zero_point: bool = False
    ) -> None:
        super().__init__((num_embeddings, embedding_dim), 1.0, False, signed, zero_point)
        self.num_embeddings, self.embedding_dim = num_embeddings, embedding_dim
        self.result_dtype = torch.float32

    def _apply(self, fn: Any, recurse: bool = True) -> Any:
        """Its result follows the type of the module, though none of its tensors does."""
        self.result_dtype = fn(torch.empty(0, dtype=self.result_dtype, device="cpu")).dtype
        return super()._apply(fn, recurse)

    def forward(self, indices: Tensor) -> Tensor:
        codes = self.weight_quantized[indices]
        x = dequantize_linear(codes, self.weight_scale, self.weight_zero_point)
        return x.to(self.result_dtype)
