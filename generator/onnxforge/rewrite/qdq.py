"""The layers of a model whose float operators stand between QuantizeLinear and DequantizeLinear."""

from __future__ import annotations

from collections.abc import Container
from typing import Any

import numpy as np

from onnxforge.core.graph import Provenance, Role, Value, copy_of
from onnxforge.core.symbolic import same
from onnxforge.core.tensor_name import is_index
from onnxforge.core.types import DType
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.matching import Pattern, Site, operands_of, source
from onnxforge.rewrite.quantized import as_state


def _stored(site: Site, value: Value, ranks: Container[int] = (2,)) -> Any:
    """The DequantizeLinear that makes a value of nothing but stored tensors."""
    decode = site.made_by(value, NodeKind.DequantizeLinear)
    if not decode or not all(each.is_stored for each in operands_of(decode.node)):
        return None
    zero = _zero_point(decode)
    is_in_step = zero is None or zero.shape == decode.x_scale.shape
    is_plain = decode.x.rank in ranks and decode.x_scale.dtype is value.dtype
    return decode if is_plain and is_in_step and decode.x.fixed_size else None


def _zero_point(decode: Any) -> Value | None:
    zero = decode.x_zero_point
    return zero if zero is not None and source(zero).array.astype(int).any() else None


def _coding(site: Site, decode: Any) -> list[Any]:
    given = decode.x, decode.x_scale, _zero_point(decode)
    return [value and as_state(site, source(value)) for value in given]


def _bias_operands(site: Site, bias: Value, scale: Value, outputs: Any) -> list[Value] | None:
    """A weight, or 32-bit codes and their scale, which is for each output if the layer's is."""
    if bias.is_weight:
        return [bias] if same(bias.shape, (outputs,)) else None
    decode = _stored(site, bias, ranks=(1,))
    if not decode or decode.x.dtype is not DType.INT32 or decode.x.shape != (outputs,):
        return None
    codes, own_scale, zero = _coding(site, decode)
    fits = scale.rank <= 1 and decode.x_scale.fixed_size == scale.fixed_size
    return [codes, own_scale] if fits and not zero and not decode.block_size else None


def _from_conv(site: Site) -> Value | None:
    conv = site.root
    decode = _stored(site, conv.W, ranks=(3, 4, 5))
    if not decode or decode.block_size:
        return None
    outputs, scale = decode.x.shape[0], decode.x_scale
    is_by_output = scale.shape == (outputs,) and decode.axis % decode.x.rank == 0
    bias = _bias_operands(site, source(conv.B), scale, outputs) if conv.B else []
    if bias is None or not (is_by_output or scale.shape == ()):
        return None
    window = {name: attribute.value for name, attribute in conv.node.attributes.items()}
    return site.DequantizedConv(conv.X, *_coding(site, decode), *bias, **window)


def _layer(site: Site, x: Value, matrix: Value, *, transposed: bool) -> Value | None:
    if not (decode := _stored(site, matrix)):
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
        if not layer or layer.bias or value.use_count > 1:
            continue
        outputs = layer.weight.shape[1 - layer.transposed]
        if own := _bias_operands(site, bias, layer.scale, outputs):
            coding = layer.weight, layer.scale, layer.zero_point
            return site.again(layer.node, [layer.X, *coding, *own])
    return None


def _embedding(site: Site) -> Value | None:
    gather = site.root
    decode = _stored(site, gather.data)
    if not decode or gather.axis != 0 or gather.indices.numbers is not None:
        return None
    if decode.x_scale.shape != () or site.output.dtype is not DType.FLOAT:
        return None
    return site.QuantizedEmbedding(gather.indices, *_coding(site, decode))


def _beside(value: Value) -> Provenance:
    """Quantizers name no module for a pair. It ends the one that made its operand."""
    node = source(value).producer
    if node is None:
        return Provenance(scope=())
    scope = node.provenance.scope
    # A step on one tensor is most often all that its module does, as in a layer or an activation.
    is_single = sum(not value.is_stored for value in operands_of(node)) == 1
    if scope and is_single and not is_index(scope[-1]):
        scope = scope[:-1]
    return Provenance(scope, node.provenance.class_names)


def _rounding(site: Site) -> Value | None:
    """A pair of nodes cuts off the gradient, which an adapter of an earlier layer needs."""
    decode = site.root
    encode = site.made_by(decode.x, NodeKind.QuantizeLinear)
    if not encode or encode.precision or encode.x.is_stored:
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
    place = site.at(copy_of(site.origin, provenance=_beside(encode.x)))
    return place.FakeQuantize(encode.x, *coding, low=low, high=high)


PATTERNS = (
    Pattern("dequantized_matmul", (NodeKind.MatMul,), _from_matmul),
    Pattern("dequantized_gemm", (NodeKind.Gemm,), _from_gemm),
    Pattern("dequantized_conv", (NodeKind.Conv,), _from_conv),
    Pattern("dequantized_bias", (NodeKind.Add,), _bias),
    Pattern("dequantized_table", (NodeKind.Gather,), _embedding),
    Pattern("fake_quantize", (NodeKind.DequantizeLinear,), _rounding),
)
