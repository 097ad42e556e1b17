"""The layers of a model whose float operators stand between QuantizeLinear and DequantizeLinear."""

from __future__ import annotations

from typing import Any

import numpy as np

from onnxforge.core.graph import Role, Value
from onnxforge.core.kinds import OWN_DOMAIN
from onnxforge.core.symbolic import same
from onnxforge.core.types import DType
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.matching import Pattern, Site, operands_of, source
from onnxforge.rewrite.quantized import as_state

_ADAPTABLE = {(OWN_DOMAIN, "DequantizedLinear"), (OWN_DOMAIN, "FakeQuantize")}


def _stored_matrix(site: Site, value: Value) -> Any:
    """The DequantizeLinear that makes a value of nothing but stored tensors."""
    decode = site.made_by(value, NodeKind.DequantizeLinear)
    if not decode or not all(each.is_stored for each in operands_of(decode.node)):
        return None
    is_in_step = decode.x_zero_point is None or decode.x_zero_point.shape == decode.x_scale.shape
    is_plain = decode.x.rank == 2 and decode.x_scale.dtype is value.dtype
    return decode if is_plain and is_in_step and decode.x.fixed_size else None


def _coding(site: Site, decode: Any) -> list[Value | None]:
    zero = decode.x_zero_point
    zero = zero if zero is not None and source(zero).array.astype(int).any() else None
    return [value and as_state(site, source(value)) for value in (decode.x, decode.x_scale, zero)]


def _layer(site: Site, x: Value, matrix: Value, *, transposed: bool) -> Value | None:
    if not (decode := _stored_matrix(site, matrix)):
        return None
    inputs_axis = int(transposed)
    if decode.block_size:
        fits = decode.axis % 2 == inputs_axis and decode.x_scale.rank == 2
    else:
        outputs = decode.x.shape[1 - inputs_axis]
        is_by_output = decode.axis % 2 != inputs_axis and decode.x_scale.shape == (outputs,)
        fits = is_by_output or decode.x_scale.shape == ()
    options = {"block_size": decode.block_size, "transposed": inputs_axis}
    return site.DequantizedLinear(x, *_coding(site, decode), **options) if fits else None


def _from_matmul(site: Site) -> Value | None:
    swap = site.made_by(site.root.B, NodeKind.Transpose)
    if swap and swap.perm in (None, (1, 0)):
        return _layer(site, site.root.A, swap.data, transposed=True)
    return _layer(site, site.root.A, site.root.B, transposed=False)


def _from_gemm(site: Site) -> Value | None:
    gemm = site.root
    if gemm.transA or gemm.alpha != 1 or (gemm.beta != 1 and gemm.C is not None):
        return None
    product = _layer(site, gemm.A, gemm.B, transposed=bool(gemm.transB))
    return site.Add(product, gemm.C) if product and gemm.C else product


def _bias(site: Site) -> Value | None:
    for value, bias in site.operands(site.output, NodeKind.Add):
        layer = site.made_by(value, NodeKind.DequantizedLinear)
        if not layer or layer.bias or value.use_count > 1 or not bias.is_weight:
            continue
        if same(bias.shape, (layer.weight.shape[1 - layer.transposed],)):
            return site.again(
                layer.node, [layer.X, layer.weight, layer.scale, layer.zero_point, bias]
            )
    return None


def _embedding(site: Site) -> Value | None:
    gather = site.root
    decode = _stored_matrix(site, gather.data)
    if not decode or gather.axis != 0 or gather.indices.numbers is not None:
        return None
    if decode.x_scale.shape != () or site.output.dtype is not DType.FLOAT:
        return None
    return site.QuantizedEmbedding(gather.indices, *_coding(site, decode))


def _follows_a_layer(value: Value) -> bool:
    """Pairs are visited in order, so one that is still there has no layer before it."""
    waiting, seen = [value], set()
    while waiting:
        node = source(waiting.pop()).producer
        if node is None or node in seen or node.key == NodeKind.DequantizeLinear.value:
            continue
        if node.key in _ADAPTABLE:
            return True
        seen.add(node)
        waiting += operands_of(node)
    return False


def _rounding(site: Site) -> Value | None:
    """A pair of nodes cuts off the gradient, which an adapter of an earlier layer needs."""
    decode = site.root
    encode = site.made_by(decode.x, NodeKind.QuantizeLinear)
    if not encode or encode.precision or not _follows_a_layer(encode.x):
        return None
    codings = [(decode.x_scale, decode.x_zero_point), (encode.y_scale, encode.y_zero_point)]
    given = [source(value) for coding in codings for value in coding if value is not None]
    if not decode.x.is_integer or not all(x.is_stored and x.shape == () for x in given):
        return None
    numbers = {tuple(source(x).array.item() if x else 0 for x in coding) for coding in codings}
    dtypes = {value.dtype for value in (encode.x, encode.y_scale, decode.x_scale, site.output)}
    if len(numbers) > 1 or dtypes != {DType.FLOAT}:
        return None
    # Copies, since pairs in different modules may share them.
    own = zip(numbers.pop(), (np.float32, np.int32), strict=True)
    coding = (Value.stored(np.array(number, dtype), role=Role.BUFFER) for number, dtype in own)
    low, high = map(int, decode.x.dtype.limits)
    return site.FakeQuantize(encode.x, *coding, low=low, high=high)


PATTERNS = (
    Pattern("dequantized_matmul", (NodeKind.MatMul,), _from_matmul),
    Pattern("dequantized_gemm", (NodeKind.Gemm,), _from_gemm),
    Pattern("dequantized_bias", (NodeKind.Add,), _bias),
    Pattern("dequantized_table", (NodeKind.Gather,), _embedding),
    Pattern("fake_quantize", (NodeKind.DequantizeLinear,), _rounding),
)
