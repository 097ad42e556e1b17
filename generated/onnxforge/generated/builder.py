# Generated from specs/. Do not edit.
import importlib
import onnx_ir as ir
from .index import OPERATORS
from collections.abc import Sequence
from onnxforge.core.types import Array
from onnxforge.rules.building import BuilderBase, Operand, Outputs
from onnxforge.rules.declaring import Type
from onnxforge.rules.signature import Signature
from typing import Any


class Builder(BuilderBase):
    """Builds an ONNX model, with a typed method for each operator of the standard."""

    def _signature(self, key: tuple[str, str]) -> Signature | None:
        if key not in OPERATORS:
            return None
        module, title, _ = OPERATORS[key]
        home = importlib.import_module(f".operators.{module}", __package__)
        return getattr(home, f"{title}Rules").signature

    def Abs(
        self, X: Operand, *, consumed_inputs: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Abs", ["X"], locals())

    def Acos(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Acos", ["input"], locals())

    def Acosh(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Acosh", ["input"], locals())

    def Add(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Add", ["A", "B"], locals())

    def Affine(
        self, X: Operand, *, alpha: float | None = None, beta: float | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Affine", ["X"], locals())

    def AffineGrid(
        self, theta: Operand, size: Operand, *, align_corners: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("AffineGrid", ["theta", "size"], locals())

    def And(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("And", ["A", "B"], locals())

    def ArgMax(
        self, data: Operand, *, axis: int | None = None, keepdims: int | None = None,
        select_last_index: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ArgMax", ["data"], locals())

    def ArgMin(
        self, data: Operand, *, axis: int | None = None, keepdims: int | None = None,
        select_last_index: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ArgMin", ["data"], locals())

    def Asin(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Asin", ["input"], locals())

    def Asinh(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Asinh", ["input"], locals())

    def Atan(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Atan", ["input"], locals())

    def Atanh(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Atanh", ["input"], locals())

    def Attention(
        self, Q: Operand, K: Operand, V: Operand, attn_mask: Operand | None = None,
        past_key: Operand | None = None, past_value: Operand | None = None,
        nonpad_kv_seqlen: Operand | None = None, *, is_causal: int | None = None,
        kv_num_heads: int | None = None, left_window_size: int | None = None,
        q_num_heads: int | None = None, qk_matmul_output_mode: int | None = None,
        right_window_size: int | None = None, scale: float | None = None,
        softcap: float | None = None, softmax_precision: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "Attention",
            ["Q", "K", "V", "attn_mask", "past_key", "past_value", "nonpad_kv_seqlen"],
            locals(),
        )

    def AveragePool(
        self, X: Operand, *, auto_pad: str | None = None, ceil_mode: int | None = None,
        count_include_pad: int | None = None, dilations: Sequence[int] | None = None,
        kernel_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("AveragePool", ["X"], locals())

    def BatchNormalization(
        self, X: Operand, scale: Operand, B: Operand, input_mean: Operand, input_var: Operand, *,
        epsilon: float | None = None, momentum: float | None = None,
        training_mode: int | None = None, spatial: int | None = None, is_test: int | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "BatchNormalization", ["X", "scale", "B", "input_mean", "input_var"], locals()
        )

    def Bernoulli(
        self, input: Operand, *, dtype: int | None = None, seed: float | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Bernoulli", ["input"], locals())

    def BitCast(
        self, input: Operand, *, to: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("BitCast", ["input"], locals())

    def BitShift(
        self, X: Operand, Y: Operand, *, direction: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("BitShift", ["X", "Y"], locals())

    def BitwiseAnd(
        self, A: Operand, B: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("BitwiseAnd", ["A", "B"], locals())

    def BitwiseNot(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("BitwiseNot", ["X"], locals())

    def BitwiseOr(
        self, A: Operand, B: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("BitwiseOr", ["A", "B"], locals())

    def BitwiseXor(
        self, A: Operand, B: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("BitwiseXor", ["A", "B"], locals())

    def BlackmanWindow(
        self, size: Operand, *, output_datatype: int | None = None, periodic: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("BlackmanWindow", ["size"], locals())

    def Cast(
        self, input: Operand, *, round_mode: str | None = None, saturate: int | None = None,
        to: str | int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Cast", ["input"], locals())

    def CastLike(
        self, input: Operand, target_type: Operand, *, round_mode: str | None = None,
        saturate: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("CastLike", ["input", "target_type"], locals())

    def CausalConvWithState(
        self, input: Operand, weight: Operand, bias: Operand | None = None,
        past_state: Operand | None = None, *, activation: str | None = None,
        dilation: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "CausalConvWithState", ["input", "weight", "bias", "past_state"], locals(), 2
        )

    def Ceil(
        self, X: Operand, *, consumed_inputs: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Ceil", ["X"], locals())

    def Celu(
        self, X: Operand, *, alpha: float | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Celu", ["X"], locals())

    def CenterCropPad(
        self, input_data: Operand, shape: Operand, *, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("CenterCropPad", ["input_data", "shape"], locals())

    def Clip(
        self, input: Operand, min_input: Operand | None = None, max_input: Operand | None = None, *,
        max: float | None = None, min: float | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Clip", ["input", "min_input", "max_input"], locals())

    def Col2Im(
        self, input: Operand, image_shape: Operand, block_shape: Operand, *,
        dilations: Sequence[int] | None = None, pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Col2Im", ["input", "image_shape", "block_shape"], locals())

    def Compress(
        self, input: Operand, condition: Operand, *, axis: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Compress", ["input", "condition"], locals())

    def Concat(
        self, *inputs: Operand, axis: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Concat", ["inputs"], locals())

    def ConcatFromSequence(
        self, input_sequence: Operand, *, axis: int | None = None, new_axis: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ConcatFromSequence", ["input_sequence"], locals())

    def Constant(
        self, *, sparse_value: Array | None = None, value: Array | None = None,
        value_float: float | None = None, value_floats: Sequence[float] | None = None,
        value_int: int | None = None, value_ints: Sequence[int] | None = None,
        value_string: str | None = None, value_strings: Sequence[str] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Constant", [], locals())

    def ConstantOfShape(
        self, input: Operand, *, value: Array | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ConstantOfShape", ["input"], locals())

    def Conv(
        self, X: Operand, W: Operand, B: Operand | None = None, *, auto_pad: str | None = None,
        dilations: Sequence[int] | None = None, group: int | None = None,
        kernel_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Conv", ["X", "W", "B"], locals())

    def ConvInteger(
        self, x: Operand, w: Operand, x_zero_point: Operand | None = None,
        w_zero_point: Operand | None = None, *, auto_pad: str | None = None,
        dilations: Sequence[int] | None = None, group: int | None = None,
        kernel_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ConvInteger", ["x", "w", "x_zero_point", "w_zero_point"], locals())

    def ConvTranspose(
        self, X: Operand, W: Operand, B: Operand | None = None, *, auto_pad: str | None = None,
        dilations: Sequence[int] | None = None, group: int | None = None,
        kernel_shape: Sequence[int] | None = None, output_padding: Sequence[int] | None = None,
        output_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ConvTranspose", ["X", "W", "B"], locals())

    def Cos(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Cos", ["input"], locals())

    def Cosh(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Cosh", ["input"], locals())

    def Crop(
        self, input: Operand, *, border: Sequence[int] | None = None,
        scale: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Crop", ["input"], locals())

    def CumProd(
        self, x: Operand, axis: Operand, *, exclusive: int | None = None,
        reverse: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("CumProd", ["x", "axis"], locals())

    def CumSum(
        self, x: Operand, axis: Operand, *, exclusive: int | None = None,
        reverse: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("CumSum", ["x", "axis"], locals())

    def DFT(
        self, input: Operand, dft_length: Operand | None = None, axis_input: Operand | None = None,
        *, inverse: int | None = None, onesided: int | None = None, axis: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("DFT", ["input", "dft_length", "axis_input"], locals())

    def DeformConv(
        self, X: Operand, W: Operand, offset: Operand, B: Operand | None = None,
        mask: Operand | None = None, *, dilations: Sequence[int] | None = None,
        group: int | None = None, kernel_shape: Sequence[int] | None = None,
        offset_group: int | None = None, pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("DeformConv", ["X", "W", "offset", "B", "mask"], locals())

    def DepthToSpace(
        self, input: Operand, *, blocksize: int | None = None, mode: str | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("DepthToSpace", ["input"], locals())

    def DequantizeLinear(
        self, x: Operand, x_scale: Operand, x_zero_point: Operand | None = None, *,
        axis: int | None = None, block_size: int | None = None, output_dtype: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("DequantizeLinear", ["x", "x_scale", "x_zero_point"], locals())

    def DequantizePacked(
        self, x: Operand, *, format: str | None = None, output_dtype: int | None = None,
        shape: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("DequantizePacked", ["x"], locals())

    def Det(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Det", ["X"], locals())

    def Div(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Div", ["A", "B"], locals())

    def Dropout(
        self, data: Operand, ratio_input: Operand | None = None,
        training_mode: Operand | None = None, *, seed: int | None = None,
        ratio: float | None = None, is_test: int | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Dropout", ["data", "ratio_input", "training_mode"], locals())

    def DynamicQuantizeLinear(
        self, x: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("DynamicQuantizeLinear", ["x"], locals(), 3)

    def DynamicSlice(
        self, data: Operand, starts: Operand, ends: Operand, axes: Operand | None = None, *,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("DynamicSlice", ["data", "starts", "ends", "axes"], locals())

    def Einsum(
        self, *Inputs: Operand, equation: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Einsum", ["Inputs"], locals())

    def Elu(
        self, X: Operand, *, alpha: float | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Elu", ["X"], locals())

    def Equal(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Equal", ["A", "B"], locals())

    def Erf(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Erf", ["input"], locals())

    def Exp(
        self, input: Operand, *, consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Exp", ["input"], locals())

    def Expand(
        self, input: Operand, shape: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Expand", ["input", "shape"], locals())

    def Expm1(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Expm1", ["input"], locals())

    def EyeLike(
        self, input: Operand, *, dtype: int | None = None, k: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("EyeLike", ["input"], locals())

    def Flatten(
        self, input: Operand, *, axis: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Flatten", ["input"], locals())

    def Floor(
        self, X: Operand, *, consumed_inputs: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Floor", ["X"], locals())

    def GRU(
        self, X: Operand, W: Operand, R: Operand, B: Operand | None = None,
        sequence_lens: Operand | None = None, initial_h: Operand | None = None, *,
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None, activations: Sequence[str] | None = None,
        clip: float | None = None, direction: str | None = None, hidden_size: int | None = None,
        layout: int | None = None, linear_before_reset: int | None = None,
        output_sequence: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GRU", ["X", "W", "R", "B", "sequence_lens", "initial_h"], locals())

    def Gather(
        self, data: Operand, indices: Operand, *, axis: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Gather", ["data", "indices"], locals())

    def GatherElements(
        self, data: Operand, indices: Operand, *, axis: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GatherElements", ["data", "indices"], locals())

    def GatherND(
        self, data: Operand, indices: Operand, *, batch_dims: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GatherND", ["data", "indices"], locals())

    def GeGLU(
        self, A: Operand, B: Operand, *, approximate: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GeGLU", ["A", "B"], locals())

    def Gelu(
        self, X: Operand, *, approximate: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Gelu", ["X"], locals())

    def Gemm(
        self, A: Operand, B: Operand, C: Operand | None = None, *, alpha: float | None = None,
        beta: float | None = None, transA: int | None = None, transB: int | None = None,
        broadcast: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Gemm", ["A", "B", "C"], locals())

    def GlobalAveragePool(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GlobalAveragePool", ["X"], locals())

    def GlobalLpPool(
        self, X: Operand, *, p: float | int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GlobalLpPool", ["X"], locals())

    def GlobalMaxPool(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GlobalMaxPool", ["X"], locals())

    def Greater(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Greater", ["A", "B"], locals())

    def GreaterOrEqual(
        self, A: Operand, B: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GreaterOrEqual", ["A", "B"], locals())

    def GridSample(
        self, X: Operand, grid: Operand, *, align_corners: int | None = None,
        mode: str | None = None, padding_mode: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GridSample", ["X", "grid"], locals())

    def GroupNormalization(
        self, X: Operand, scale: Operand, bias: Operand, *, epsilon: float | None = None,
        num_groups: int | None = None, stash_type: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GroupNormalization", ["X", "scale", "bias"], locals())

    def GroupedMatMul(
        self, input: Operand, weights: Operand, group_indices: Operand, bias: Operand | None = None,
        *, transB: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("GroupedMatMul", ["input", "weights", "group_indices", "bias"], locals())

    def HammingWindow(
        self, size: Operand, *, alpha: float | None = None, beta: float | None = None,
        output_datatype: int | None = None, periodic: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("HammingWindow", ["size"], locals())

    def HannWindow(
        self, size: Operand, *, output_datatype: int | None = None, periodic: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("HannWindow", ["size"], locals())

    def HardSigmoid(
        self, X: Operand, *, alpha: float | None = None, beta: float | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("HardSigmoid", ["X"], locals())

    def HardSwish(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("HardSwish", ["X"], locals())

    def Hardmax(
        self, input: Operand, *, axis: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Hardmax", ["input"], locals())

    def Identity(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Identity", ["input"], locals())

    def If(
        self, cond: Operand, *, else_branch: ir.Graph | None = None,
        then_branch: ir.Graph | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("If", ["cond"], locals())

    def ImageDecoder(
        self, encoded_stream: Operand, *, pixel_format: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ImageDecoder", ["encoded_stream"], locals())

    def ImageScaler(
        self, input: Operand, *, scale: float | None = None, bias: Sequence[float] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ImageScaler", ["input"], locals())

    def InstanceNormalization(
        self, input: Operand, scale: Operand, B: Operand, *, epsilon: float | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("InstanceNormalization", ["input", "scale", "B"], locals())

    def IsInf(
        self, X: Operand, *, detect_negative: int | None = None, detect_positive: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("IsInf", ["X"], locals())

    def IsNaN(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("IsNaN", ["X"], locals())

    def LRN(
        self, X: Operand, *, alpha: float | None = None, beta: float | None = None,
        bias: float | None = None, size: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("LRN", ["X"], locals())

    def LSTM(
        self, X: Operand, W: Operand, R: Operand, B: Operand | None = None,
        sequence_lens: Operand | None = None, initial_h: Operand | None = None,
        initial_c: Operand | None = None, P: Operand | None = None, *,
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None, activations: Sequence[str] | None = None,
        clip: float | None = None, direction: str | None = None, hidden_size: int | None = None,
        input_forget: int | None = None, layout: int | None = None,
        output_sequence: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "LSTM", ["X", "W", "R", "B", "sequence_lens", "initial_h", "initial_c", "P"], locals()
        )

    def LayerNormalization(
        self, X: Operand, Scale: Operand, B: Operand | None = None, *, axis: int | None = None,
        epsilon: float | None = None, stash_type: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("LayerNormalization", ["X", "Scale", "B"], locals())

    def LeakyRelu(
        self, X: Operand, *, alpha: float | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("LeakyRelu", ["X"], locals())

    def Less(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Less", ["A", "B"], locals())

    def LessOrEqual(
        self, A: Operand, B: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("LessOrEqual", ["A", "B"], locals())

    def LinearAttention(
        self, query: Operand, key: Operand, value: Operand, past_state: Operand | None = None,
        decay: Operand | None = None, beta: Operand | None = None, *, chunk_size: int | None = None,
        kv_num_heads: int | None = None, q_num_heads: int | None = None, scale: float | None = None,
        update_rule: str | None = None, v_num_heads: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "LinearAttention", ["query", "key", "value", "past_state", "decay", "beta"], locals(), 2
        )

    def Log(
        self, input: Operand, *, consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Log", ["input"], locals())

    def Log1p(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Log1p", ["input"], locals())

    def LogCumSumExp(
        self, X: Operand, *, axis: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("LogCumSumExp", ["X"], locals())

    def LogSoftmax(
        self, input: Operand, *, axis: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("LogSoftmax", ["input"], locals())

    def Loop(
        self, M: Operand | None = None, cond: Operand | None = None, *v_initial: Operand,
        body: ir.Graph | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Loop", ["M", "cond", "v_initial"], locals())

    def LpNormalization(
        self, input: Operand, *, axis: int | None = None, p: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("LpNormalization", ["input"], locals())

    def LpPool(
        self, X: Operand, *, auto_pad: str | None = None, ceil_mode: int | None = None,
        dilations: Sequence[int] | None = None, kernel_shape: Sequence[int] | None = None,
        p: float | int | None = None, pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("LpPool", ["X"], locals())

    def MatMul(
        self, A: Operand, B: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("MatMul", ["A", "B"], locals())

    def MatMulInteger(
        self, A: Operand, B: Operand, a_zero_point: Operand | None = None,
        b_zero_point: Operand | None = None, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("MatMulInteger", ["A", "B", "a_zero_point", "b_zero_point"], locals())

    def Max(
        self, *data_0: Operand, consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Max", ["data_0"], locals())

    def MaxPool(
        self, X: Operand, *, auto_pad: str | None = None, ceil_mode: int | None = None,
        dilations: Sequence[int] | None = None, kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None, storage_order: int | None = None,
        strides: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("MaxPool", ["X"], locals())

    def MaxRoiPool(
        self, X: Operand, rois: Operand, *, pooled_shape: Sequence[int] | None = None,
        spatial_scale: float | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("MaxRoiPool", ["X", "rois"], locals())

    def MaxUnpool(
        self, X: Operand, I: Operand, output_shape: Operand | None = None, *,
        kernel_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("MaxUnpool", ["X", "I", "output_shape"], locals())

    def Mean(
        self, *data_0: Operand, consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Mean", ["data_0"], locals())

    def MeanVarianceNormalization(
        self, X: Operand, *, across_channels: int | None = None,
        normalize_variance: int | None = None, axes: Sequence[int] | None = None,
        epsilon: float | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("MeanVarianceNormalization", ["X"], locals())

    def MelWeightMatrix(
        self, num_mel_bins: Operand, dft_length: Operand, sample_rate: Operand,
        lower_edge_hertz: Operand, upper_edge_hertz: Operand, *, output_datatype: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "MelWeightMatrix",
            ["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"],
            locals(),
        )

    def MemcpyFromHost(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("MemcpyFromHost", ["X"], locals())

    def MemcpyToHost(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("MemcpyToHost", ["X"], locals())

    def Min(
        self, *data_0: Operand, consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Min", ["data_0"], locals())

    def Mish(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Mish", ["X"], locals())

    def Mod(
        self, A: Operand, B: Operand, *, fmod: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Mod", ["A", "B"], locals())

    def Mul(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Mul", ["A", "B"], locals())

    def Multinomial(
        self, input: Operand, *, dtype: int | None = None, sample_size: int | None = None,
        seed: float | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Multinomial", ["input"], locals())

    def Neg(
        self, X: Operand, *, consumed_inputs: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Neg", ["X"], locals())

    def NegativeLogLikelihoodLoss(
        self, input: Operand, target: Operand, weight: Operand | None = None, *,
        ignore_index: int | None = None, reduction: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("NegativeLogLikelihoodLoss", ["input", "target", "weight"], locals())

    def NonMaxSuppression(
        self, boxes: Operand, scores: Operand, max_output_boxes_per_class: Operand | None = None,
        iou_threshold: Operand | None = None, score_threshold: Operand | None = None, *,
        center_point_box: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "NonMaxSuppression",
            ["boxes", "scores", "max_output_boxes_per_class", "iou_threshold", "score_threshold"],
            locals(),
        )

    def NonZero(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("NonZero", ["X"], locals())

    def Not(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Not", ["X"], locals())

    def OneHot(
        self, indices: Operand, depth: Operand, values: Operand, *, axis: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("OneHot", ["indices", "depth", "values"], locals())

    def Optional(
        self, input: Operand | None = None, *, type: Type | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Optional", ["input"], locals())

    def OptionalGetElement(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("OptionalGetElement", ["input"], locals())

    def OptionalHasElement(
        self, input: Operand | None = None, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("OptionalHasElement", ["input"], locals())

    def Or(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Or", ["A", "B"], locals())

    def PRelu(
        self, X: Operand, slope: Operand, *, consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("PRelu", ["X", "slope"], locals())

    def Pack(
        self, X: Operand, *, axis: int | None = None, bits: int | None = None,
        group_size: int | None = None, output_type: int | None = None, radix: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Pack", ["X"], locals())

    def Pad(
        self, data: Operand, pads_input: Operand | None = None,
        constant_value: Operand | None = None, axes: Operand | None = None, *,
        mode: str | None = None, pads: Sequence[int] | None = None, value: float | None = None,
        paddings: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Pad", ["data", "pads_input", "constant_value", "axes"], locals())

    def ParametricSoftplus(
        self, X: Operand, *, alpha: float | None = None, beta: float | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ParametricSoftplus", ["X"], locals())

    def Pow(
        self, X: Operand, Y: Operand, *, axis: int | None = None, broadcast: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Pow", ["X", "Y"], locals())

    def QLinearConv(
        self, x: Operand, x_scale: Operand, x_zero_point: Operand, w: Operand, w_scale: Operand,
        w_zero_point: Operand, y_scale: Operand, y_zero_point: Operand, B: Operand | None = None, *,
        auto_pad: str | None = None, dilations: Sequence[int] | None = None,
        group: int | None = None, kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None, strides: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "QLinearConv",
            [
                "x", "x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale",
                "y_zero_point", "B",
            ],
            locals(),
        )

    def QLinearMatMul(
        self, a: Operand, a_scale: Operand, a_zero_point: Operand, b: Operand, b_scale: Operand,
        b_zero_point: Operand, y_scale: Operand, y_zero_point: Operand, *, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "QLinearMatMul",
            [
                "a", "a_scale", "a_zero_point", "b", "b_scale", "b_zero_point", "y_scale",
                "y_zero_point",
            ],
            locals(),
        )

    def QuantizeLinear(
        self, x: Operand, y_scale: Operand, y_zero_point: Operand | None = None, *,
        axis: int | None = None, block_size: int | None = None, output_dtype: int | None = None,
        precision: int | None = None, saturate: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("QuantizeLinear", ["x", "y_scale", "y_zero_point"], locals())

    def RMSNormalization(
        self, X: Operand, scale: Operand, *, axis: int | None = None, epsilon: float | None = None,
        stash_type: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("RMSNormalization", ["X", "scale"], locals())

    def RNN(
        self, X: Operand, W: Operand, R: Operand, B: Operand | None = None,
        sequence_lens: Operand | None = None, initial_h: Operand | None = None, *,
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None, activations: Sequence[str] | None = None,
        clip: float | None = None, direction: str | None = None, hidden_size: int | None = None,
        layout: int | None = None, output_sequence: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("RNN", ["X", "W", "R", "B", "sequence_lens", "initial_h"], locals())

    def RandomNormal(
        self, *, dtype: int | None = None, mean: float | None = None, scale: float | None = None,
        seed: float | None = None, shape: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("RandomNormal", [], locals())

    def RandomNormalLike(
        self, input: Operand, *, dtype: int | None = None, mean: float | None = None,
        scale: float | None = None, seed: float | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("RandomNormalLike", ["input"], locals())

    def RandomUniform(
        self, *, dtype: int | None = None, high: float | None = None, low: float | None = None,
        seed: float | None = None, shape: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("RandomUniform", [], locals())

    def RandomUniformLike(
        self, input: Operand, *, dtype: int | None = None, high: float | None = None,
        low: float | None = None, seed: float | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("RandomUniformLike", ["input"], locals())

    def Range(
        self, start: Operand, limit: Operand, delta: Operand, *, stash_type: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Range", ["start", "limit", "delta"], locals())

    def Reciprocal(
        self, X: Operand, *, consumed_inputs: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Reciprocal", ["X"], locals())

    def ReduceL1(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceL1", ["data", "axes_input"], locals())

    def ReduceL2(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceL2", ["data", "axes_input"], locals())

    def ReduceLogSum(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceLogSum", ["data", "axes_input"], locals())

    def ReduceLogSumExp(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceLogSumExp", ["data", "axes_input"], locals())

    def ReduceMax(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceMax", ["data", "axes_input"], locals())

    def ReduceMean(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceMean", ["data", "axes_input"], locals())

    def ReduceMin(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceMin", ["data", "axes_input"], locals())

    def ReduceProd(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceProd", ["data", "axes_input"], locals())

    def ReduceSum(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceSum", ["data", "axes_input"], locals())

    def ReduceSumSquare(
        self, data: Operand, axes_input: Operand | None = None, *, keepdims: int | None = None,
        noop_with_empty_axes: int | None = None, axes: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReduceSumSquare", ["data", "axes_input"], locals())

    def RegexFullMatch(
        self, X: Operand, *, pattern: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("RegexFullMatch", ["X"], locals())

    def Relu(
        self, X: Operand, *, consumed_inputs: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Relu", ["X"], locals())

    def Reshape(
        self, data: Operand, shape_input: Operand | None = None, *, allowzero: int | None = None,
        consumed_inputs: Sequence[int] | None = None, shape: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Reshape", ["data", "shape_input"], locals())

    def Resize(
        self, X: Operand, roi: Operand | None = None, scales: Operand | None = None,
        sizes: Operand | None = None, *, antialias: int | None = None,
        axes: Sequence[int] | None = None, coordinate_transformation_mode: str | None = None,
        cubic_coeff_a: float | None = None, exclude_outside: int | None = None,
        extrapolation_value: float | None = None, keep_aspect_ratio_policy: str | None = None,
        mode: str | None = None, nearest_mode: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Resize", ["X", "roi", "scales", "sizes"], locals())

    def ReverseSequence(
        self, input: Operand, sequence_lens: Operand, *, batch_axis: int | None = None,
        time_axis: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ReverseSequence", ["input", "sequence_lens"], locals())

    def RoiAlign(
        self, X: Operand, rois: Operand, batch_indices: Operand, *,
        coordinate_transformation_mode: str | None = None, mode: str | None = None,
        output_height: int | None = None, output_width: int | None = None,
        sampling_ratio: int | None = None, spatial_scale: float | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("RoiAlign", ["X", "rois", "batch_indices"], locals())

    def RotaryEmbedding(
        self, X: Operand, cos_cache: Operand, sin_cache: Operand,
        position_ids: Operand | None = None, *, interleaved: int | None = None,
        num_heads: int | None = None, rotary_embedding_dim: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "RotaryEmbedding", ["X", "cos_cache", "sin_cache", "position_ids"], locals()
        )

    def Round(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Round", ["X"], locals())

    def STFT(
        self, signal: Operand, frame_step: Operand, window: Operand | None = None,
        frame_length: Operand | None = None, *, onesided: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("STFT", ["signal", "frame_step", "window", "frame_length"], locals())

    def Scale(
        self, input: Operand, *, scale: float | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Scale", ["input"], locals())

    def ScaledTanh(
        self, input: Operand, *, alpha: float | None = None, beta: float | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ScaledTanh", ["input"], locals())

    def Scan(
        self, *inputs: Operand | None, body: ir.Graph | None = None,
        num_scan_inputs: int | None = None, scan_input_axes: Sequence[int] | None = None,
        scan_input_directions: Sequence[int] | None = None,
        scan_output_axes: Sequence[int] | None = None,
        scan_output_directions: Sequence[int] | None = None,
        directions: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Scan", ["inputs"], locals())

    def Scatter(
        self, data: Operand, indices: Operand, updates: Operand, *, axis: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Scatter", ["data", "indices", "updates"], locals())

    def ScatterElements(
        self, data: Operand, indices: Operand, updates: Operand, *, axis: int | None = None,
        reduction: str | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ScatterElements", ["data", "indices", "updates"], locals())

    def ScatterND(
        self, data: Operand, indices: Operand, updates: Operand, *, reduction: str | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ScatterND", ["data", "indices", "updates"], locals())

    def Selu(
        self, X: Operand, *, alpha: float | None = None, gamma: float | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Selu", ["X"], locals())

    def SequenceAt(
        self, input_sequence: Operand, position: Operand, *, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SequenceAt", ["input_sequence", "position"], locals())

    def SequenceConstruct(
        self, *inputs: Operand, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SequenceConstruct", ["inputs"], locals())

    def SequenceEmpty(
        self, *, dtype: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SequenceEmpty", [], locals())

    def SequenceErase(
        self, input_sequence: Operand, position: Operand | None = None, *, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SequenceErase", ["input_sequence", "position"], locals())

    def SequenceInsert(
        self, input_sequence: Operand, tensor: Operand, position: Operand | None = None, *,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SequenceInsert", ["input_sequence", "tensor", "position"], locals())

    def SequenceLength(
        self, input_sequence: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SequenceLength", ["input_sequence"], locals())

    def SequenceMap(
        self, input_sequence: Operand, *additional_inputs: Operand, body: ir.Graph | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SequenceMap", ["input_sequence", "additional_inputs"], locals())

    def Shape(
        self, data: Operand, *, end: int | None = None, start: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Shape", ["data"], locals())

    def Shrink(
        self, input: Operand, *, bias: float | None = None, lambd: float | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Shrink", ["input"], locals())

    def Sigmoid(
        self, X: Operand, *, consumed_inputs: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Sigmoid", ["X"], locals())

    def Sign(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Sign", ["input"], locals())

    def SimplifiedLayerNormalization(
        self, X: Operand, scale: Operand, *, axis: int | None = None, epsilon: float | None = None,
        stash_type: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SimplifiedLayerNormalization", ["X", "scale"], locals())

    def Sin(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Sin", ["input"], locals())

    def Sinh(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Sinh", ["input"], locals())

    def Size(
        self, data: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Size", ["data"], locals())

    def Slice(
        self, data: Operand, starts_input: Operand | None = None, ends_input: Operand | None = None,
        axes_input: Operand | None = None, steps: Operand | None = None, *,
        axes: Sequence[int] | None = None, ends: Sequence[int] | None = None,
        starts: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed(
            "Slice", ["data", "starts_input", "ends_input", "axes_input", "steps"], locals()
        )

    def Softmax(
        self, input: Operand, *, axis: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Softmax", ["input"], locals())

    def SoftmaxCrossEntropyLoss(
        self, scores: Operand, labels: Operand, weights: Operand | None = None, *,
        ignore_index: int | None = None, reduction: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SoftmaxCrossEntropyLoss", ["scores", "labels", "weights"], locals())

    def Softplus(
        self, X: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Softplus", ["X"], locals())

    def Softsign(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Softsign", ["input"], locals())

    def SpaceToDepth(
        self, input: Operand, *, blocksize: int | None = None, mode: str | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SpaceToDepth", ["input"], locals())

    def Split(
        self, *inputs: Operand | None, axis: int | None = None, num_outputs: int | None = None,
        split: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Split", ["inputs"], locals())

    def SplitToSequence(
        self, input: Operand, split: Operand | None = None, *, axis: int | None = None,
        keepdims: int | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SplitToSequence", ["input", "split"], locals())

    def Sqrt(
        self, X: Operand, *, consumed_inputs: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Sqrt", ["X"], locals())

    def Squeeze(
        self, data: Operand, axes_input: Operand | None = None, *,
        axes: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Squeeze", ["data", "axes_input"], locals())

    def StringConcat(
        self, X: Operand, Y: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("StringConcat", ["X", "Y"], locals())

    def StringNormalizer(
        self, X: Operand, *, case_change_action: str | None = None,
        is_case_sensitive: int | None = None, locale: str | None = None,
        stopwords: Sequence[str] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("StringNormalizer", ["X"], locals())

    def StringSplit(
        self, X: Operand, *, delimiter: str | None = None, maxsplit: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("StringSplit", ["X"], locals(), 2)

    def Sub(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Sub", ["A", "B"], locals())

    def Sum(
        self, *data_0: Operand, consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Sum", ["data_0"], locals())

    def SwiGLU(
        self, A: Operand, B: Operand, *, alpha: float | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("SwiGLU", ["A", "B"], locals())

    def Swish(
        self, X: Operand, *, alpha: float | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Swish", ["X"], locals())

    def Tan(
        self, input: Operand, *, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Tan", ["input"], locals())

    def Tanh(
        self, input: Operand, *, consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Tanh", ["input"], locals())

    def TensorScatter(
        self, past_cache: Operand, update: Operand, write_indices: Operand | None = None, *,
        axis: int | None = None, mode: str | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("TensorScatter", ["past_cache", "update", "write_indices"], locals())

    def TfIdfVectorizer(
        self, X: Operand, *, max_gram_length: int | None = None, max_skip_count: int | None = None,
        min_gram_length: int | None = None, mode: str | None = None,
        ngram_counts: Sequence[int] | None = None, ngram_indexes: Sequence[int] | None = None,
        pool_int64s: Sequence[int] | None = None, pool_strings: Sequence[str] | None = None,
        weights: Sequence[float] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("TfIdfVectorizer", ["X"], locals())

    def ThresholdedRelu(
        self, X: Operand, *, alpha: float | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ThresholdedRelu", ["X"], locals())

    def Tile(
        self, *inputs: Operand | None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Tile", ["inputs"], locals())

    def TopK(
        self, X: Operand, K: Operand | None = None, *, axis: int | None = None,
        largest: int | None = None, sorted: int | None = None, k: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("TopK", ["X", "K"], locals(), 2)

    def Transpose(
        self, data: Operand, *, perm: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Transpose", ["data"], locals())

    def Trilu(
        self, input: Operand, k: Operand | None = None, *, upper: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Trilu", ["input", "k"], locals())

    def Unique(
        self, X: Operand, *, axis: int | None = None, sorted: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Unique", ["X"], locals())

    def Unpack(
        self, X: Operand, count: Operand, *, axis: int | None = None, bits: int | None = None,
        group_size: int | None = None, radix: int | None = None, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Unpack", ["X", "count"], locals())

    def Unsqueeze(
        self, data: Operand, axes_input: Operand | None = None, *,
        axes: Sequence[int] | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Unsqueeze", ["data", "axes_input"], locals())

    def Upsample(
        self, X: Operand, scales_input: Operand | None = None, *, mode: str | None = None,
        scales: Sequence[float] | None = None, height_scale: float | None = None,
        width_scale: float | None = None, _name: str | None = None, _domain: str = "",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Upsample", ["X", "scales_input"], locals())

    def Where(
        self, condition: Operand, X: Operand, Y: Operand, *, _name: str | None = None,
        _domain: str = "", _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Where", ["condition", "X", "Y"], locals())

    def Xor(
        self, A: Operand, B: Operand, *, axis: int | None = None, broadcast: int | None = None,
        _name: str | None = None, _domain: str = "", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Xor", ["A", "B"], locals())

    def ArrayFeatureExtractor(
        self, X: Operand, Y: Operand, *, _name: str | None = None, _domain: str = "ai.onnx.ml",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("ArrayFeatureExtractor", ["X", "Y"], locals())

    def Binarizer(
        self, X: Operand, *, threshold: float | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("Binarizer", ["X"], locals())

    def CastMap(
        self, X: Operand, *, cast_to: str | None = None, map_form: str | None = None,
        max_map: int | None = None, _name: str | None = None, _domain: str = "ai.onnx.ml",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("CastMap", ["X"], locals())

    def CategoryMapper(
        self, X: Operand, *, cats_int64s: Sequence[int] | None = None,
        cats_strings: Sequence[str] | None = None, default_int64: int | None = None,
        default_string: str | None = None, _name: str | None = None, _domain: str = "ai.onnx.ml",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("CategoryMapper", ["X"], locals())

    def DictVectorizer(
        self, X: Operand, *, int64_vocabulary: Sequence[int] | None = None,
        string_vocabulary: Sequence[str] | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("DictVectorizer", ["X"], locals())

    def FeatureVectorizer(
        self, *X: Operand, inputdimensions: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("FeatureVectorizer", ["X"], locals())

    def Imputer(
        self, X: Operand, *, imputed_value_floats: Sequence[float] | None = None,
        imputed_value_int64s: Sequence[int] | None = None,
        replaced_value_float: float | None = None, replaced_value_int64: int | None = None,
        _name: str | None = None, _domain: str = "ai.onnx.ml", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Imputer", ["X"], locals())

    def LabelEncoder(
        self, X: Operand, *, default_float: float | None = None, default_int64: int | None = None,
        default_string: str | None = None, default_tensor: Array | None = None,
        keys_floats: Sequence[float] | None = None, keys_int64s: Sequence[int] | None = None,
        keys_strings: Sequence[str] | None = None, keys_tensor: Array | None = None,
        values_floats: Sequence[float] | None = None, values_int64s: Sequence[int] | None = None,
        values_strings: Sequence[str] | None = None, values_tensor: Array | None = None,
        classes_strings: Sequence[str] | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("LabelEncoder", ["X"], locals())

    def LinearClassifier(
        self, X: Operand, *, classlabels_ints: Sequence[int] | None = None,
        classlabels_strings: Sequence[str] | None = None,
        coefficients: Sequence[float] | None = None, intercepts: Sequence[float] | None = None,
        multi_class: int | None = None, post_transform: str | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("LinearClassifier", ["X"], locals(), 2)

    def LinearRegressor(
        self, X: Operand, *, coefficients: Sequence[float] | None = None,
        intercepts: Sequence[float] | None = None, post_transform: str | None = None,
        targets: int | None = None, _name: str | None = None, _domain: str = "ai.onnx.ml",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("LinearRegressor", ["X"], locals())

    def Normalizer(
        self, X: Operand, *, norm: str | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("Normalizer", ["X"], locals())

    def OneHotEncoder(
        self, X: Operand, *, cats_int64s: Sequence[int] | None = None,
        cats_strings: Sequence[str] | None = None, zeros: int | None = None,
        _name: str | None = None, _domain: str = "ai.onnx.ml", _version: int | None = None,
        _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("OneHotEncoder", ["X"], locals())

    def SVMClassifier(
        self, X: Operand, *, classlabels_ints: Sequence[int] | None = None,
        classlabels_strings: Sequence[str] | None = None,
        coefficients: Sequence[float] | None = None, kernel_params: Sequence[float] | None = None,
        kernel_type: str | None = None, post_transform: str | None = None,
        prob_a: Sequence[float] | None = None, prob_b: Sequence[float] | None = None,
        rho: Sequence[float] | None = None, support_vectors: Sequence[float] | None = None,
        vectors_per_class: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("SVMClassifier", ["X"], locals(), 2)

    def SVMRegressor(
        self, X: Operand, *, coefficients: Sequence[float] | None = None,
        kernel_params: Sequence[float] | None = None, kernel_type: str | None = None,
        n_supports: int | None = None, one_class: int | None = None,
        post_transform: str | None = None, rho: Sequence[float] | None = None,
        support_vectors: Sequence[float] | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("SVMRegressor", ["X"], locals())

    def Scaler(
        self, X: Operand, *, offset: Sequence[float] | None = None,
        scale: Sequence[float] | None = None, _name: str | None = None, _domain: str = "ai.onnx.ml",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("Scaler", ["X"], locals())

    def TreeEnsemble(
        self, X: Operand, *, aggregate_function: int | None = None,
        leaf_targetids: Sequence[int] | None = None, leaf_weights: Array | None = None,
        membership_values: Array | None = None, n_targets: int | None = None,
        nodes_falseleafs: Sequence[int] | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None, nodes_hitrates: Array | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Array | None = None, nodes_splits: Array | None = None,
        nodes_trueleafs: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None, post_transform: int | None = None,
        tree_roots: Sequence[int] | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("TreeEnsemble", ["X"], locals())

    def TreeEnsembleClassifier(
        self, X: Operand, *, base_values: Sequence[float] | None = None,
        base_values_as_tensor: Array | None = None, class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None, class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None, class_weights_as_tensor: Array | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Sequence[str] | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Array | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[str] | None = None, nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None, nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None, nodes_values_as_tensor: Array | None = None,
        post_transform: str | None = None, _name: str | None = None, _domain: str = "ai.onnx.ml",
        _version: int | None = None, _outputs: Outputs = None, **others: Any,
    ) -> Any:
        return self._typed("TreeEnsembleClassifier", ["X"], locals(), 2)

    def TreeEnsembleRegressor(
        self, X: Operand, *, aggregate_function: str | None = None,
        base_values: Sequence[float] | None = None, base_values_as_tensor: Array | None = None,
        n_targets: int | None = None, nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Array | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[str] | None = None, nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None, nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None, nodes_values_as_tensor: Array | None = None,
        post_transform: str | None = None, target_ids: Sequence[int] | None = None,
        target_nodeids: Sequence[int] | None = None, target_treeids: Sequence[int] | None = None,
        target_weights: Sequence[float] | None = None,
        target_weights_as_tensor: Array | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("TreeEnsembleRegressor", ["X"], locals())

    def ZipMap(
        self, X: Operand, *, classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Sequence[str] | None = None, _name: str | None = None,
        _domain: str = "ai.onnx.ml", _version: int | None = None, _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._typed("ZipMap", ["X"], locals())
