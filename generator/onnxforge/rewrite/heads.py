"""Products of matrices whose batch and heads were merged into one axis, as for `torch.bmm`.

A size in a target is read as it is written. Where it is 0, a Reshape would copy another instead,
but only of a tensor that is empty.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Dim, Shape, at_least, same
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.layouts import with_shape
from onnxforge.rewrite.matching import Pattern, Site, constant, operands_of, source

_DEPTH = 8


def _is_written(size: Dim) -> bool:
    return at_least(size, 0) and not same(size, 0)


def _written_shape(reshape: Any) -> Shape:
    pairs = zip(reshape.shape, reshape.node.outputs[0].shape, strict=True)
    return tuple(wanted if _is_written(wanted) else found for wanted, found in pairs)


@dataclass(frozen=True)
class _Unmerging:
    site: Site
    shape: Shape
    """That of the root: batch, heads, rows and columns."""

    def of(self, value: Value, depth: int = _DEPTH) -> Value | None:
        """The same computation with both axes, if all that it starts from had them."""
        site, value = self.site, source(value)
        if not depth or value.rank != 3:
            return None
        if merge := site.made_by(value, NodeKind.Reshape):
            return self._before(merge)
        if (swap := site.made_by(value, NodeKind.Transpose)) and swap.perm == (0, 2, 1):
            inner = self.of(swap.data, depth - 1)
            return inner and site.Transpose(inner, perm=(0, 1, 3, 2))
        return self._computed(value, depth - 1) if value.use_count == 1 else None

    def _before(self, merge: Any) -> Value | None:
        batch, heads = self.shape[:2]
        merged, *matrix = _written_shape(merge)
        if not same(merged, batch * heads):
            return None
        data = source(merge.data)
        if unmerged := with_shape(self.site, data, (batch, heads, *matrix)):
            return unmerged
        shape = data.shape
        if len(shape) != 4 or not same(shape[1], heads):
            return None
        keeps_rows = same(shape[2], matrix[0]) or same(merge.shape[1], -1)
        if keeps_rows and same(shape[3], matrix[1]) and self._has_the_batch(data):
            return data
        return self._reshaped(data, merge)

    def _has_the_batch(self, value: Value) -> bool:
        """A cache has it too, once the keys of this step are appended."""
        batch, _, rows, _ = self.shape
        join = self.site.made_by(value, NodeKind.Concat)
        parts = operands_of(join.node) if join and join.axis in (2, -2) else []
        is_appended = any(
            same(part.shape[0], batch) and same(part.shape[2], rows) for part in parts
        )
        return is_appended or same(value.shape[0], batch)

    def _reshaped(self, data: Value, merge: Any) -> Value | None:
        """Where nothing proves that the sizes are right already."""
        site, root = self.site, self.site.root
        is_plain = all(_is_written(size) or same(size, -1) for size in merge.shape)
        if min(root.opset, merge.opset) < 5 or not (is_plain and all(map(_is_written, root.shape))):
            return None
        leading = site.Gather(root.node.inputs[1], [0, 1])
        target = site.Concat(leading, site.Gather(merge.node.inputs[1], [1, 2]), axis=0)
        return site.at(merge.node).Reshape(data, target, allowzero=1)

    def _computed(self, value: Value, depth: int) -> Value | None:
        site = self.site
        if product := site.made_by(value, NodeKind.MatMul):
            left, right = (self.of(operand, depth) for operand in (product.A, product.B))
            return left and right and site.at(product.node).MatMul(left, right)
        if (softmax := site.made_by(value, NodeKind.Softmax)) and softmax.axis in (-1, 2):
            scores = self.of(softmax.input, depth)
            return scores and site.at(softmax.node).Softmax(scores, axis=-1)
        scaling = site.made_by(value, NodeKind.Mul) or site.made_by(value, NodeKind.Div)
        if scaling and constant(scaling.B, scaling.A) is not None:
            inner = self.of(scaling.A, depth)
            return inner and site.at(scaling.node).again(scaling.node, [inner, scaling.B])
        return None


def _unmerged_heads(site: Site) -> Value | None:
    """The root is a product, or the weights where a model gives those too."""
    data = site.root.data
    if not (site.made_by(data, NodeKind.MatMul) or site.made_by(data, NodeKind.Softmax)):
        return None
    shape = _written_shape(site.root)
    result = _Unmerging(site, shape).of(data) if len(shape) == 4 else None
    if result is None:
        return None
    columns = zip(shape[2:], data.shape[1:], result.shape[2:], strict=True)
    if not all(same(wanted, old) or same(wanted, new) for wanted, old, new in columns):
        return None
    site.output.dims = shape
    return result


PATTERNS = (Pattern("unmerged_heads", (NodeKind.Reshape,), _unmerged_heads),)
