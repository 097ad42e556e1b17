"""Check optimized, quantized, cached and partly random models against onnxruntime.

python scripts/check_variants.py [NAME...]
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import onnx
from check_models import Finding, compare, findings, report
from fetch_models import fetch
from model_inputs import INPUTS, ids, noise
from model_variants import VARIANTS, variant

import onnxforge
from onnxforge.checking.engines import Session
from onnxforge.frontend.reader import free_names
from onnxforge.frontend.source import open_model


def same_inputs_as_original(name: str) -> Iterator[Finding]:
    return compare(variant(name), INPUTS[name.partition("_")[0]]())


def generate(step: Callable[[list[Any]], Any]) -> list[int]:
    tokens, past = (
        np.array([[464, 3139, 286, 4881, 318]]),
        np.zeros((6, 2, 1, 12, 0, 64), np.float32),
    )
    chosen = []
    for _ in range(20):
        logits, past = step([tokens, past])
        tokens = logits[:, -1:].argmax(-1)
        chosen.append(int(tokens.item()))
    return chosen


def decoder() -> Iterator[Finding]:
    expected = generate(Session(open_model(variant("decoder")), optimized=False).run)
    actual = generate(onnxforge.backend.prepare(variant("decoder")).run)
    yield (
        "20 tokens from a key-value cache",
        None if actual == expected else f"{actual} != {expected}",
    )


def kokoro() -> Iterator[Finding]:
    """It matches in all that enters its noisy part, and runs to a finite waveform.

    That part starts at the random nodes, or at the arctangent that takes the phase of a spectrum:
    in a silent band, that is the phase of rounding errors.
    """
    model = onnx.load(fetch("kokoro"))
    noisy: set[str] = set()
    fixed, border = set[str](), set[str]()
    for node in model.graph.node:
        if node.op_type == "STFT":
            border.update(node.output)
        if node.op_type.startswith(("Random", "STFT")) or noisy & free_names(node):
            noisy.update(node.output)
            border |= free_names(node) & fixed
        elif node.op_type != "Constant":
            fixed.update(node.output)
    names = sorted(border)
    model.graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, names))
    inputs = [ids(100, 1, 12), noise(1, 256) / 10, np.ones(1, np.float32)]
    expected = Session(open_model(model), optimized=False).run(inputs)
    actual = onnxforge.backend.prepare(model).run(inputs)
    is_whole = actual[0].shape == expected[0].shape and np.isfinite(actual[0]).all()
    correlation = np.corrcoef(actual[0].ravel(), expected[0].ravel())[0, 1]
    yield f"a finite waveform, correlation {correlation:.3f}", None if is_whole else "it is not"
    pairs = list(zip(expected, actual, strict=True))[-len(names) :]
    yield findings(f"{len(names)} tensors before the noisy part", pairs)


CHECKS: dict[str, Callable[[], Iterator[Finding]]] = {
    **{name: partial(same_inputs_as_original, name) for name in VARIANTS},
    "decoder": decoder,
    "kokoro": kokoro,
}

if __name__ == "__main__":
    sys.exit(report({name: CHECKS[name] for name in sys.argv[1:] or CHECKS}))
