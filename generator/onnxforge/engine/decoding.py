"""A folder's `decode`, which changes its `Cache`, as a function from tensors to tensors."""

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from torch import Tensor, nn

from .capture.purity import Trusted
from .graph.calls import Miss


class CacheTensors(NamedTuple):
    """It takes the place of a `Cache` among the arguments."""

    names: tuple[str, ...]
    """Those of each layer's tensors."""
    axis: int
    tensors: list[Tensor]


class Stepped(NamedTuple):
    result: Any
    stored: dict[int, Any]
    """What has replaced a tensor of the cache, by that one's place."""


def is_decoder(module: nn.Module, ops: ModuleType | None) -> bool:
    """Whether its `forward` is the wrapper that a conversion writes around `decode`."""
    wrapped = getattr(type(module).forward, "__wrapped__", None)
    is_wrapper = wrapped is not None and "run_flat" in wrapped.__code__.co_names
    return is_wrapper and hasattr(type(module), "decode") and hasattr(ops, "Cache")


def trusted_with_cache(module: nn.Module, ops: Any, is_as_written: bool) -> Trusted:
    """What a module of a folder with a cache may reach, and still be planned."""
    if not hasattr(ops, "Cache"):
        return Trusted()
    return Trusted(
        # The flat `forward` runs around the plans.
        functions=(type(module).forward,) if is_decoder(module, ops) else (),
        # It only describes the cache, unless `ops.py` was edited.
        types=(ops.CacheLayout,) if is_as_written else (),
        # A cache's `append` is no change to the module, and a step hands on what it stores.
        method_names=frozenset(vars(ops.LayerCache)),
    )


def takes_cache(args: Any, kwargs: Any, ops: Any) -> bool:
    kinds = [getattr(ops, name, None) for name in ("Cache", "LayerCache")]
    return any(type(x) in kinds for x in (*args, *kwargs.values()))


def take_step(
    planned: Callable[..., Any], decode: Callable[..., Any], ops: Any, args: Any, kwargs: Any
) -> Any:
    """Call `decode` through `planned`, which takes a function with its arguments."""
    caches = [x for x in (*args, *kwargs.values()) if type(x) is ops.Cache]
    if len(caches) != 1:
        raise Miss("it was not given one `Cache`")
    (cache,) = caches
    layers = [vars(layer) for layer in cache.layers if type(layer) is ops.LayerCache]
    outlines = set(map(tuple, layers))
    if len(outlines) != 1 or len(layers) != len(cache.layers):
        raise Miss("the layers of its cache differ")
    (names,) = outlines
    flat = CacheTensors(names, cache.axis, [x for layer in layers for x in layer.values()])
    step = partial(_flat_step, decode, ops)
    result, stored = planned(step, *_replaced(args, kwargs, cache, flat))
    for place, tensor in stored.items():
        layers[place // len(names)][names[place % len(names)]] = tensor
    return result


def _flat_step(decode: Callable[..., Any], ops: Any, *args: Any, **kwargs: Any) -> Stepped:
    (flat,) = (x for x in (*args, *kwargs.values()) if isinstance(x, CacheTensors))
    names, axis, tensors = flat
    groups = [tensors[start : start + len(names)] for start in range(0, len(tensors), len(names))]
    layers = [ops.LayerCache(**dict(zip(names, group, strict=True))) for group in groups]
    args, kwargs = _replaced(args, kwargs, flat, ops.Cache(layers, axis))
    result = decode(*args, **kwargs)
    if any(tuple(vars(layer)) != names for layer in layers):
        raise Miss("a step adds a tensor to its cache")
    after = [x for layer in layers for x in vars(layer).values()]
    return Stepped(result, {place: x for place, x in enumerate(after) if x is not tensors[place]})


def _replaced(args: Any, kwargs: Any, old: Any, new: Any) -> tuple[Any, Any]:
    return (
        tuple(new if x is old else x for x in args),
        {name: new if x is old else x for name, x in kwargs.items()},
    )
