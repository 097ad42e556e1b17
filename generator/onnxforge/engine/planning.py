"""Standing in for a module's `forward`: finding a plan for a call, or making one."""

import copy
import inspect
import threading
import warnings
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from dataclasses import replace
from functools import lru_cache, partial
from types import CodeType
from typing import Any

import torch
from torch import Tensor, nn

from . import internals
from .agreement import without_tf32
from .backends import Backends, Settings
from .capture.purity import pure_namespaces
from .capture.recording import PLAIN_VALUES, Recording, is_recording, record
from .capture.watching import Watch
from .cpu.memory import return_free_memory
from .decoding import Stepped, is_decoder, take_step, takes_cache, trusted_with_cache
from .graph.calls import Miss, Obstacle, WrongGuess, mapped
from .plans import MAX_PLANS, PROMPT_PLANS, Example, Family, Plan, is_rough, may_round
from .rooms import Rooms
from .sizes import Sizes

MAX_PATHS = 4
"""A `forward` that takes more paths than this at one size is not planned as a whole."""
MAX_FIXED_BYTES = 2**26
"""What the plans for single sizes may hold beyond the first, such as their masks."""
REASON = "_not_planned_because"
"""The attribute of a module that says why its `forward` runs as it is."""


def optimized(model: nn.Module, settings: Settings, *, in_place: bool = False) -> nn.Module:
    with torch.inference_mode(False), torch.no_grad():
        if not in_place or any(x.is_inference() for x in (*model.parameters(), *model.buffers())):
            model = copy.deepcopy(model)
    for part in model.modules():
        if planner := planner_of(part):
            delattr(part, planner.method)
        vars(part).pop(REASON, None)
    _install(model.eval().requires_grad_(False), settings)
    return model


def planner_of(module: nn.Module) -> "Planner | None":
    """Each folder has a class of its own, so only the name can tell."""
    found = (vars(module).get(method) for method in ("decode", "forward"))
    return next((x for x in found if type(x).__name__ == Planner.__name__), None)


def _install(module: nn.Module, settings: Settings) -> None:
    """Plan the largest modules that can be planned."""
    if planner_of(module):
        return
    method = "decode" if is_decoder(module, settings.catalog().ops) else "forward"
    try:
        if method in vars(module):
            raise Obstacle(f"its `{method}` was replaced")
        if type(module).forward is not nn.Module.forward:
            _pure_namespaces(module, settings)
            setattr(module, method, Planner(module, settings, method))
            return
    except Obstacle as obstacle:
        vars(module)[REASON] = str(obstacle)
    for child in module.children():
        _install(child, settings)


def _pure_namespaces(module: nn.Module, settings: Settings) -> list[dict[str, Any]]:
    catalog = settings.catalog()
    is_as_written = bool(catalog.whole)
    trusted = trusted_with_cache(module, catalog.ops, is_as_written)
    trusted = replace(trusted, types=(*trusted.types, Planner))
    return pure_namespaces(module, catalog.ops, is_as_written, trusted)


