"""Peak memory during inference, beside that of the transformers model.

    python scripts/check_memory.py

Each model is called three times under the profiler. The figure is the most bytes
that torch held at once beyond the weights. For `optimize`, that includes what its plan keeps.
"""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers

import onnxforge
from fetch_models import fetch
from model_inputs import INPUTS
from onnxforge.emit.importing import import_folder

ORIGINALS: dict[str, Callable[[], Any]] = {
    "resnet50": lambda: transformers.ResNetForImageClassification.from_pretrained(
        "microsoft/resnet-50"
    ),
    "distilgpt2": lambda: transformers.GPT2LMHeadModel.from_pretrained(
        "distilbert/distilgpt2", use_cache=False
    ),
}


def peak_bytes(call: Callable[[], object]) -> int:
    with torch.inference_mode(), torch.profiler.profile(profile_memory=True) as profile:
        for _ in range(3):
            call()
    events = profile.profiler.kineto_results.events()  # type: ignore[union-attr]
    held = peak = 0
    for event in sorted(events, key=lambda event: event.start_ns()):
        held += event.nbytes() if event.name() == "[memory]" else 0
        peak = max(peak, held)
    return peak


def main() -> None:
    for name, original in ORIGINALS.items():
        inputs = [torch.from_numpy(x) for x in INPUTS[name]()[0]]
        with tempfile.TemporaryDirectory() as temporary:
            package = import_folder(onnxforge.convert(fetch(name), Path(temporary, name)))
            models = {
                "transformers": original,
                "eager": package.load,
                "optimized": partial(package.load, optimize=True),
            }
            for label, load in models.items():
                peak = peak_bytes(partial(load().eval(), *inputs))
                print(f"{name}, {label}: {peak / 2**20:.2f} MiB", flush=True)


if __name__ == "__main__":
    main()
