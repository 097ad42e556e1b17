"""Check real models against onnxruntime, or time them.

    python scripts/check_models.py [--bench] [NAME...]

Each model is converted, and its folder runs in a process without onnx or onnxforge: eager and
optimized, at two input sizes. `--bench` runs `onnxforge bench` on the first size instead.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

import onnxforge
from fetch_models import fetch
from model_inputs import INPUTS, Inputs
from onnxforge.checking.engines import Session
from onnxforge.frontend.source import open_model
from onnxforge.reference.comparison import disagreement, distance, model_tolerance

STANDALONE = Path(__file__).with_name("run_standalone.py")
MIN_COSINE = 0.995


def compare(model: Path, input_sets: Sequence[Inputs]) -> Iterator[tuple[str, str | None]]:
    """A description of each comparison, and its fault if it has one."""
    file = open_model(model)
    # One rounding that flips in dynamic quantization moves every later value, in any engine.
    chaotic = any(node.op_type.startswith("DynamicQuantize") for node in file.proto.graph.node)
    session = Session(file, optimized=False)
    with tempfile.TemporaryDirectory() as temporary:
        folder = onnxforge.convert(model, Path(temporary, "converted"))
        files = [Path(temporary, f"inputs{index}.npz") for index in range(len(input_sets))]
        for path, inputs in zip(files, input_sets, strict=True):
            np.savez(path, *inputs)
        subprocess.run([sys.executable, STANDALONE, folder, *files], check=True)
        for path, inputs in zip(files, input_sets, strict=True):
            expected = session.run(inputs)
            for mode in ("eager", "optimized"):
                pairs = list(
                    zip(expected, np.load(path.with_suffix(f".{mode}.npz")).values(), strict=True)
                )
                label = f"{mode} on {list(inputs[0].shape)}"
                if chaotic:
                    cosine = min(
                        np.vdot(a, b) / np.linalg.norm(a) / np.linalg.norm(b) for a, b in pairs
                    )
                    yield (
                        f"{label}: cosine {cosine:.4f}",
                        None if cosine > MIN_COSINE else "too low",
                    )
                elif faults := [f for a, b in pairs if (f := disagreement(a, b, model_tolerance))]:
                    yield label, faults[0]
                else:
                    error = max(distance(a, b).max(initial=0) for a, b in pairs)
                    yield f"{label}: largest error {error:.1e}", None


def bench(name: str) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        inputs = Path(temporary, "inputs.npz")
        np.savez(inputs, **{f"in{index}": x for index, x in enumerate(INPUTS[name]()[0])})  # type: ignore[arg-type]
        model = fetch(name)
        command = [sys.executable, "-m", "onnxforge", "bench", model.name, "--inputs", str(inputs)]
        subprocess.run(command, cwd=model.parent, check=True)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(INPUTS))
    parser.add_argument("--bench", action="store_true")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(INPUTS):
        parser.error(f"unknown model {min(unknown)!r}")
    failed = False
    for name in arguments.names or INPUTS:
        if arguments.bench:
            bench(name)
            continue
        for description, fault in compare(fetch(name), INPUTS[name]()):
            print(f"{name}, {description}" + (f": FAILED: {fault}" if fault else ""), flush=True)
            failed |= fault is not None
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
