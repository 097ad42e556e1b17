# Generated from specs/ by `onnxforge generate`. Do not edit.
"""A typed builder of ONNX models."""

from collections.abc import Sequence
from typing import Any, ClassVar

import onnx_ir as ir

from onnxforge.core.types import Array
from onnxforge.rules.building import BuilderBase, Operand, Outputs


class Builder(BuilderBase):
    """Builds an ONNX model, with a typed method for each operator of the standard."""

    _attribute_kinds: ClassVar = {
        ("", "Add"): {"consumed_inputs": "ints"},
        ("", "Ceil"): {"consumed_inputs": "ints"},
        ("", "Clip"): {"max": "float", "min": "float", "consumed_inputs": "ints"},
        ("", "Constant"): {
            "value_float": "float",
            "value_floats": "floats",
            "value_ints": "ints",
            "value_strings": "strings",
        },
        ("", "Conv"): {
            "dilations": "ints",
            "kernel_shape": "ints",
            "pads": "ints",
            "strides": "ints",
        },
        ("", "Div"): {"consumed_inputs": "ints"},
        ("", "Floor"): {"consumed_inputs": "ints"},
        ("", "Gemm"): {"alpha": "float", "beta": "float"},
        ("", "HardSigmoid"): {"alpha": "float", "beta": "float", "consumed_inputs": "ints"},
        ("", "LSTM"): {
            "activation_alpha": "floats",
            "activation_beta": "floats",
            "activations": "strings",
            "clip": "float",
        },
        ("", "Mul"): {"consumed_inputs": "ints"},
        ("", "Reciprocal"): {"consumed_inputs": "ints"},
        ("", "ReduceMean"): {"axes": "ints"},
        ("", "Relu"): {"consumed_inputs": "ints"},
        ("", "Reshape"): {"consumed_inputs": "ints", "shape": "ints"},
        ("", "Scan"): {
            "scan_input_axes": "ints",
            "scan_input_directions": "ints",
            "scan_output_axes": "ints",
            "scan_output_directions": "ints",
            "directions": "ints",
        },
        ("", "Sigmoid"): {"consumed_inputs": "ints"},
        ("", "Slice"): {"axes": "ints", "ends": "ints", "starts": "ints"},
        ("", "Sqrt"): {"consumed_inputs": "ints"},
        ("", "Squeeze"): {"axes": "ints"},
        ("", "Sub"): {"consumed_inputs": "ints"},
        ("", "Tanh"): {"consumed_inputs": "ints"},
        ("", "Transpose"): {"perm": "ints"},
        ("", "Unsqueeze"): {"axes": "ints"},
        ("onnxforge", "DotProductAttention"): {"scale": "float"},
        ("onnxforge", "LayerNorm"): {"epsilon": "float"},
        ("onnxforge", "RMSNorm"): {"epsilon": "float"},
    }

    def Add(
        self,
        A: Operand,
        B: Operand,
        *,
        axis: int | None = None,
        broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Add",
            [A, B],
            {"axis": axis, "broadcast": broadcast, "consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Cast(
        self,
        input: Operand,
        *,
        round_mode: str | None = None,
        saturate: int | None = None,
        to: str | int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Cast",
            [input],
            {"round_mode": round_mode, "saturate": saturate, "to": to, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Ceil(
        self,
        X: Operand,
        *,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Ceil",
            [X],
            {"consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Clip(
        self,
        input: Operand,
        min_input: Operand | None = None,
        max_input: Operand | None = None,
        *,
        max: float | None = None,
        min: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Clip",
            [input, min_input, max_input],
            {"max": max, "min": min, "consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Concat(
        self,
        *inputs: Operand,
        axis: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Concat", [*inputs], {"axis": axis, **others}, _name, _domain, _version, _outputs
        )

    def Constant(
        self,
        *,
        sparse_value: Array | None = None,
        value: Array | None = None,
        value_float: float | None = None,
        value_floats: Sequence[float] | None = None,
        value_int: int | None = None,
        value_ints: Sequence[int] | None = None,
        value_string: str | None = None,
        value_strings: Sequence[str] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Constant",
            [],
            {
                "sparse_value": sparse_value,
                "value": value,
                "value_float": value_float,
                "value_floats": value_floats,
                "value_int": value_int,
                "value_ints": value_ints,
                "value_string": value_string,
                "value_strings": value_strings,
                **others,
            },
            _name,
            _domain,
            _version,
            _outputs,
        )

    def ConstantOfShape(
        self,
        input: Operand,
        *,
        value: Array | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "ConstantOfShape",
            [input],
            {"value": value, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Conv(
        self,
        X: Operand,
        W: Operand,
        B: Operand | None = None,
        *,
        auto_pad: str | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Conv",
            [X, W, B],
            {
                "auto_pad": auto_pad,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
                **others,
            },
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Div(
        self,
        A: Operand,
        B: Operand,
        *,
        axis: int | None = None,
        broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Div",
            [A, B],
            {"axis": axis, "broadcast": broadcast, "consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Equal(
        self,
        A: Operand,
        B: Operand,
        *,
        axis: int | None = None,
        broadcast: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Equal",
            [A, B],
            {"axis": axis, "broadcast": broadcast, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Erf(
        self,
        input: Operand,
        *,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node("Erf", [input], {**others}, _name, _domain, _version, _outputs)

    def Expand(
        self,
        input: Operand,
        shape: Operand,
        *,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node("Expand", [input, shape], {**others}, _name, _domain, _version, _outputs)

    def Flatten(
        self,
        input: Operand,
        *,
        axis: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Flatten", [input], {"axis": axis, **others}, _name, _domain, _version, _outputs
        )

    def Floor(
        self,
        X: Operand,
        *,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Floor",
            [X],
            {"consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Gather(
        self,
        data: Operand,
        indices: Operand,
        *,
        axis: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Gather", [data, indices], {"axis": axis, **others}, _name, _domain, _version, _outputs
        )

    def Gelu(
        self,
        X: Operand,
        *,
        approximate: str | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Gelu", [X], {"approximate": approximate, **others}, _name, _domain, _version, _outputs
        )

    def Gemm(
        self,
        A: Operand,
        B: Operand,
        C: Operand | None = None,
        *,
        alpha: float | None = None,
        beta: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
        broadcast: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Gemm",
            [A, B, C],
            {
                "alpha": alpha,
                "beta": beta,
                "transA": transA,
                "transB": transB,
                "broadcast": broadcast,
                **others,
            },
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Greater(
        self,
        A: Operand,
        B: Operand,
        *,
        axis: int | None = None,
        broadcast: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Greater",
            [A, B],
            {"axis": axis, "broadcast": broadcast, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def HardSigmoid(
        self,
        X: Operand,
        *,
        alpha: float | None = None,
        beta: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "HardSigmoid",
            [X],
            {"alpha": alpha, "beta": beta, "consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def HardSwish(
        self,
        X: Operand,
        *,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node("HardSwish", [X], {**others}, _name, _domain, _version, _outputs)

    def Identity(
        self,
        input: Operand,
        *,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node("Identity", [input], {**others}, _name, _domain, _version, _outputs)

    def If(
        self,
        cond: Operand,
        *,
        else_branch: ir.Graph | None = None,
        then_branch: ir.Graph | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "If",
            [cond],
            {"else_branch": else_branch, "then_branch": then_branch, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def IsNaN(
        self,
        X: Operand,
        *,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node("IsNaN", [X], {**others}, _name, _domain, _version, _outputs)

    def LSTM(
        self,
        X: Operand,
        W: Operand,
        R: Operand,
        B: Operand | None = None,
        sequence_lens: Operand | None = None,
        initial_h: Operand | None = None,
        initial_c: Operand | None = None,
        P: Operand | None = None,
        *,
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Sequence[str] | None = None,
        clip: float | None = None,
        direction: str | None = None,
        hidden_size: int | None = None,
        input_forget: int | None = None,
        layout: int | None = None,
        output_sequence: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "LSTM",
            [X, W, R, B, sequence_lens, initial_h, initial_c, P],
            {
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activations": activations,
                "clip": clip,
                "direction": direction,
                "hidden_size": hidden_size,
                "input_forget": input_forget,
                "layout": layout,
                "output_sequence": output_sequence,
                **others,
            },
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Less(
        self,
        A: Operand,
        B: Operand,
        *,
        axis: int | None = None,
        broadcast: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Less",
            [A, B],
            {"axis": axis, "broadcast": broadcast, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Loop(
        self,
        M: Operand | None = None,
        cond: Operand | None = None,
        *v_initial: Operand,
        body: ir.Graph | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Loop",
            [M, cond, *v_initial],
            {"body": body, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def MatMul(
        self,
        A: Operand,
        B: Operand,
        *,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node("MatMul", [A, B], {**others}, _name, _domain, _version, _outputs)

    def Mul(
        self,
        A: Operand,
        B: Operand,
        *,
        axis: int | None = None,
        broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Mul",
            [A, B],
            {"axis": axis, "broadcast": broadcast, "consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Not(
        self,
        X: Operand,
        *,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node("Not", [X], {**others}, _name, _domain, _version, _outputs)

    def Pow(
        self,
        X: Operand,
        Y: Operand,
        *,
        axis: int | None = None,
        broadcast: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Pow",
            [X, Y],
            {"axis": axis, "broadcast": broadcast, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Reciprocal(
        self,
        X: Operand,
        *,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Reciprocal",
            [X],
            {"consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def ReduceMean(
        self,
        data: Operand,
        axes_input: Operand | None = None,
        *,
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
        axes: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "ReduceMean",
            [data, axes_input],
            {
                "keepdims": keepdims,
                "noop_with_empty_axes": noop_with_empty_axes,
                "axes": axes,
                **others,
            },
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Relu(
        self,
        X: Operand,
        *,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Relu",
            [X],
            {"consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Reshape(
        self,
        data: Operand,
        shape_input: Operand | None = None,
        *,
        allowzero: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
        shape: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Reshape",
            [data, shape_input],
            {"allowzero": allowzero, "consumed_inputs": consumed_inputs, "shape": shape, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Scan(
        self,
        *inputs: Operand | None,
        body: ir.Graph | None = None,
        num_scan_inputs: int | None = None,
        scan_input_axes: Sequence[int] | None = None,
        scan_input_directions: Sequence[int] | None = None,
        scan_output_axes: Sequence[int] | None = None,
        scan_output_directions: Sequence[int] | None = None,
        directions: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Scan",
            [*inputs],
            {
                "body": body,
                "num_scan_inputs": num_scan_inputs,
                "scan_input_axes": scan_input_axes,
                "scan_input_directions": scan_input_directions,
                "scan_output_axes": scan_output_axes,
                "scan_output_directions": scan_output_directions,
                "directions": directions,
                **others,
            },
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Shape(
        self,
        data: Operand,
        *,
        end: int | None = None,
        start: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Shape",
            [data],
            {"end": end, "start": start, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Sigmoid(
        self,
        X: Operand,
        *,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Sigmoid",
            [X],
            {"consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Size(
        self,
        data: Operand,
        *,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node("Size", [data], {**others}, _name, _domain, _version, _outputs)

    def Slice(
        self,
        data: Operand,
        starts_input: Operand | None = None,
        ends_input: Operand | None = None,
        axes_input: Operand | None = None,
        steps: Operand | None = None,
        *,
        axes: Sequence[int] | None = None,
        ends: Sequence[int] | None = None,
        starts: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Slice",
            [data, starts_input, ends_input, axes_input, steps],
            {"axes": axes, "ends": ends, "starts": starts, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Softmax(
        self,
        input: Operand,
        *,
        axis: int | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Softmax", [input], {"axis": axis, **others}, _name, _domain, _version, _outputs
        )

    def Sqrt(
        self,
        X: Operand,
        *,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Sqrt",
            [X],
            {"consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Squeeze(
        self,
        data: Operand,
        axes_input: Operand | None = None,
        *,
        axes: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Squeeze",
            [data, axes_input],
            {"axes": axes, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Sub(
        self,
        A: Operand,
        B: Operand,
        *,
        axis: int | None = None,
        broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Sub",
            [A, B],
            {"axis": axis, "broadcast": broadcast, "consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Tanh(
        self,
        input: Operand,
        *,
        consumed_inputs: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Tanh",
            [input],
            {"consumed_inputs": consumed_inputs, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Transpose(
        self,
        data: Operand,
        *,
        perm: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Transpose", [data], {"perm": perm, **others}, _name, _domain, _version, _outputs
        )

    def Unsqueeze(
        self,
        data: Operand,
        axes_input: Operand | None = None,
        *,
        axes: Sequence[int] | None = None,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Unsqueeze",
            [data, axes_input],
            {"axes": axes, **others},
            _name,
            _domain,
            _version,
            _outputs,
        )

    def Where(
        self,
        condition: Operand,
        X: Operand,
        Y: Operand,
        *,
        _name: str | None = None,
        _domain: str = "",
        _version: int | None = None,
        _outputs: Outputs = None,
        **others: Any,
    ) -> Any:
        return self._node(
            "Where", [condition, X, Y], {**others}, _name, _domain, _version, _outputs
        )
