"""`convert` and `load`. The stages that they run are in `conversion.py`."""

from __future__ import annotations

import atexit
import logging
import os
import shutil
import tempfile
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from onnxforge.analysis.cutting import cut, set_shapes
from onnxforge.analysis.doubts import doubt_notes
from onnxforge.assembling.belonging import check_alone, check_pair, check_tokenizer
from onnxforge.assembling.generating import generation_files
from onnxforge.assembling.pairing import paired_files, stored_keys
from onnxforge.assembling.searches.parts import find_search, search_parts
from onnxforge.conversion import Conversion, Options, run_stages
from onnxforge.core.blame import blaming_user_specs
from onnxforge.core.errors import ModelError
from onnxforge.core.garbage import without_collections
from onnxforge.emit.folder import check_destination, write_folder
from onnxforge.emit.importing import import_folder
from onnxforge.frontend.notes import fixed_default_notes, training_notes
from onnxforge.frontend.reader import Model, read_model
from onnxforge.frontend.registry import Registry, load_registry
from onnxforge.frontend.repository import WholeModel, is_whole_model, open_whole_model
from onnxforge.frontend.source import ModelFile, ModelSource, open_model
from onnxforge.records.earlier import read_earlier
from onnxforge.records.files import recorded
from onnxforge.records.pairs import pair_migration
from onnxforge.records.record import part_file
from onnxforge.reference.samples import parse_shapes

if TYPE_CHECKING:
    import torch

Folder = str | os.PathLike[str]
Names = str | Sequence[str]
Shapes = Mapping[str, Sequence[int]] | Names
"""Sizes by input, or texts such as `x=1,3,224,224`."""


def convert(
    model: ModelSource,
    out_dir: Folder,
    *,
    force: bool = False,
    specs: Folder | None = None,
    dynamic_batch: bool = False,
    dequantize: bool = False,
    input: Names = (),
    output: Names = (),
    shape: Shapes = (),
    variant: str | None = None,
) -> Path:
    """Write a model as a standalone PyTorch package, and return the folder.

    `model` is a path, `hf://OWNER/REPO/FILE`, a `ModelProto` or an `onnx_ir.Model`. A folder or
    `hf://OWNER/REPO` is a whole model, with its tokenizer. The keywords are the flags of
    `onnxforge convert`. `force` warns of each edited file that it backs up.
    """
    destination = Path(out_dir)
    check_destination(destination, force=force)
    options = Options(dequantize=dequantize, dynamic_batch=dynamic_batch)
    with blaming_user_specs(), without_collections():
        registry = load_registry(specs)
        whole, parts = _open_parts(model, variant)
        if whole and whole.encoder:
            if input or output or shape:
                raise ModelError("--input, --output and --shape need a single file, not a pair")
            files, spared = _pair(whole, parts, registry, options, destination), tuple[str, ...]()
        else:
            file = parts["decoder"]
            read = _read(file, registry, input, output, shape)
            run = partial(run_stages, read, registry, options)
            result = recorded(file.proto, read, run, read_earlier(destination) if force else None)
            _log_notes(read, result.conversion)
            if whole:
                check_alone(result.conversion, whole)
                check_tokenizer(result.conversion, whole)
            files = {**result.files, **generation_files(result.conversion, whole)}
            spared = result.spared
    for backup in write_folder(files, destination, force=force, spared=spared):
        what = "the earlier source" if backup.name.startswith(spared) else "an edited file"
        warnings.warn(f"{what} was kept as {backup}", stacklevel=2)
    return destination


def _open_parts(
    model: ModelSource, variant: str | None
) -> tuple[WholeModel | None, dict[str, ModelFile]]:
    """The files by their roles. One that is alone is the `decoder`."""
    whole = _whole_model(model, variant)
    if whole and whole.encoder:
        return whole, {"encoder": open_model(whole.encoder), "decoder": open_model(whole.decoder)}
    file = open_model(whole.decoder if whole else model)
    if search := find_search(file):
        return search_parts(search, file, whole)
    return whole, {"decoder": file}


