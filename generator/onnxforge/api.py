"""`convert` and `load`. The stages that they run are in `conversion.py`."""

from __future__ import annotations

import atexit
import os
import shutil
import tempfile
import warnings
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from onnxforge.conversion import Conversion, Options, run_stages
from onnxforge.emit.folder import check_destination, write_folder
from onnxforge.emit.importing import import_folder
from onnxforge.frontend.reader import read_model
from onnxforge.frontend.registry import load_registry
from onnxforge.frontend.source import ModelSource, open_model

if TYPE_CHECKING:
    import torch

Folder = str | os.PathLike[str]


def convert(
    model: ModelSource,
    out_dir: Folder,
    *,
    force: bool = False,
    specs: Folder | None = None,
    dequantize: bool = False,
) -> Path:
    """Write a model as a standalone PyTorch package, and return the folder.

    `model` is a path, `hf://OWNER/REPO/FILE`, a `ModelProto` or an `onnx_ir.Model`. A folder that
    is not empty needs `force`, which keeps a backup of each edited file, with a warning.
    `specs` is a folder of further operator specs. `dequantize` gives a float model.
    """
    destination = Path(out_dir)
    check_destination(destination, force=force)
    conversion = prepare(model, specs, dequantize=dequantize)
    for backup in write_folder(conversion.files, destination, force=force):
        warnings.warn(f"an edited file was kept as {backup}", stacklevel=2)
    return destination


def load(
    model: ModelSource,
    device: str | torch.device = "cpu",
    *,
    optimize: bool = False,
    specs: Folder | None = None,
    dequantize: bool = False,
) -> torch.nn.Module:
    """Convert a model into a temporary folder, import it, and return the module in eval mode."""
    return instantiate(prepare(model, specs, dequantize=dequantize), device, optimize=optimize)


def prepare(model: ModelSource, specs: Folder | None, *, dequantize: bool = False) -> Conversion:
    registry = load_registry(specs)
    return run_stages(read_model(open_model(model)), registry, Options(dequantize=dequantize))


def instantiate(
    conversion: Conversion, device: str | torch.device = "cpu", *, optimize: bool = False
) -> torch.nn.Module:
    folder = Path(tempfile.mkdtemp(dir=_scratch(os.getpid()))) / "model"
    write_folder(conversion.files, folder, force=False)
    module: torch.nn.Module = import_folder(folder).load(device, optimize=optimize)
    # The source stays, for tracebacks. The weights are mapped, and need no name any more.
    if os.name == "posix":
        (folder / "weights.safetensors").unlink()
    return module


@cache
def _scratch(process: int) -> str:
    folder = tempfile.mkdtemp(prefix="onnxforge-")

    @atexit.register
    def remove() -> None:
        if process == os.getpid():  # A forked child leaves it to its parent.
            shutil.rmtree(folder, ignore_errors=True)

    return folder
