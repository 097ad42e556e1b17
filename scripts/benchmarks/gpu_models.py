"""Whole models on a GPU: hand-written, converted, optimized, and under `torch.compile`.

    python -m scripts.benchmarks.gpu_models [--trial] [NAME...]

The weights are random, so nothing is downloaded.
"""

from __future__ import annotations

import argparse
import copy
import importlib
import multiprocessing
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers
from torch import Tensor, nn

import onnxforge
from onnxforge import engine
from onnxforge.checking.benchmark import time_in_turns
from onnxforge.emit.importing import import_folder
from onnxforge.engine.cpu.compiling import find_compiler
from onnxforge.fuzz.host_device import HostDevice

ENGINES = ("hand-written", "eager", "`optimize=True`", "`torch.compile`")
WARM_UP_CALLS = 3
"""Both kinds of CUDA graph are captured by then."""
MAX_DIFFERENCE = {torch.float32: 1e-2, torch.float16: 3e-2, torch.bfloat16: 1e-1}
"""Of `optimize` from eager mode, relative to the norm of the result."""
TINY = {"hidden_size": 48, "intermediate_size": 64, "num_hidden_layers": 1, "vocab_size": 100}


@dataclass(frozen=True)
class Subject:
    """Each function also takes whether it is for a trial."""

    build: Callable[[bool], nn.Module]
    example: Callable[[int, bool], Tensor]
    """From the size of the batch."""
    rows: Sequence[tuple[int, torch.dtype]]


@dataclass(frozen=True)
class Row:
    milliseconds: list[float]
    seconds_to_ready: list[float]
    difference: float
    explanation: Any


class FirstOutput(nn.Module):
    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, x: Tensor) -> Tensor:
        return self.model(x)[0]


def bert(is_trial: bool) -> nn.Module:
    sizes: dict[str, Any] = TINY if is_trial else {}
    return transformers.BertModel(transformers.BertConfig(**sizes))


def resnet(is_trial: bool) -> nn.Module:
    tiny = {"depths": [1, 1], "hidden_sizes": [16, 32], "embedding_size": 8}
    sizes: dict[str, Any] = tiny if is_trial else {}
    return transformers.ResNetForImageClassification(transformers.ResNetConfig(**sizes))


def llama(is_trial: bool) -> nn.Module:
    sizes: dict[str, Any] = {"hidden_size": 576, "intermediate_size": 1536, "num_hidden_layers": 12}
    sizes |= {"num_attention_heads": 9, "num_key_value_heads": 3}
    if is_trial:
        sizes |= TINY | {"num_attention_heads": 6}
    return transformers.LlamaModel(transformers.LlamaConfig(**sizes, use_cache=False))


def ids(length: int, batch: int, is_trial: bool) -> Tensor:
    return torch.randint(100, (batch, 4)) if is_trial else torch.randint(30000, (batch, length))


def images(batch: int, is_trial: bool) -> Tensor:
    return torch.randn(batch, 3, *[16 if is_trial else 224] * 2)


SUBJECTS = {
    "bert": Subject(bert, partial(ids, 128), [(1, torch.float16), (1, torch.float32)]),
    "resnet": Subject(resnet, images, [(1, torch.float16), (64, torch.float16)]),
    "llama": Subject(llama, partial(ids, 256), [(1, torch.bfloat16), (32, torch.bfloat16)]),
}


def original_model(name: str, is_trial: bool) -> nn.Module:
    """The same in every process."""
    torch.manual_seed(0)
    model = FirstOutput(SUBJECTS[name].build(is_trial)).eval().requires_grad_(False)
    for parameter in model.parameters():  # The exporter would merge equal tensors.
        parameter.add_(torch.randn_like(parameter) / 1000)
    return model


def write_folder(name: str, is_trial: bool, root: str) -> Path:
    model, example = original_model(name, is_trial), SUBJECTS[name].example(2, is_trial)
    batch = {0: torch.export.Dim.DYNAMIC}
    program = torch.onnx.export(model, (example,), dynamic_shapes=[batch], verbose=False)
    assert program is not None
    return onnxforge.convert(program.model_proto, Path(root, name))