class Planner:
    """Stands in for a module's `forward` or `decode`, which it calls wherever it has no plan."""

    def __init__(self, module: nn.Module, settings: Settings, method: str = "forward") -> None:
        self.module, self.settings, self.method = module, settings, method
        self.families: dict[Hashable, Family] = {}
        self.backends = Backends(settings)
        self.eager_calls = Counter[str]()
        """How often `forward` itself ran, for each reason."""
        self._watch: Watch | None = None
        self._unplanned = Counter[Hashable]()
        self._fixed_bytes = 0
        self._is_training = False
        self._busy = threading.Lock()

    def __getstate__(self) -> tuple[nn.Module, Settings, str]:
        return self.module, self.settings, self.method

    def __setstate__(self, state: tuple[nn.Module, Settings, str]) -> None:
        self.__init__(*state)  # type: ignore[misc]

    @property
    def __wrapped__(self) -> Any:
        """The method as its class has it now."""
        return getattr(type(self.module), self.method).__get__(self.module)

    @property
    def __code__(self) -> CodeType:
        """`torch.export` takes `forward` for a function."""
        return self.__wrapped__.__code__

    @property
    def __signature__(self) -> inspect.Signature:
        return _signature_without_self(self.__wrapped__.__func__)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        original = self.__wrapped__
        if not _is_traced():
            try:
                if self.method == "forward":
                    return self._planned(original, args, kwargs)
                return take_step(self._planned, original, self.settings.catalog().ops, args, kwargs)
            except Miss as miss:
                self.eager_calls[str(miss)] += 1
            except Obstacle as obstacle:
                self._hand_down(str(obstacle))
        return original(*args, **kwargs)

    def _planned(self, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        inputs, sizes, key = _signature_of(args, kwargs)
        if key is None:
            if takes_cache(args, kwargs, self.settings.catalog().ops):
                raise Obstacle("it takes a cache, which only the whole `decode` can")
            raise Miss("an argument needs gradients, or is no plain value")
        if not self._busy.acquire(blocking=False):  # Plans share their memory.
            raise Miss("another thread was in a plan")

        def forward(*tensors: Tensor) -> Any:
            given = iter(tensors)
            own_args, own_kwargs = mapped(Tensor, lambda _: next(given), (args, kwargs))
            return function(*own_args, **own_kwargs)

        try:
            return self._run(forward, inputs, sizes, key)
        finally:
            self._busy.release()

    def _run(
        self, forward: Callable[..., Any], inputs: list[Tensor], sizes: tuple[int, ...], key: Any
    ) -> Any:
        if self._watch is None or self._watch.has_changed():
            self._start_over()
        assert self._watch is not None
        if self._watch.needs_gradients():
            raise Miss("a parameter needs gradients")
        family, paths = self.families.get(key) or Family(), 0
        for plan in tuple(family.plans):
            if plan.program.bind(sizes):
                try:
                    return plan(inputs, sizes)
                except WrongGuess as guess:
                    family.drop(plan, guess)
                except Miss:
                    paths += 1
        if paths >= 2 * MAX_PATHS or family.history.count(sizes) >= MAX_PATHS:
            raise Obstacle(f"it takes more than {MAX_PATHS} paths at one size")
        tensors = inputs or [*self.module.parameters(), *self.module.buffers()]
        device = tensors[0].device if tensors else torch.device("cpu")
        self._admit(key, family, sizes, device)
        with without_tf32() if device.type == "cuda" or self.settings.launcher else nullcontext():
            result = forward(*inputs)
            try:
                return self._plan(family, Example(forward, inputs, sizes, device, result))
            except Obstacle as obstacle:
                self._hand_down(str(obstacle))
                return result
            finally:
                if self.backends.is_native(device):
                    return_free_memory()

    def _admit(self, key: Hashable, family: Family, sizes: Any, device: torch.device) -> None:
        """Raises `Miss` unless a plan should be made."""
        if self._is_training:
            raise Miss("it was in training mode")
        if device.type not in ("cpu", "cuda"):
            raise Miss(f"there are no plans for {device.type}")
        count = sum(len(each.history) for each in self.families.values())
        if count >= MAX_PLANS or (family.fixed_because and self._fixed_bytes > MAX_FIXED_BYTES):
            raise Miss("its plans have reached their limit")
        if key not in self.families and len(self.families) >= PROMPT_PLANS // 2:
            if len(self._unplanned) > 16 * MAX_PLANS:
                self._unplanned.clear()
            # A plan costs many calls. Arguments of many values, such as a length, must earn theirs.
            self._unplanned[key] += 1
            if self._unplanned[key] < len(self.families) // 2:
                raise Miss("the arguments were new")
        if not family.is_worth_a_plan(sizes):
            raise Miss("the sizes were new")
        self.families[key] = family

    def _start_over(self) -> None:
        self.families, self.backends, self._fixed_bytes = {}, Backends(self.settings), 0
        self._is_training = any(part.training for part in self.module.modules())
        self._watch = Watch(self.module, _pure_namespaces(self.module, self.settings))

    def _hand_down(self, reason: str) -> None:
        """Leave `forward` as it is, and plan the modules that it calls."""
        self._retire(reason)
        for child in self.module.children():
            _install(child, self.settings)

    def _retire(self, reason: str) -> None:
        self._watch, self.families = None, {}
        vars(self.module)[REASON] = reason
        if vars(self.module).get(self.method) is self:
            delattr(self.module, self.method)

    def _plan(self, family: Family, example: Example) -> Any:
        """Gives the example's result, by the new plan if there is one."""
        assert self._watch is not None
        if self._watch.has_changed_containers():
            raise Obstacle("it changes a list or a dict that it holds")
        sizes = Sizes([*family.history, example.sizes])
        if sizes.vary and not family.fixed_because:
            try:
                recording = self._record(example, sizes)
            except (
                Exception
            ) as error:  # Whatever takes only plain numbers, or reads a size as data.
                family.fixed_because = str(error).partition("\n")[0]
            else:
                try:
                    return self._add(family, recording, example)
                except Exception as error:
                    if not self.settings.checked:
                        raise
                    family.fixed_because = f"{type(error).__name__}: {error}"
        held = self.backends.constants.nbytes
        try:
            result = self._add(family, self._record(example, None), example)
        except Exception as error:
            if isinstance(error, Obstacle) or not self.settings.checked:
                raise
            self._give_up(f"{type(error).__name__}: {error}", example.device)
            return example.result
        if family.fixed_because:
            self._fixed_bytes += self.backends.constants.nbytes - held
        return result

    def _record(self, example: Example, sizes: Sizes | None) -> Recording:
        catalog = self.settings.catalog()
        simpler = self.backends.decompositions(example.device)
        return record(example.forward, example.inputs, catalog.ops, catalog.whole, simpler, sizes)

    def _add(self, family: Family, recording: Recording, example: Example) -> Any:
        graph, device = recording.graph, example.device
        assert self._watch is not None
        self._watch.add(recording.weights)
        is_random = any(call.is_random for call in graph.calls)
        roughly, rounds = is_rough(graph, device), may_round(graph)
        with torch.inference_mode(False), torch.no_grad():
            rooms = Rooms(graph) if isinstance(graph.result, Stepped) else None
            shapes = ", ".join(str(list(x.shape)) for x in graph.inputs)
            plan = Plan(self.backends.program(graph, device), graph.result, shapes, rooms)
        if not plan.program.bind(example.sizes):
            raise RuntimeError("its guards fail for the sizes that it was made for")
        with self.backends.without_rounding():
            result = example.result if is_random else plan(example.inputs, example.sizes)
        if self.settings.checked and not example.is_matched_by(result, roughly=roughly):
            raise RuntimeError("its first result differs from that of the torch calls")
        family.plans.append(plan)
        family.history.append(example.sizes)
        return plan(example.inputs, example.sizes) if rounds and not is_random else result

    def _give_up(self, cause: str, device: torch.device) -> None:
        was_native = self.backends.is_native(device)
        instead = "torch's kernels" if was_native else "the eager model"
        warnings.warn(f"optimize falls back to {instead}. {cause}", stacklevel=2)
        if was_native:
            self.backends.drop_compiler(cause)
        else:
            self._retire(f"its plan failed. {cause}")


@lru_cache(maxsize=64)
def _signature_without_self(method: Callable[..., Any]) -> inspect.Signature:
    """`generate` asks for it at each step."""
    return inspect.signature(partial(method, None))


def _is_traced() -> bool:
    """Whether something is looking at the torch calls, or changing what they do."""
    return (
        torch.compiler.is_compiling()
        or is_recording()
        or internals.is_transformed()
        or (torch.cuda.is_initialized() and torch.cuda.is_current_stream_capturing())
    )


def _signature_of(args: Any, kwargs: Any) -> tuple[list[Tensor], tuple[int, ...], Hashable | None]:
    """The tensors among the arguments, their sizes, and all else. None if no plan can take them."""
    tensors: list[Tensor] = []
    sizes: list[int] = []
    key: list[Any] = [torch.get_default_dtype(), *kwargs]
    pending = [*args, *kwargs.values()][::-1]
    while pending:
        x = pending.pop()
        if type(x) is Tensor and x.layout is torch.strided and not (x.requires_grad or x.is_nested):
            tensors.append(x)
            sizes += x.shape
            key += x.ndim, x.dtype, x.device
        elif isinstance(x, list | tuple):
            pending += x[::-1]
            key += type(x), len(x)
        elif isinstance(x, PLAIN_VALUES):
            key.append(repr(x))
        else:
            return [], (), None
    if len(places := {id(x): place for place, x in enumerate(tensors)}) < len(tensors):
        # `forward` can tell one tensor from two with `is`. An empty cache is all one tensor.
        pairs = [(place, places[id(x)]) for place, x in enumerate(tensors) if x.numel()]
        key += [pair for pair in pairs if pair[0] != pair[1]]
    return tensors, tuple(sizes), tuple(key)
