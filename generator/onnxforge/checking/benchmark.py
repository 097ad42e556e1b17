"""`onnxforge bench`: eager mode, `optimize` and onnxruntime, timed in turns."""

from __future__ import annotations

import importlib.util
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch

from onnxforge.api import instantiate
from onnxforge.checking.engines import Session
from onnxforge.conversion import Options, run_stages
from onnxforge.core.errors import OnnxForgeError
from onnxforge.core.graph import Value
from onnxforge.frontend.reader import read_model
from onnxforge.frontend.registry import Registry
from onnxforge.frontend.source import ModelFile
from onnxforge.reference.samples import first_accepted
from onnxforge.rules.exchange import to_torch

ROUNDS = 9
TURN_SECONDS = 0.2
COLUMNS = ("eager", "optimized", "onnxruntime", "eager ratio", "optimized ratio")


def latencies(
    file: ModelFile,
    registry: Registry,
    candidates: Callable[[Sequence[Value]], list[list[Any]]],
    *,
    made_up: bool,
    advance: Callable[[], None] = lambda: None,
) -> dict[str, float]:
    """Seconds per call for each engine. All use torch's number of threads."""
    conversion = run_stages(read_model(file), registry, Options())
    eager, optimized = instantiate(conversion), instantiate(conversion, optimize=True)

    def try_eager(inputs: list[Any]) -> Any:
        try:
            return eager(*map(to_torch, inputs))
        except (RuntimeError, ValueError, IndexError) as error:
            raise OnnxForgeError(str(error)) from error

    with torch.inference_mode():
        inputs, _ = first_accepted(candidates(conversion.graph.inputs), try_eager, made_up=made_up)
        tensors = [to_torch(data) for data in inputs]
        engines = {"eager": lambda: eager(*tensors), "optimized": lambda: optimized(*tensors)}
        if importlib.util.find_spec("onnxruntime"):
            session = Session(file, optimized=True, threads=torch.get_num_threads())
            engines["onnxruntime"] = lambda: session.run(inputs)
        return time_in_turns(engines, advance)


def time_in_turns(
    engines: Mapping[str, Callable[[], object]], advance: Callable[[], None]
) -> dict[str, float]:
    """The median call of each engine. Turns spread the machine's slow moments over all of them."""
    medians: dict[str, list[float]] = {name: [] for name in engines}
    for _ in range(ROUNDS):
        for name, call in engines.items():
            call()  # The previous engine has left its own data in the caches.
            times: list[float] = []
            while sum(times) < TURN_SECONDS:
                start = time.perf_counter()
                call()
                times.append(time.perf_counter() - start)
            medians[name].append(statistics.median(times))
        advance()
    return {name: statistics.median(values) for name, values in medians.items()}


def cells(times: Mapping[str, float]) -> list[str]:
    """A row under `COLUMNS`."""
    if "onnxruntime" not in times:
        return [*(f"{times[name] * 1e3:.4g} ms" for name in COLUMNS[:2]), "not installed", "", ""]
    ratios = [f"{times[name] / times['onnxruntime']:.2f}" for name in COLUMNS[:2]]
    return [*(f"{times[name] * 1e3:.4g} ms" for name in COLUMNS[:3]), *ratios]