def optimized(package: Any, eager: nn.Module, is_trial: bool) -> nn.Module:
    if not is_trial:
        return package.optimize(eager)
    catalog = importlib.import_module(f"{package.__name__}.tuning").catalog
    launcher = HostDevice(find_compiler() or sys.exit("A trial needs g++."))
    return engine.optimized(eager, engine.Settings(catalog, launcher=launcher))


def finished(module: Any, x: Tensor) -> None:
    module(x)
    if x.is_cuda:
        torch.cuda.synchronize()


def seconds_to_ready(call: Callable[[], None]) -> float:
    start = time.perf_counter()
    for _ in range(WARM_UP_CALLS):
        call()
    return time.perf_counter() - start


def measure(original: nn.Module, package: Any, x: Tensor, dtype: torch.dtype) -> Row:
    torch.compiler.reset()
    original = copy.deepcopy(original).to(x.device, dtype)
    eager = package.load(x.device).to(dtype)
    ours = optimized(package, eager, is_trial=not x.is_cuda)
    compiled = torch.compile(original, mode="reduce-overhead", disable=not x.is_cuda)
    x = x.to(dtype) if x.is_floating_point() else x
    modules = zip(ENGINES, (original, eager, ours, compiled), strict=True)
    calls = {name: partial(finished, module, x) for name, module in modules}
    with torch.inference_mode():
        ready = [seconds_to_ready(call) for call in calls.values()]
        times = [seconds * 1e3 for seconds in time_in_turns(calls, lambda: None).values()]
        expected = eager(x).double()
        difference = float((ours(x).double() - expected).norm() / expected.norm())
    return Row(times, ready, difference, package.explain(ours))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(SUBJECTS))
    parser.add_argument(
        "--trial", action="store_true", help="tiny models on the CPU, whose times mean nothing"
    )
    arguments, start = parser.parse_args(), time.perf_counter()
    names, is_trial = arguments.names or list(SUBJECTS), arguments.trial
    if unknown := set(names) - set(SUBJECTS):
        parser.error(f"there is no model named {', '.join(sorted(unknown))}")
    notes, are_right = [], True
    with tempfile.TemporaryDirectory() as root:
        # All exports end before any timing, since eager mode is bound by the CPU.
        with ProcessPoolExecutor(len(names), multiprocessing.get_context("spawn")) as pool:
            folders = list(pool.map(partial(write_folder, is_trial=is_trial, root=root), names))
        where = "A trial on the CPU" if is_trial else torch.cuda.get_device_name()
        print(f"{where}, with torch {torch.__version__}, in milliseconds:\n")
        print(f"| model, batch, type | {' | '.join(ENGINES)} |\n{'|---' * 5}|")
        for name, folder in zip(names, folders, strict=True):
            original, package = original_model(name, is_trial), import_folder(folder)
            for batch, dtype in SUBJECTS[name].rows:
                x = SUBJECTS[name].example(min(batch, 2) if is_trial else batch, is_trial)
                row = measure(original, package, x if is_trial else x.cuda(), dtype)
                title = f"{name}, {len(x)}, {str(dtype).removeprefix('torch.')}"
                print(
                    f"| {title} | {' | '.join(f'{t:.2f}' for t in row.milliseconds)} |", flush=True
                )
                are_right &= row.difference <= MAX_DIFFERENCE[dtype]
                ours, theirs = row.seconds_to_ready[2:]
                notes.append(
                    f"\n{title}: ready in {ours:.0f} s, and `torch.compile` in {theirs:.0f} s. "
                    f"It differs from eager mode by {row.difference:.1e}.\n{row.explanation}"
                )
    print(*notes, f"\nThe table took {time.perf_counter() - start:.0f} s.", sep="\n")
    if not are_right:
        sys.exit("An optimized model is too far from eager mode.")


if __name__ == "__main__":
    main()
