"""One package for an encoder and a decoder, each a submodule with a file of its own."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

from onnxforge.conversion import Conversion, template
from onnxforge.core.graph import Value
from onnxforge.emit.device_kernels import DeviceKernels, device_kernels
from onnxforge.emit.layout import lay_out
from onnxforge.emit.ops_file import ops_source
from onnxforge.emit.printing import Printer
from onnxforge.emit.tuning_file import engine_files, tuning_source
from onnxforge.emit.weights_file import weights_bytes
from onnxforge.frontend.registry import Registry
from onnxforge.lower.kernels import kernel_library
from onnxforge.structure.tree import Reach

_SMALLEST_SHARED = 2**12
"""Smaller tensors may be equal by chance, as untrained norms are."""

_MODEL = '''\
"""Converted from ONNX by onnxforge. This file is yours to edit."""

from torch import Tensor, nn

from . import {imports}


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = encoder.Model()
        self.decoder = decoder.Model()
{setup}
    def forward(
        self, source: Tensor, decoder_input_ids: Tensor, attention_mask: Tensor | None = None
    ) -> Tensor:
        """The logits after each of the decoder's tokens. `source` is what the encoder takes."""
        return generation.teacher_forced(self, source, decoder_input_ids, attention_mask)
'''


def paired_files(parts: Mapping[str, Conversion], registry: Registry) -> dict[str, Iterable[bytes]]:
    """`parts` are the `encoder` and the `decoder`."""
    tensors, ties = _stored_once(parts)
    reads_fixed_data = any(part.tree.reads_fixed_data for part in parts.values())
    kernels = {name for part in parts.values() for name in part.source.kernels}
    kernels |= {"read_fixed_data"} if reads_fixed_data else set()
    setup = [line for twin, first in ties for line in _tie(twin, first)]
    setup += ["        ops.read_fixed_data(self)"] * reads_fixed_data
    imports = ["decoder", "encoder", "generation", *["ops"] * reads_fixed_data]
    texts = {f"{name}.py": part.source.text for name, part in parts.items()}
    texts["model.py"] = _MODEL.format(
        imports=", ".join(imports), setup="".join(f"{x}\n" for x in setup)
    )
    texts["__init__.py"] = template("package.py")
    texts["ops.py"] = ops_source(kernels, kernel_library(registry.kernel_folders))
    texts["tuning.py"] = tuning_source(_on_device(parts, registry), registry, texts["ops.py"])
    files: dict[str, Iterable[bytes]] = {name: [text.encode()] for name, text in texts.items()}
    files |= {name: [content] for name, content in engine_files().items()}
    return {**files, "weights.safetensors": weights_bytes(tensors)}


def stored_keys(parts: Mapping[str, Conversion]) -> set[str]:
    return set(_stored_once(parts)[0])


def _stored_once(parts: Mapping[str, Conversion]) -> tuple[dict[str, Value], list[tuple[str, str]]]:
    """The tensors by their keys, and each further key of one that both parts hold."""
    tensors = {f"encoder.{key}": value for key, value in parts["encoder"].tree.tensors.items()}
    alike: dict[object, list[str]] = defaultdict(list)
    for key, value in tensors.items():
        if (value.fixed_size or 0) >= _SMALLEST_SHARED:
            alike[value.dtype, value.dims, value.is_weight].append(key)
    decoder, ties = parts["decoder"].tree, []
    for key, value in decoder.tensors.items():
        candidates = alike[value.dtype, value.dims, value.is_weight]
        if first := next((each for each in candidates if _are_equal(tensors[each], value)), None):
            twins = [_key(twin) for twin, home in decoder.ties if _key(home) == key]
            ties += [(f"decoder.{each}", first) for each in (key, *twins)]
        else:
            tensors[f"decoder.{key}"] = value
    return tensors, ties


def _are_equal(first: Value, second: Value) -> bool:
    ours, theirs = first.array, second.array
    is_varied = ours.flat[0] == theirs.flat[0] and (ours != ours.flat[0]).any()
    return bool(is_varied and np.array_equal(ours, theirs))


def _key(member: Reach) -> str:
    return ".".join(map(str, member.steps))


def _tie(twin: str, first: str) -> list[str]:
    def reach(key: str) -> Reach:
        return Reach(tuple(int(w) if re.fullmatch(r"\d+", w) else w for w in key.split(".")))

    printer = Printer()
    return lay_out(f"{printer.text(reach(twin))} = ", printer.tree(reach(first)), "", 8)


def _on_device(parts: Mapping[str, Conversion], registry: Registry) -> DeviceKernels:
    joined = DeviceKernels()
    for part in parts.values():
        found = device_kernels(part.graph, registry)
        joined.kernels |= found.kernels
        joined.operators |= found.operators
    return joined
