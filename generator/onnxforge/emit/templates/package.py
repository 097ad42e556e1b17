"""A model converted from ONNX by onnxforge. It needs only torch and safetensors."""

import contextlib
import json
import os
import shutil
import tempfile
import warnings
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from . import tuning
from .model import Model
from .tuning import explain, optimize

__all__ = ["Model", "explain", "load", "optimize", "save"]

_FOLDER = Path(__file__).parent


def load(
    device: str | torch.device = "cpu",
    *,
    weights: str | os.PathLike[str] | None = None,
    optimize: bool = False,
    strict: bool = True,
    mmap: bool = False,
    **sizes: Any,
) -> nn.Module:
    """The model in eval mode, with the converted weights or with those of a file from `save`.

    `sizes` go to `Model`, and `save` notes them in its file. With `strict=False`, a tensor that
    the file lacks or has in another shape is freshly initialised, and a warning names it.
    `mmap` maps the file instead of reading it. The file must then not be written to in place.
    """
    file = _FOLDER / "weights.safetensors" if weights is None else weights
    with safe_open(file, "pt") as opened:
        notes = opened.metadata() or {}
    sizes = json.loads(notes.get("sizes", "{}")) | sizes
    model = _empty_model(sizes)
    stored = load_file(file, backend="mmap" if mmap else "pread")
    lost = []
    if (_FOLDER / "earlier_keys.py").exists() and notes.get("mark") != _mark():
        from .earlier_keys import renamed

        stored, lost = renamed(stored, notes.get("mark"), may_be_unmarked=weights is not None)
    stored, misfits = _fitting(model, stored)
    if lost:
        misfits.append(f"It changes {', '.join(lost)}, which only an earlier conversion stored.")
    if misfits and strict:
        hint = "load(strict=False) loads what fits, and initialises the rest"
        raise RuntimeError(f"{file} does not fit the model. {' '.join(misfits)} {hint}.")
    if misfits:
        warnings.warn(f"{file} was loaded in part. {' '.join(misfits)}", stacklevel=2)
    if not stored.keys() >= model.state_dict().keys():
        model = Model(**sizes)
    _fill(model, stored)
    del stored
    model._sizes, model.metadata = sizes, _read_json("metadata.json")
    model = model.to(device).eval()
    if optimize:
        return tuning.optimize(model, in_place=True)
    return model


def save(model: nn.Module, path: str | os.PathLike[str]) -> None:
    """Write the weights for `load(weights=path)`. A tied weight is written once."""
    state = model.state_dict(keep_vars=True)
    tensors = {
        keys[0]: state[keys[0]].detach().to("cpu").clone(memory_format=torch.contiguous_format)
        for keys in _keys_by_tensor(state)
    }
    notes = {"format": "pt", "mark": _mark()}
    if sizes := getattr(model, "_sizes", None):
        notes["sizes"] = json.dumps(sizes, default=int)
    # Written aside first, so that a failure leaves the previous file whole.
    with tempfile.TemporaryDirectory(prefix=".saving-", dir=Path(path).parent) as folder:
        partial, ordinary = Path(folder, "partial"), Path(folder, "ordinary")
        save_file(tensors, partial, metadata=notes)
        ordinary.touch()  # safetensors makes its file private, whatever the umask.
        with contextlib.suppress(OSError):  # Some file systems have no modes.
            shutil.copymode(ordinary, partial)
        partial.replace(path)


def _read_json(name: str) -> dict[str, Any]:
    return json.loads((_FOLDER / name).read_bytes()) if (_FOLDER / name).exists() else {}


def _mark() -> str:
    """It tells a later conversion into this folder which keys a saved file has."""
    records = ("origin.json", "encoder.origin.json", "decoder.origin.json")
    return "".join(_read_json(name).get("mark", "") for name in records)


class _WithoutWeights(torch.overrides.TorchFunctionMode):
    """Weights start blank or random, so such tensors are made on `meta` and never filled."""

    blank = (torch.empty, torch.zeros)
    # On `meta`, `randint` and some of these would first import much of torch's compiler.
    fills = ("normal_", "uniform_", "kaiming_uniform_")

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if function is torch.randint:
            size = kwargs["size"] if "size" in kwargs else args[-1]
            return torch.empty(size, dtype=kwargs.get("dtype") or torch.int64, device="meta")
        if function in self.blank:
            return function(*args, **kwargs | {"device": "meta"})
        if getattr(function, "__name__", "") in self.fills:
            tensor = args[0] if args else kwargs["tensor"]
            if tensor.is_meta:
                return tensor
        return function(*args, **kwargs)


def _empty_model(sizes: dict[str, Any]) -> nn.Module:
    """A model with what `__init__` computes, but if possible without what a file will hold."""
    with contextlib.suppress(RuntimeError), _WithoutWeights():
        model = Model(**sizes)
        if not _lacks_own_data(model):
            return model
    return Model(**sizes)


def _lacks_own_data(model: nn.Module) -> bool:
    """Whether a tensor that no file holds is on `meta`."""
    for module in model.modules():
        unsaved = [module._buffers[name] for name in module._non_persistent_buffers_set]
        if any(isinstance(x, Tensor) and x.is_meta for x in (*vars(module).values(), *unsaved)):
            return True
    return False


def _keys_by_tensor(state: dict[str, Tensor]) -> list[list[str]]:
    groups: dict[int, list[str]] = {}
    for key, tensor in state.items():
        groups.setdefault(id(tensor), []).append(key)
    return list(groups.values())


def _fitting(model: nn.Module, stored: dict[str, Tensor]) -> tuple[dict[str, Tensor], list[str]]:
    """The tensors that the model can take, under all keys of a tie, and what is wrong otherwise."""
    state = model.state_dict(keep_vars=True)
    fitting, missing, resized = {}, [], []
    for keys in _keys_by_tensor(state):
        own = state[keys[0]]
        found = next((stored[key] for key in keys if key in stored), None)
        if found is None and keys[0].endswith("num_batches_tracked"):
            found = torch.zeros((), dtype=torch.int64)
        if found is None:
            missing.append(keys[0])
        elif found.shape != own.shape:
            resized.append(f"{keys[0]} ({list(found.shape)}, not {list(own.shape)})")
        else:
            fitting.update(dict.fromkeys(keys, found))
    faults = {
        "It has another shape for": resized,
        "It lacks": missing,
        "The model has no": [key for key in stored if key not in state],
    }
    return fitting, [f"{fault} {', '.join(keys)}." for fault, keys in faults.items() if keys]


def _fill(model: nn.Module, stored: dict[str, Tensor]) -> None:
    """Hand the tensors to the model, keeping ties. `load_state_dict` takes quadratic time."""
    parameters = [(key, own) for key, own in model.named_parameters() if key in stored]
    changes = {(own.dtype, stored[key].dtype) for key, own in parameters}
    match list(changes):
        case [(before, after)] if before != after:
            model.to(after)  # What the file does not hold follows it, as under `.half()`.
    state = model.state_dict(keep_vars=True)
    for keys in _keys_by_tensor(state):
        if keys[0] not in stored:
            continue
        own, tensor = state[keys[0]], stored[keys[0]]
        if isinstance(own, nn.Parameter):
            tensor = nn.Parameter(tensor, own.requires_grad)
        for key in keys:
            owner, _, name = key.rpartition(".")
            setattr(model.get_submodule(owner), name, tensor)
