"""Run a converted folder where neither onnx nor onnxforge can be imported.

    python scripts/run_standalone.py FOLDER INPUTS.npz...

Beside each `INPUTS.npz`, it writes `INPUTS.eager.npz` and `INPUTS.optimized.npz`.
"""

from __future__ import annotations

import importlib
import sys
from pathlib import Path

import numpy as np


def main(folder: Path, files: list[Path]) -> None:
    sys.modules.update(dict.fromkeys(["onnx", "onnx_ir", "onnxforge", "onnxruntime"]))  # type: ignore[arg-type]
    import torch

    sys.path.insert(0, str(folder.parent))
    package = importlib.import_module(folder.name)
    for mode in ("eager", "optimized"):
        model = package.load(optimize=mode == "optimized")
        for file in files:
            with torch.no_grad():
                for _ in range(2):  # A new size is planned when it comes back.
                    result = model(*map(torch.from_numpy, np.load(file).values()))
            outputs = result if isinstance(result, tuple) else [result]
            np.savez(file.with_suffix(f".{mode}.npz"), *(output.numpy() for output in outputs))


if __name__ == "__main__":
    main(Path(sys.argv[1]), list(map(Path, sys.argv[2:])))
