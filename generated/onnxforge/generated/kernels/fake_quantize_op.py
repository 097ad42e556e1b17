# Generated from specs/fused/FakeQuantize.yaml. Do not edit.
from ..library.kernels.qdq_layers import fake_quantize
from ..operators.fake_quantize_op import FakeQuantizeRules
from onnxforge.rules.kernel_call import begin
from typing import Any


def FakeQuantize(
    X: Any, scale: Any, zero_point: Any, *, low: int | None = None, high: int | None = None,
    opset: int = 1, output_count: int | None = None,
) -> Any:
    node, call = begin(FakeQuantizeRules, locals())
    return call.finish(
        fake_quantize(
            call(node.X), call(node.scale), call(node.zero_point), call(node.low), call(node.high)
        )
    )
