# Generated from specs/fused/Index.yaml. Do not edit.
from ..library.kernels._index_op import subscript
from ..library.rules._index_op import as_subscript
from ..operators.index_op import IndexRules
from onnxforge.rules.kernel_call import begin
from typing import Any


def Index(X: Any, *indices: Any, opset: int = 1, output_count: int | None = None) -> Any:
    node, call = begin(IndexRules, locals())
    if any(
        (
            each.rank == 0 and (not each.is_stored) and (each.symbols is None)
            for each in node.indices
        )
    ):
        return call.finish(subscript(call(node.X), call(node.indices)))
    return call.finish(call(node.X)[call(as_subscript(node.indices))])
