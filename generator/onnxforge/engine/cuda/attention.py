"""The attention of one new token over a cache, by launches that are the same at every length."""

from dataclasses import dataclass
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from ..graph.calls import Call, Graph, Slot, leaves
from ..graph.layouts import Shape
from ..sizes import Varying, all_equal
from .kernels import ROW_TYPES, Launch, instance

MAX_DEPTH = 256
WANTED_BLOCKS = 256
"""About what fills a GPU. A head's keys are split among several blocks to get there."""
MAX_SPLITS = 32
_LOCATED_RANK = 5
aten = torch.ops.aten


class Locator:
    """Writes down in device memory where a tensor lies, as a `Located` of `attention.cu`."""

    tensor: Tensor
    """It is held for as long as the step lasts."""

    def __call__(self, x: Tensor) -> Tensor:
        self.tensor, extra = x.resolve_neg(), _LOCATED_RANK - x.ndim
        words = [
            self.tensor.data_ptr(),
            *[1] * extra,
            *x.shape,
            *[0] * extra,
            *self.tensor.stride(),
        ]
        return torch.tensor(words, dtype=torch.int64, device=x.device)

    def release(self) -> None:
        vars(self).pop("tensor", None)


@dataclass(frozen=True)
class CachedAttention:
    """Appends a key and a value, and attends to all. It takes what its locators have written."""

    keys: Locator
    values: Locator
    mask: Locator | None
    entries: tuple[int, int]
    """Of the keys and of the values, in their rooms."""
    scale: float
    gives_zeros: bool
    """Whether `(values * 0).sum(-2)` is a second result, which shows where one is not finite."""
    title = "append, scaled_dot_product_attention"

    def launches(
        self, query: Tensor, key: Tensor, value: Tensor, located: list[Tensor | None]
    ) -> tuple[list[Tensor], list[Launch]]:
        (batch, heads, _, depth), (_, key_heads, _, width) = query.shape, value.shape
        rows, dtype = batch * heads, query.dtype
        splits = min(MAX_SPLITS, max(1, WANTED_BLOCKS // rows))
        partials = query.new_empty(rows * splits, 2 + 2 * width, dtype=torch.float32)
        result = query.new_empty(batch, heads, 1, width)
        zeros = value.new_empty(value.shape) if self.gives_zeros else None
        mask_type = self.mask.tensor.dtype if self.mask else torch.bool
        launches = [
            Launch(
                "append",
                instance("Append", dtype),
                [
                    *_token(key),
                    located[0],
                    self.entries[0],
                    *_token(value),
                    located[1],
                    self.entries[1],
                ],
                batch * key_heads,
            ),
            Launch(
                "attend",
                instance("Attend", dtype, mask_type, depth, width),
                [*_token(query), *located, partials, *self.entries, heads, splits, self.scale],
                rows * splits,
            ),
            Launch(
                "conclude",
                instance("Conclude", dtype, width),
                [partials, result, zeros, splits, heads // key_heads],
                rows,
            ),
        ]
        return [result] if zeros is None else [result, zeros], launches

    def by_torch(self, query: Tensor, key: Tensor, value: Tensor, located: Any) -> list[Tensor]:
        keys, values = self.keys.tensor[self.entries[0]], self.values.tensor[self.entries[1]]
        keys[:, :, -1:], values[:, :, -1:] = key, value
        mask = self.mask.tensor if self.mask else None
        is_grouped = query.shape[1] != key.shape[1]
        result = F.scaled_dot_product_attention(
            query, keys, values, mask, scale=self.scale, enable_gqa=is_grouped
        )
        return [result, (values * 0).sum(-2, keepdim=True)] if self.gives_zeros else [result]


def _token(x: Tensor) -> list[Tensor | int]:
    x = x.resolve_neg()
    return [x, x.stride(0), x.stride(1), x.stride(3)]


def attend_in_place(graph: Graph) -> None:
    """Join each attention for one token with the two appends whose results only it reads."""
    rewrite = _Rewrite(graph)
    for call in graph.calls:
        if call.name == "scaled_dot_product_attention" and rewrite.can_join(call):
            rewrite.join(call)
    graph.calls = [new for call in graph.calls for new in rewrite.replacements.get(call, [call])]


class _Rewrite:
    def __init__(self, graph: Graph) -> None:
        self.readers, self.producers = graph.readers(), graph.producers()
        self.places = {call: place for place, call in enumerate(graph.calls)}
        self.replacements: dict[Call, list[Call]] = {}
        self.located: dict[tuple[Slot | str, str], Call] = {}

    def can_join(self, attention: Call) -> bool:
        query, keys, values = (attention[name] for name in ("query", "key", "value"))
        appends = [self.producers.get(x) for x in (keys, values)]
        if attention.is_guessed or keys is values or not all(map(_appends_one_token, appends)):
            return False
        if (
            attention["is_causal"]
            or attention["dropout_p"]
            or isinstance(attention["scale"], Varying)
        ):
            return False
        mask, others = attention["attn_mask"], self._zeros_of(values, attention)[:1]
        return (
            self.readers[keys] == [attention]
            and set(self.readers[values]) == {attention, *others}
            and _is_one_token(query)
            and _have_like_rows(query, *(self.producers[x]["new"] for x in (keys, values)))
            and {query.dtype} == {keys.dtype, values.dtype}
            and (mask is None or (mask.device == query.device and mask not in (keys, values)))
        )

    def join(self, attention: Call) -> None:
        calls: list[Call] = []
        query, keys, values = (attention[name] for name in ("query", "key", "value"))
        appends = [self.producers[x] for x in (keys, values)]
        locating: list[Any] = [self._room(append, calls) for append in appends]
        scores = (*query.shape[:3], keys.shape[2])
        locating.append(
            attention["attn_mask"] and self._mask(attention["attn_mask"], scores, calls)
        )
        summing = self._zeros_of(values, attention)
        scale = query.shape[3] ** -0.5 if attention["scale"] is None else attention["scale"]
        locators = [call and call.function for call in locating]
        entries = appends[0]["index"], appends[1]["index"]
        kernel = CachedAttention(*locators, entries, float(scale), bool(summing))  # type: ignore
        arguments = {"query": query, "key": appends[0]["new"], "value": appends[1]["new"]}
        arguments["located"] = [call and call.outputs[0] for call in locating]
        results = [*attention.outputs, *(summing[-1].outputs if summing else [])]
        calls.append(Call("cached_attention", kernel, arguments, results, is_kept=True))
        self.replacements |= {call: [] for call in (*appends, *summing)} | {attention: calls}

    def _zeros_of(self, values: Slot, attention: Call) -> list[Call]:
        """The calls `(values * 0).sum(-2, keepdim=True)`, if they follow the attention."""
        for product in self.readers[values]:
            if product is None or product.name != "mul" or repr(product["other"]) != "0":
                continue
            total, *others = self.readers[product.outputs[0]] or [None]
            if total is None or others or total.name != "sum" or total.arguments.get("dtype"):
                continue
            axes = [axis and axis % 4 for axis in leaves(total.arguments.get("dim"))]
            is_later = self.places[total] > self.places[attention]
            if axes == [2] and total["keepdim"] and is_later:
                return [product, total]
        return []

    def _room(self, append: Call, calls: list[Call]) -> Call:
        room, length = append["room"], append["start"] + 1
        shape = (*room.shape[:3], length, room.shape[4])
        where = {"self": room, "dim": 3, "start": 0, "length": length}
        return self._located(Call("narrow", aten.narrow.default, where, []), shape, calls)

    def _mask(self, mask: Slot, scores: Shape, calls: list[Call]) -> Call:
        view = Call("expand", aten.expand.default, {"self": mask, "size": scores}, [])
        return self._located(view, scores, calls)

    def _located(self, view: Call, shape: Shape, calls: list[Call]) -> Call:
        """Layers share it. The first one adds its calls."""
        x = view["self"]
        if (key := (x.constant.key if x.constant else x, repr(shape))) not in self.located:
            view.outputs = [Slot(shape, x.dtype, x.device)]
            words = Slot((1 + 2 * _LOCATED_RANK,), torch.int64, x.device)
            self.located[key] = Call("locate", Locator(), {"x": view.outputs[0]}, [words])
            calls += [view, self.located[key]]
        return self.located[key]


def _appends_one_token(call: Call | None) -> bool:
    return (
        call is not None
        and call.name == "append"
        and call["dim"] == 2
        and _is_one_token(call["new"])
    )


def _have_like_rows(query: Slot, key: Slot, value: Slot) -> bool:
    """Torch broadcasts any of them, but the kernel only lets heads of the query share a key."""
    (batch, heads), own = query.shape[:2], key.shape[:2]
    return all_equal((batch, *own), (own[0], *value.shape[:2])) and heads % own[1] == 0


def _is_one_token(x: Slot) -> bool:
    if len(x.shape) != 4 or not all(isinstance(size, int) for size in x.shape[1:]):
        return False
    return x.dtype in ROW_TYPES and x.shape[2] == 1 and x.shape[3] <= MAX_DEPTH and bool(x.numel)
