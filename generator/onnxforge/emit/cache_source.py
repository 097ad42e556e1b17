"""What `model.py` says about a decoder's cache, and the flat `forward` around `decode`."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence

from onnxforge.emit.layout import lay_out
from onnxforge.emit.printing import Printer
from onnxforge.lower.cache_slots import Slot
from onnxforge.lower.expressions import Expression, Literal, Name, Operation, call, tuple_of

_LARGEST_PERIOD = 8


def literal_tuple(items: Sequence[object]) -> Expression:
    return tuple_of(map(Literal, items))


def compact_names(names: Sequence[str], layers: int) -> Expression:
    """A tuple of the names, in which those that count through the layers are written once."""
    items: list[Expression] = []
    position = 0
    while position < len(names):
        patterns = _patterns_at(names[position:], layers)
        if patterns:
            counted = call("ops.numbered", Literal(layers), *map(Literal, patterns))
            items.append(Operation(ast.Starred, (counted,)))
        else:
            items.append(Literal(names[position]))
        position += len(patterns) * layers or 1
    return tuple_of(items)


def _patterns_at(names: Sequence[str], layers: int) -> list[str]:
    for period in range(1, _LARGEST_PERIOD + 1):
        patterns = [re.sub(r"(?<!\d)0(?!\d)", "{}", name, count=1) for name in names[:period]]
        counted = [pattern.format(number) for number in range(layers) for pattern in patterns]
        if layers > 1 and counted == [*names[: len(counted)]]:
            return patterns
    return []


def layout_lines(slots: Sequence[Slot], output_names: Sequence[str], printer: Printer) -> list[str]:
    layers = slots[0].series.layers
    windows = {"has_windows": Literal(True)} if slots[0].series.has_windows else {}
    described = {slot.name: _slot(slot) for slot in slots}
    layout = call("ops.CacheLayout", Literal(layers), **windows, **described)
    fields = '[name.replace(".", "_") for name in OUTPUT_NAMES]'
    return [
        *lay_out("CACHE = ", printer.tree(layout)),
        *lay_out("OUTPUT_NAMES = ", printer.tree(compact_names(output_names, layers))),
        f'Output = {printer.text(Name("namedtuple"))}("Output", {fields})',
    ]


def _slot(slot: Slot) -> Expression:
    names = Literal(slot.series.input), Literal(slot.series.output)
    unchanged = {"unchanged": literal_tuple(slot.unchanged)} if slot.unchanged else {}
    return call("ops.Slot", *names, literal_tuple(slot.shape), **unchanged)


def flat_methods(dtype: Expression, printer: Printer) -> list[str]:
    """`dtype` is that of a new cache."""
    for name in ("ops.Cache", "ops.device_of", "ops.flat_signature", "Tensor"):
        printer.used.add(Name(name))
    return [
        "    def new_cache(self, batch: int = 1) -> ops.Cache:",
        f"        return CACHE.empty(batch, {printer.text(dtype)}, ops.device_of(self))",
        "",
        "    @ops.flat_signature(input_names)",
        "    def forward(self, *inputs: Tensor) -> Output:",
        '        """`decode` as the ONNX file has it, with a tensor for each of `input_names`."""',
        "        return Output(*CACHE.run_flat(self, inputs))",
    ]
