"""Layers that compute in floats from 8-bit codes, and the rounding between such layers."""

import math
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from onnxforge.rules.runtime import KeepsScales

from .int8_layers import Int8Layer
from .quantization import dequantize_linear


class DequantizedLayer(Int8Layer):
    """Its bias is a parameter, or with `coded_bias` it is `bias_quantized * bias_scale`."""

    scale_names = ("weight_scale", "bias_scale")
    bias: Any
    bias_quantized: Any
    bias_scale: Any

    def add_bias(self, count: int, bias: bool, coded_bias: bool, dtype: torch.dtype) -> None:
        is_trained = bias and not coded_bias
        self.bias = torch.nn.Parameter(torch.zeros(count, dtype=dtype)) if is_trained else None
        codes = torch.zeros(count, dtype=torch.int32) if coded_bias else None
        scale = torch.ones(self.weight_scale.numel(), dtype=dtype) if coded_bias else None
        self.register_buffer("bias_quantized", codes)
        self.register_buffer("bias_scale", scale)

    def float_bias(self, dtype: torch.dtype) -> Any:
        if self.bias_quantized is None:
            return self.bias
        return dequantize_linear(self.bias_quantized, self.bias_scale, axis=0).to(dtype)


class DequantizedProduct(torch.autograd.Function):
    """Dequantizes the weight again on the way back, instead of keeping it as floats."""

    generate_vmap_rule = True

    @staticmethod
    def forward(x: Tensor, codes: Tensor, scale: Tensor, zero_point: Any) -> Tensor:
        return x @ dequantize_linear(codes, scale, zero_point).to(x.dtype)

    @staticmethod
    def setup_context(context: Any, inputs: Any, output: Tensor) -> None:
        context.save_for_backward(*inputs[1:])

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        weight = dequantize_linear(*context.saved_tensors).to(gradient.dtype)
        return gradient @ weight.T, None, None, None


class DequantizedLinear(DequantizedLayer, torch.nn.Linear):
    """A product in floats. Its codes are [in_features, out_features], unless `transposed`.

    It is an `nn.Linear`, so that libraries for adapters take it. Its `weight` stays codes.
    """

    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias: bool = True,
        per_channel: bool = False,
        signed: bool = True,
        zero_point: bool = False,
        transposed: bool = False,
        dtype: torch.dtype = torch.float32,
        coded_bias: bool = False,
    ) -> None:
        shape = (in_features, out_features)
        super().__init__(shape, in_features**-0.5, per_channel, signed, zero_point)
        self.in_features, self.out_features, self.transposed = *shape, transposed
        self.weight_scale = self.weight_scale.to(dtype)
        if transposed:
            self.weight_quantized = self.weight_quantized.T.contiguous()
        self.add_bias(out_features, bias, coded_bias, dtype)

    def forward(self, x: Tensor) -> Tensor:
        is_training = x.requires_grad and torch.is_grad_enabled()
        product = DequantizedProduct.apply if is_training else DequantizedProduct.forward
        y = product(x, self.weight.T, self.weight_scale, self.weight_zero_point)
        bias = self.float_bias(x.dtype)
        return y if bias is None else y + bias

    @property
    def weight(self) -> Any:  # type: ignore[override]
        return self.weight_quantized if self.transposed else self.weight_quantized.T


class DequantizedWindows(torch.autograd.Function):
    """A convolution that dequantizes its weight again on the way back."""

    generate_vmap_rule = True

    @staticmethod
    def forward(x: Tensor, codes: Tensor, scale: Tensor, zero_point: Any, window: Any) -> Tensor:
        convolve = (F.conv1d, F.conv2d, F.conv3d)[codes.ndim - 3]
        weight = dequantize_linear(codes, scale, zero_point, axis=0).to(x.dtype)
        return convolve(x, weight, None, *window)

    @staticmethod
    def setup_context(context: Any, inputs: Any, output: Tensor) -> None:
        context.shape, context.window = inputs[0].shape, inputs[4]
        context.save_for_backward(*inputs[1:4])

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        weight = dequantize_linear(*context.saved_tensors, axis=0).to(gradient.dtype)
        grad = torch.nn.grad  # type: ignore[attr-defined]
        of_input = (grad.conv1d_input, grad.conv2d_input, grad.conv3d_input)[weight.ndim - 3]
        return of_input(context.shape, weight, gradient, *context.window), None, None, None, None


class DequantizedConv(DequantizedLayer):
    """A convolution in floats, with the arguments of torch's.

    It is no subclass of those, since peft would make an adapter's own layers of its type.
    """

    axes: int

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: int | tuple[int, ...],
        stride: int | tuple[int, ...] = 1,
        padding: int | tuple[int, ...] = 0,
        dilation: int | tuple[int, ...] = 1,
        groups: int = 1,
        bias: bool = True,
        coded_bias: bool = False,
        per_channel: bool = False,
        signed: bool = True,
        zero_point: bool = False,
        dtype: torch.dtype = torch.float32,
    ) -> None:
        taps = (kernel_size,) * self.axes if isinstance(kernel_size, int) else kernel_size
        shape = (out_channels, in_channels // groups, *taps)
        reach = math.prod(shape[1:]) ** -0.5
        super().__init__(shape, reach, per_channel, signed, zero_point, channel_axis=0)
        self.in_channels, self.out_channels, self.groups = in_channels, out_channels, groups
        self.kernel_size, self.stride = kernel_size, stride
        self.padding, self.dilation = padding, dilation
        self.weight_scale = self.weight_scale.to(dtype)
        self.add_bias(out_channels, bias, coded_bias, dtype)

    def forward(self, x: Tensor) -> Tensor:
        is_training = x.requires_grad and torch.is_grad_enabled()
        convolve = DequantizedWindows.apply if is_training else DequantizedWindows.forward
        window = self.stride, self.padding, self.dilation, self.groups
        y = convolve(x, self.weight_quantized, self.weight_scale, self.weight_zero_point, window)
        bias = self.float_bias(x.dtype)
        return y if bias is None else y + bias.reshape(-1, *[1] * self.axes)


class DequantizedConv1d(DequantizedConv):
    axes = 1


class DequantizedConv2d(DequantizedConv):
    axes = 2


class DequantizedConv3d(DequantizedConv):
    axes = 3


def fake_quantize(x: Tensor, scale: Tensor, zero_point: Tensor, low: int, high: int) -> Tensor:
    """What the nearest code from `low` to `high` stands for. NaN gives the lowest."""
    codes = (x.detach().float() / scale.detach()).round() + zero_point
    return ((codes.clamp(low, high).nan_to_num(low) - zero_point) * scale).to(x.dtype)


class FakeQuantize(KeepsScales):
    """After `train()`, the gradient passes as if it did not round."""

    scale_names = ("scale",)
    scale: Tensor
    zero_point: Tensor

    def __init__(self, low: int, high: int) -> None:
        super().__init__()
        self.low, self.high = low, high
        self.register_buffer("scale", torch.tensor(8 / (high - low)))
        self.register_buffer("zero_point", torch.tensor((low + high + 1) // 2, dtype=torch.int32))

    def forward(self, x: Tensor) -> Tensor:
        y = fake_quantize(x, self.scale, self.zero_point, self.low, self.high)
        if not (self.training and x.requires_grad):
            return y
        is_in_range = (x - y).abs() <= self.scale
        return y + torch.where(is_in_range, x - x.detach(), 0)
