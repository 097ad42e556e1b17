"""The layers of a dynamically quantized model, as onnxruntime's quantizer writes them."""

from __future__ import annotations

from typing import Any

from onnxforge.core.graph import Role, Value
from onnxforge.core.symbolic import same
from onnxforge.core.types import DType
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.matching import Pattern, Site, source


def as_state(site: Site, value: Value) -> Value:
    """A tensor that a layer owns and does not train. The layer keeps a scale precise by itself."""
    is_ready = value.role is Role.BUFFER and not value.is_scale
    return value if is_ready else site.analyzer.as_buffer(value, is_scale=False)


def _coding(
    site: Site, weight: Value, scale: Value, zero_point: Value | None
) -> list[Value | None] | None:
    """A stored matrix of codes, with one scale and zero point for all of it or for each column."""
    given = [value for value in (weight, scale, zero_point) if value is not None]
    if not all(value.is_stored for value in given) or weight.rank != 2 or not weight.fixed_size:
        return None
    if zero_point is not None and not zero_point.array.any():
        zero_point = None
    if scale.dtype is not DType.FLOAT or scale.shape not in ((), weight.shape[1:]):
        return None
    if zero_point is not None and zero_point.shape != scale.shape:
        return None
    return [value and as_state(site, value) for value in (weight, scale, zero_point)]


def _dynamic_product(site: Site, value: Value) -> tuple[Any, Any] | None:
    """The MatMulInteger behind a value, and the DynamicQuantizeLinear of its left operand."""
    cast = site.made_by(value, NodeKind.Cast)
    product = cast and site.made_by(cast.input, NodeKind.MatMulInteger)
    dynamic = product and site.made_by(product.A, NodeKind.DynamicQuantizeLinear)
    if not dynamic or product.a_zero_point is None or value.use_count > 1:
        return None
    return (
        (product, dynamic) if [source(product.a_zero_point)] == dynamic.node.outputs[2:] else None
    )


def _linear(site: Site) -> Value | None:
    """`Cast(product of codes) * (scale of the input * scale of the weight)`."""
    for total, factor in site.operands(site.output, NodeKind.Mul):
        if not (found := _dynamic_product(site, total)):
            continue
        product, dynamic = found
        for own_scale, scale in site.operands(factor, NodeKind.Mul):
            if own_scale is not dynamic.node.outputs[1]:
                continue
            if coding := _coding(site, source(product.B), scale, product.b_zero_point):
                return site.QuantizedLinear(dynamic.x, *coding)
    return None


def _bias(site: Site) -> Value | None:
    for value, bias in site.operands(site.output, NodeKind.Add):
        linear = site.made_by(value, NodeKind.QuantizedLinear)
        if not linear or linear.bias or value.use_count > 1 or not bias.is_weight:
            continue
        if same(bias.shape, linear.weight.shape[1:]):
            return site.QuantizedLinear(
                linear.X, linear.weight, linear.scale, linear.zero_point, bias
            )
    return None


def _embedding(site: Site) -> Value | None:
    decode = site.root
    gather = site.made_by(decode.x, NodeKind.Gather)
    if not gather or gather.axis != 0 or gather.indices.numbers is not None:
        return None
    if decode.x_scale.dims != () or site.output.dtype is not DType.FLOAT:
        return None
    coding = _coding(site, source(gather.data), decode.x_scale, decode.x_zero_point)
    return site.QuantizedEmbedding(gather.indices, *coding) if coding else None


PATTERNS = (
    Pattern("quantized_linear", (NodeKind.Mul,), _linear),
    Pattern("quantized_bias", (NodeKind.Add,), _bias),
    Pattern("quantized_embedding", (NodeKind.DequantizeLinear,), _embedding),
)
