# Generated from specs/rules/window.py by `onnxforge generate`. Do not edit.
"""The sliding window of convolutions and pools."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Dim


@dataclass(frozen=True)
class Window:
    kernel: tuple[int, ...]
    strides: tuple[int, ...]
    dilations: tuple[int, ...]
    pads: tuple[int, ...]
    """All the beginnings, and then all the ends."""
    auto_pad: str

    @classmethod
    def of(
        cls,
        kernel: Sequence[Dim],
        strides: Sequence[int] | None,
        dilations: Sequence[int] | None,
        pads: Sequence[int] | None,
        auto_pad: str,
    ) -> Self:
        rank = len(kernel)
        explicit = pads if auto_pad in ("NOTSET", "") else None
        window = cls(
            tuple(map(int, kernel)),
            tuple(strides or (1,) * rank),
            tuple(dilations or (1,) * rank),
            tuple(explicit or (0,) * 2 * rank),
            auto_pad,
        )
        if not len(window.strides) == len(window.dilations) == len(window.pads) / 2 == rank:
            raise ValueError(f"its strides, dilations and pads do not fit {rank} spatial axes")
        if min(*window.kernel, *window.strides, *window.dilations) < 1:
            raise ValueError("its kernel sizes, strides and dilations must be positive")
        return window

    @property
    def spans(self) -> tuple[int, ...]:
        return tuple((k - 1) * d + 1 for k, d in zip(self.kernel, self.dilations, strict=True))

    def padding(self, x: Value) -> list[tuple[int, int]]:
        """What is added before and after each spatial axis. Automatic padding may need sizes."""
        rank = len(self.kernel)
        if not self.auto_pad.startswith("SAME"):
            return list(zip(self.pads[:rank], self.pads[rank:], strict=True))
        pairs = []
        for axis, (span, stride) in enumerate(zip(self.spans, self.strides, strict=True)):
            last = 1 if stride == 1 else int(x.shape[2 + axis]) % stride or stride
            total = max(span - last, 0)
            before = total // 2 if self.auto_pad == "SAME_UPPER" else total - total // 2
            pairs.append((before, total - before))
        return pairs

    def is_even(self, x: Value) -> bool:
        return not any(self.extra_padding(x))

    def even_padding(self, x: Value) -> tuple[int, ...]:
        """The part of the padding that is the same on both sides, which torch's layers can add."""
        return tuple(max(min(pair), 0) for pair in self.padding(x))

    def extra_padding(self, x: Value) -> tuple[int, ...]:
        """The rest of the padding, in the order of `F.pad`."""
        pairs = list(zip(self.padding(x), self.even_padding(x), strict=True))
        return tuple(side - even for pair, even in reversed(pairs) for side in pair)

    def output_sizes(self, sizes: Sequence[Dim]) -> list[Dim]:
        rank = len(self.kernel)
        if len(sizes) != rank:
            raise ValueError(f"its input has {len(sizes)} spatial axes, but its kernel has {rank}")
        if self.auto_pad.startswith("SAME"):
            return [(size + (s - 1)) // s for size, s in zip(sizes, self.strides, strict=True)]
        columns = (sizes, self.pads[:rank], self.pads[rank:], self.spans, self.strides)
        return [
            (size + (before + after - span + stride)) // stride
            for size, before, after, span, stride in zip(*columns, strict=True)
        ]
