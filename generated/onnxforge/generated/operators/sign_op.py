# Generated from specs/elementwise/Sign.yaml. Do not edit.
import numpy as np
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class SignRules(Operator):
    signature = declare(
        ("", "Sign"), [9, 13], Attributes, {"input": "T"}, {"output": "T"},
        {"T": {9: ["numeric"], 13: ["numeric", "bfloat16"]}}, exact=True, elementwise=True,
        on_cuda="generated kernel", widen=["unsigned"],
    )
    shape_rules = {"output": lambda node: node.input.shape}
    disputes = [
        (
            lambda node: node.input.dtype == "float16" and np.isnan(node.input.array).any(),
            "onnxruntime gives 0 for a NaN in half precision, though NaN for the other types.",
        )
    ]
    torch_rules = [
        rule(
            when=lambda node: node.input.is_float,
            emit=lambda node: Code("torch.where(_0.isnan(), _0, _0.sign())", node.input),
        ),
        rule(
            when=lambda node: node.input.dtype == "uint64",
            emit=lambda node: Code("_0.sign().abs()", node.input),
        ),
        rule(lambda node: Code("_0.sign()", node.input)),
    ]
    cuda_rules = [lambda node: DeviceCall("Sign_0", [node.type_variable("T")], [node.input])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
