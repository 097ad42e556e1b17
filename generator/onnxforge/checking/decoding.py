"""`onnxforge bench --decode`: the time to a first token, and for each further one."""

from __future__ import annotations

import importlib.util
import itertools
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor

from onnxforge.api import convert
from onnxforge.checking.engines import Session
from onnxforge.checking.folders import load_package
from onnxforge.core.errors import OnnxForgeError
from onnxforge.frontend.repository import is_whole_model, open_whole_model
from onnxforge.frontend.source import open_model
from onnxforge.records.record import read_record

ROUNDS = 5
PROMPT = 256
NEW_TOKENS = 32
_PROBED_BYTES = 2**29


@dataclass(frozen=True)
class Pace:
    first_token: float
    further_token: float
    all_tokens: float
    bandwidth_share: float
    """Of the speed at which torch reads memory here, if each step reads the weights once."""


def decoding_paces(model: str, variant: str | None, advance: Callable[[], None]) -> dict[str, Pace]:
    """Every engine is driven by the folder's own `stream`, in turns, on new lengths each round."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = convert(model, Path(scratch, "model"), variant=variant)
        package = load_package(folder)
        if not hasattr(package, "stream"):
            raise OnnxForgeError(f"{model} is no language model, so it cannot decode")
        engines = {"eager": package.load(), "optimized": package.load(optimize=True)}
        if importlib.util.find_spec("onnxruntime"):
            engines["onnxruntime"] = _on_onnxruntime(model, variant, engines["eager"])
        times: dict[str, list[tuple[float, float, float]]] = {name: [] for name in engines}
        for turn in range(-2, ROUNDS):  # The first two warm up.
            source = _source(folder, package.generation.SETTINGS, turn)
            for name, engine in engines.items():
                steps = package.stream(engine, source, max_new_tokens=NEW_TOKENS, stop_ids=[])
                timed = _timed(steps, len(package.generation.SETTINGS["start_ids"]))
                if turn >= 0:
                    times[name].append(timed)
            advance()
    reading_time = _bytes_read(engines["eager"]) / _bandwidth()
    medians = {
        name: [*map(statistics.median, zip(*each, strict=True))] for name, each in times.items()
    }
    return {
        name: Pace(first, step, total, reading_time / step)
        for name, (first, step, total) in medians.items()
    }


def _source(folder: Path, settings: dict[str, Any], turn: int) -> Tensor:
    """A prompt of about `PROMPT` tokens, or the features of 30 seconds of noise."""
    generator = torch.Generator().manual_seed(turn + ROUNDS)
    record = read_record(folder, "encoder")
    if record and "float" in record.inputs[0].type:
        sizes = zip(record.inputs[0].shape or (), (1, 80, 3000), strict=False)
        shape = [own if isinstance(own, int) else usual for own, usual in sizes]
        return torch.randn(shape, generator=generator)
    room = (settings["context_length"] or 2 * PROMPT) - NEW_TOKENS
    length = max(1, min(PROMPT + 2, room) - (turn + 2) % ROUNDS - (turn < 0) * ROUNDS)
    return torch.randint(
        2, min(1000, settings["vocabulary"] or 1000), (1, length), generator=generator
    )


def _timed(steps: Iterator[Tensor], given: int) -> tuple[float, float, float]:
    """`given` tokens come before the first that the model chooses."""
    start = time.perf_counter()
    moments = [time.perf_counter() for _ in steps][given:]
    gaps = [later - earlier for earlier, later in itertools.pairwise(moments)]
    return moments[0] - start, statistics.median(gaps or [float("nan")]), moments[-1] - start


def _bytes_read(model: Any) -> int:
    """Of a table that only serves for lookups, a step reads one row."""
    decoder = getattr(model, "decoder", model) if not hasattr(model, "input_names") else model
    parts = (part for part in decoder.modules() if "Embedding" not in type(part).__name__)
    tensors = (x for part in parts for x in (*part.parameters(False), *part.buffers(False)))
    return sum({x.data_ptr(): x.nbytes for x in tensors}.values())


def _bandwidth() -> float:
    data, times = torch.ones(_PROBED_BYTES // 4), []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        data.sum()
        times.append(time.perf_counter() - start)
    return _PROBED_BYTES / min(times)


def _on_onnxruntime(model: str, variant: str | None, like: Any) -> Any:
    whole = open_whole_model(model, variant) if is_whole_model(model) else None
    if whole is None or whole.encoder is None:
        return _standing_in(whole.decoder if whole else model, like)
    encoder, decoder = (
        _standing_in(whole.encoder, like.encoder),
        _standing_in(whole.decoder, like.decoder),
    )
    return SimpleNamespace(encoder=encoder, decoder=decoder, parameters=like.parameters)


def _standing_in(address: str, like: Any) -> Any:
    return (_CachedSession if hasattr(like, "decode") else _PlainSession)(address, like)


class _PlainSession:
    """A session, with as much of a converted model's interface as `stream` uses."""

    def __init__(self, address: str, like: Any) -> None:
        self.session = Session(open_model(address), optimized=True, threads=torch.get_num_threads())
        self.like = like
        self.input_names, self.parameters = like.input_names, like.parameters

    def __call__(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(map(torch.from_numpy, self.session.run([x.numpy() for x in inputs])))


class _CachedSession(_PlainSession):
    def new_cache(self, batch: int) -> dict[str, Any]:
        """Arrays by the names of the file's inputs."""
        layout = self.like.decode.__globals__["CACHE"]
        self.sources = {
            (slot.output or "").format(number): slot.input.format(number)
            for slot in layout.slots.values()
            for number in range(layout.layers)
        }
        return {
            slot.input.format(number): getattr(layer, name).numpy()
            for name, slot in layout.slots.items()
            for number, layer in enumerate(self.like.new_cache(batch))
        }

    def decode(self, *arguments: Any) -> tuple[Tensor, ...]:
        *given, cache = arguments
        others = iter(given)
        inputs: Sequence[Any] = [
            cache[n] if n in cache else next(others).numpy() for n in self.input_names
        ]
        results = dict(zip(self.like.output_names, self.session.run(inputs), strict=True))
        for name in self.sources.keys() & results.keys():
            if (result := results.pop(name)).size:
                cache[self.sources[name]] = result
        return tuple(map(torch.from_numpy, results.values()))


def pace_table(paces: dict[str, Pace]) -> tuple[list[str], list[list[str]]]:
    peer, rows = paces.get("onnxruntime"), []
    for name, pace in paces.items():
        row = [name]
        for measure in ("first_token", "further_token", "all_tokens"):
            seconds = getattr(pace, measure)
            row += (
                f"{seconds * 1e3:.4g} ms",
                f"{seconds / getattr(peer, measure):.2f}" if peer else "",
            )
        rows.append([*row, f"{pace.bandwidth_share:.0%}"])
    titles = "first token", "ratio", "further token", "ratio", "all tokens", "ratio"
    return ["engine", *titles, "of bandwidth"], rows
