"""The tensors that `generate` carries between steps, where they form no `Cache`.

That is so if some layers keep keys and values, and others the state of a convolution.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from onnxforge.conversion import Conversion
from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Symbolic
from onnxforge.frontend.repository import WholeModel

PAST = re.compile(r"^past(_key_values)?(?=[._])")


@dataclass(frozen=True)
class CarriedTensor:
    dtype: str
    shape: list[int]
    """Before the first step, and without the batch."""
    output: int
    """The place of the output that the next step takes for it."""


def carried_tensors(decoder: Conversion, whole: WholeModel | None) -> dict[str, CarriedTensor]:
    """By their inputs' names. One is left out if nothing says what a first step takes for it."""
    inputs = {value.name: value for value in decoder.graph.inputs}
    if decoder.cache or (whole and whole.encoder) or "input_ids" not in inputs:
        return {}
    built = whole.settings("genai_config.json").get("model") or {} if whole else {}
    stated = built.get("decoder") or {}
    carried = {}
    for name, past in inputs.items():
        present = PAST.sub("present", name)
        if present != name and present in decoder.output_names:
            place = decoder.output_names.index(present)
            sizes = _known_sizes(past, decoder.graph.outputs[place], stated.get("head_size"))
            if _has_batch(past, inputs["input_ids"]) and _can_start_from_zeros(name, sizes):
                shape = [size or 0 for size in sizes]
                carried[name] = CarriedTensor(past.dtype.torch_name, shape, place)
    return carried


def _known_sizes(past: Value, present: Value, head_size: object) -> list[int | None]:
    """Those after the batch. onnxruntime's builder leaves the size of a head open."""
    own = past.dims or ()
    later = present.dims if present.dims and len(present.dims) == len(own) else own
    pairs = list(zip(own, later, strict=True))[1:]
    sizes = [next((size for size in pair if isinstance(size, int)), None) for pair in pairs]
    if sizes[1:] == [None, None] and isinstance(head_size, int):
        sizes[-1] = head_size
    return sizes


def _has_batch(past: Value, tokens: Value) -> bool:
    firsts = [(value.dims or [None])[0] for value in (past, tokens)]
    own, batch = (size.label if isinstance(size, Symbolic) else size for size in firsts)
    return own is not None and own == batch


def _can_start_from_zeros(name: str, sizes: list[int | None]) -> bool:
    """Keys of a fixed length need a mask and positions of their own, but a state does not."""
    is_state = not name.endswith(("key", "value"))
    return sizes.count(None) == 1 or (is_state and None not in sizes)
