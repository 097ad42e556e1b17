# Generated from specs/reference/recurrent.py. Do not edit.
"""Recurrent layers, one sequence of the batch at a time.

Where the standard is silent this follows onnxruntime: an empty sequence ends in states of zero,
and `clip` bounds the gates but not the cell.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from onnxforge.core.types import Array

from .functions import sigmoid

Function = Callable[[Array], Array]

_FUNCTIONS: dict[str, tuple[Callable[..., Array], dict[str, float]]] = {
    "relu": (lambda x: np.maximum(x, 0), {}),
    "tanh": (np.tanh, {}),
    "sigmoid": (sigmoid, {}),
    "softsign": (lambda x: x / (1 + np.abs(x)), {}),
    "softplus": (lambda x: np.logaddexp(x, 0), {}),
    "leakyrelu": (lambda x, a: np.where(x >= 0, x, a * x), {"a": 0.01}),
    "thresholdedrelu": (lambda x, a: np.where(x > a, x, 0), {"a": 1}),
    "elu": (lambda x, a: np.where(x >= 0, x, a * np.expm1(x)), {"a": 1}),
    "affine": (lambda x, a, b: a * x + b, {"a": 1, "b": 0}),
    "scaledtanh": (lambda x, a, b: a * np.tanh(b * x), {"a": 1, "b": 1}),
    "hardsigmoid": (lambda x, a, b: np.clip(a * x + b, 0, 1), {"a": 0.2, "b": 0.5}),
}


def gate_functions(names: Sequence[str] | None, alphas: Any, betas: Any) -> list[Function]:
    unused = {"a": list(alphas or ()), "b": list(betas or ())}
    functions: list[Function] = []
    for name in names or ():
        function, defaults = _FUNCTIONS[name.lower()]
        taken = {
            k: unused[k].pop(0) if unused[k] else float(np.float32(v)) for k, v in defaults.items()
        }
        functions.append(partial(function, **taken))
    return functions


def unroll(
    cell: Callable[[int, Array, list[Array]], list[Array]],
    x: Array,
    initial: Sequence[Array | None],
    r: Array,
    lengths: Array | None,
    direction: str,
    layout: int,
) -> tuple[Array, ...]:
    x = x if layout else x.swapaxes(0, 1)
    batch, time, _ = x.shape
    directions, _, hidden = r.shape
    y = np.zeros((batch, time, directions, hidden))
    finals = np.zeros((len(initial), batch, directions, hidden))
    for n, d in np.ndindex(batch, directions):
        steps = range(time if lengths is None else lengths[n])
        states = [
            np.zeros(hidden) if s is None else s[n, d] if layout else s[d, n] for s in initial
        ]
        for t in reversed(steps) if d == 1 or direction == "reverse" else steps:
            states = cell(d, x[n, t], states)
            y[n, t, d] = states[0]
            finals[:, n, d] = states
    return (y, *finals) if layout else (y.transpose(1, 2, 0, 3), *finals.swapaxes(1, 2))


def long_short_term_memory(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None,
    lengths: Array | None,
    h0: Array | None,
    c0: Array | None,
    p: Array | None,
    direction: str,
    layout: int,
    clip: float | None,
    input_forget: int,
    functions: list[Function],
) -> tuple[Array, ...]:
    bound = np.inf if clip is None else clip

    def cell(d: int, step: Array, states: list[Array]) -> list[Array]:
        f, g, h = functions[3 * d : 3 * d + 3] or (sigmoid, np.tanh, np.tanh)
        bias = 0 if b is None else np.add(*np.split(b[d], 2))
        i, o, forget, candidate = np.split(w[d] @ step + r[d] @ states[0] + bias, 4)
        peep = [None] * 3 if p is None else np.split(p[d], 3)

        def gate(total: Array, peephole: Array | None, memory: Array) -> Array:
            return f(
                np.clip(total if peephole is None else total + peephole * memory, -bound, bound)
            )

        i = gate(i, peep[0], states[1])
        forget = 1 - i if input_forget else gate(forget, peep[2], states[1])
        memory = forget * states[1] + i * g(np.clip(candidate, -bound, bound))
        return [gate(o, peep[1], memory) * h(memory), memory]

    return unroll(cell, x, [h0, c0], r, lengths, direction, layout)


def gated_recurrent_unit(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None,
    lengths: Array | None,
    h0: Array | None,
    direction: str,
    layout: int,
    clip: float | None,
    functions: list[Function],
    linear_before_reset: int,
) -> tuple[Array, ...]:
    bound = np.inf if clip is None else clip

    def cell(d: int, step: Array, states: list[Array]) -> list[Array]:
        f, g = functions[2 * d : 2 * d + 2] or (sigmoid, np.tanh)
        [h] = states
        wb, rb = (0, np.zeros(r.shape[1])) if b is None else np.split(b[d], 2)
        xz, xr, xh = np.split(w[d] @ step + wb, 3)
        hz, hr, hh = np.split(r[d] @ h + rb, 3)
        z, reset = f(np.clip(xz + hz, -bound, bound)), f(np.clip(xr + hr, -bound, bound))
        late = r[d, -len(h) :] @ (reset * h) + rb[-len(h) :]
        candidate = g(np.clip(xh + (reset * hh if linear_before_reset else late), -bound, bound))
        return [(1 - z) * candidate + z * h]

    return unroll(cell, x, [h0], r, lengths, direction, layout)


def simple_recurrence(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None,
    lengths: Array | None,
    h0: Array | None,
    direction: str,
    layout: int,
    clip: float | None,
    functions: list[Function],
) -> tuple[Array, ...]:
    bound = np.inf if clip is None else clip

    def cell(d: int, step: Array, states: list[Array]) -> list[Array]:
        bias = 0 if b is None else np.add(*np.split(b[d], 2))
        return [functions[d](np.clip(w[d] @ step + r[d] @ states[0] + bias, -bound, bound))]

    return unroll(cell, x, [h0], r, lengths, direction, layout)
