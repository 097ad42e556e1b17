# Generated from specs/qlinear/QLinearMul.yaml. Do not edit.
from ..library.rules.quantization import float_operand, quantized_like
from ._requantized_binary import RequantizedBinaryFamily
from onnxforge.rules.declaring import Attributes, declare


class MicrosoftQLinearMulRules(RequantizedBinaryFamily):
    signature = declare(
        ("com.microsoft", "QLinearMul"), [1], Attributes,
        {
            "A": "T", "A_scale": {"type": "float", "buffer": True, "scale": True},
            "A_zero_point": {"type": "T", "optional": True}, "B": "T",
            "B_scale": {"type": "float", "buffer": True, "scale": True},
            "B_zero_point": {"type": "T", "optional": True},
            "C_scale": {"type": "float", "buffer": True, "scale": True},
            "C_zero_point": {"type": "T", "optional": True},
        },
        {"C": "T"}, {"T": ["uint8", "int8"]}, on_cuda="as its parts",
    )
    expansions = [
        lambda node, op, dequantize: quantized_like(
            op,
            op.Mul(
                *(
                    float_operand(op, node.A, node.A_scale, node.A_zero_point),
                    float_operand(op, node.B, node.B_scale, node.B_zero_point),
                )
            ),
            node.C_scale, node.C_zero_point, node.A,
        )
    ]