def _whole_model(model: ModelSource, variant: str | None) -> WholeModel | None:
    if isinstance(model, str | os.PathLike) and is_whole_model(model):
        return open_whole_model(model, variant)
    if variant is not None:
        raise ModelError("--variant chooses among the files of a folder or of hf://OWNER/REPO")
    return None


def _pair(
    whole: WholeModel,
    files: Mapping[str, ModelFile],
    registry: Registry,
    options: Options,
    destination: Path,
) -> dict[str, Iterable[bytes]]:
    parts, records = {}, {}
    for name, file in files.items():
        read = replace(read_model(file), defaults={})
        run = partial(run_stages, read, registry, replace(options, is_part=True))
        result = recorded(file.proto, read, run, None)
        _log_notes(read, result.conversion)
        parts[name], records[name] = result.conversion, result.record
    check_pair(parts["encoder"], parts["decoder"], whole)
    check_tokenizer(parts["decoder"], whole)
    return {
        **paired_files(parts, registry),
        **{part_file(name): [record.text().encode()] for name, record in records.items()},
        **generation_files(parts["decoder"], whole),
        **pair_migration(destination, records, stored_keys(parts)),
    }


def load(
    model: ModelSource,
    device: str | torch.device = "cpu",
    *,
    weights: str | os.PathLike[str] | None = None,
    optimize: bool = False,
    strict: bool = True,
    mmap: bool = False,
    specs: Folder | None = None,
    dynamic_batch: bool = False,
    dequantize: bool = False,
    input: Names = (),
    output: Names = (),
    shape: Shapes = (),
    **sizes: Any,
) -> torch.nn.Module:
    """Convert a model into a temporary folder, import it, and return the module in eval mode.

    `weights`, `strict` and `sizes` are those of a folder's `load`. `mmap` leaves the weights in a
    temporary file, from which the system reads them as needed.
    """
    options = Options(dequantize=dequantize, dynamic_batch=dynamic_batch)
    conversion = prepare(model, specs, options, input, output, shape)
    return instantiate(
        conversion, device, weights=weights, optimize=optimize, strict=strict, mmap=mmap, **sizes
    )


@blaming_user_specs()
@without_collections()
def prepare(
    source: ModelSource,
    specs: Folder | None,
    options: Options = Options(),  # noqa: B008
    inputs: Names = (),
    outputs: Names = (),
    shapes: Shapes = (),
) -> Conversion:
    registry = load_registry(specs)
    model = _read(open_model(source), registry, inputs, outputs, shapes)
    conversion = run_stages(model, registry, options)
    _log_notes(model, conversion)
    return conversion


def _read(
    file: ModelFile, registry: Registry, inputs: Names, outputs: Names, shapes: Shapes
) -> Model:
    model = read_model(file)
    if inputs or outputs:
        model = cut(model, _listed(inputs), _listed(outputs), registry)
    if isinstance(shapes, Mapping):
        shapes = [f"{name}={','.join(map(str, sizes))}" for name, sizes in shapes.items()]
    set_shapes(model, parse_shapes(_listed(shapes), model.graph.inputs))
    return model


def _log_notes(model: Model, conversion: Conversion) -> None:
    fixed = [name for name in model.defaults if name not in conversion.source.keywords]
    notes = training_notes(model.graph) + doubt_notes(conversion.tree.tensors)
    for note in notes + fixed_default_notes(fixed):
        logging.getLogger("onnxforge").info(note)


def _listed(texts: Names) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def instantiate(
    conversion: Conversion,
    device: str | torch.device = "cpu",
    *,
    mmap: bool = False,
    **options: Any,
) -> torch.nn.Module:
    """`options` go to the folder's `load`."""
    folder = Path(tempfile.mkdtemp(dir=_scratch(os.getpid()))) / "model"
    write_folder(conversion.own_files, folder, force=False)
    package = import_folder(folder)
    module: torch.nn.Module = package.load(device, mmap=mmap, **options)
    # The source stays, for tracebacks. Windows cannot remove a file while it is mapped.
    if (os.name == "posix" or not mmap) and not conversion.tree.reads_fixed_data:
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
