"""A plan never outlives a change to a weight, and never stands in for code with effects."""

import collections
import functools
import itertools
import math
import operator
import random
import time

import pytest
import torch
import torch.nn.functional as F
from torch import nn

from onnxforge.engine import explain
from tuned import plans, tuned

X = torch.arange(6.0).reshape(1, 6)
DRAW = functools.partial(random.uniform, 0, 1)
DRAWS = (random.random,)
COUNTER = itertools.count()
QUEUE = collections.deque(range(9))


class Scaled(nn.Module):
    def __init__(self, factor=None):
        super().__init__()
        self.layer, self.numbers = nn.Linear(6, 6), [[1.0]]
        if factor:
            self.factor = factor

    def forward(self, x):
        return self.layer(x) * self.factor()


def by_default(draw=random.random):
    return draw()


def growing(self):
    numbers = self.numbers[0]
    numbers += [1.0]
    return len(numbers)


def rotating():
    QUEUE.rotate()
    return QUEUE[0]


def with_class_attribute(factor):
    return type("Sub", (Scaled,), {"factor": factor})()


IMPURE = {
    "partial": lambda: Scaled(DRAW),
    "global partial": lambda: Scaled(lambda: DRAW()),
    "argument of a partial": lambda: Scaled(functools.partial(operator.call, random.random)),
    "in a tuple": lambda: Scaled(lambda: DRAWS[0]()),
    "default": lambda: Scaled(by_default),
    "class attribute": lambda: with_class_attribute(random.random),
    "static method": lambda: with_class_attribute(staticmethod(DRAW)),
    "iterator": lambda: Scaled(lambda: next(COUNTER)),
    "deque": lambda: Scaled(rotating),
    "uncached": lambda: Scaled(functools.lru_cache(0)(random.random)),
    "clock": lambda: Scaled(lambda: time.perf_counter_ns() % 9973),
    "torch's seed": lambda: Scaled(lambda: torch.initial_seed()),
    "import": lambda: Scaled(lambda: __import__("random").random()),
    "nested list": lambda: with_class_attribute(growing),
}


@pytest.mark.parametrize("name", IMPURE)
def test_what_is_not_known_to_be_pure_runs_at_every_call(name):
    optimized, results = tuned(IMPURE[name]()), set()
    for seed in range(1, 5):
        torch.manual_seed(seed)
        results.add(optimized(X).sum().item())
    assert len(results) > 2
    assert plans(optimized) == plans(optimized.layer) != []


class Counting(Scaled):
    def forward(self, x):
        self.calls = 1
        return self.layer(x)


class Collecting(Scaled):
    def forward(self, x):
        states = []
        for _ in range(2):
            states.append(x := self.layer(x))
        return states


def test_a_list_of_its_own_may_be_filled():
    optimized = tuned(model := Collecting(), compiled=False)
    for x in (X, -X):
        torch.testing.assert_close(optimized(x), model(x))
    assert explain(optimized).modules[""].plans


def filling_later(self):
    numbers = []
    numbers = self.numbers
    numbers.reverse()
    return 1


def filling_either(self):
    numbers = self.numbers if self else []
    numbers.reverse()
    return 1


def filling_one_of_two(self):
    numbers = []
    (self.numbers if self else numbers).reverse()
    return 1


@pytest.mark.parametrize("factor", [filling_later, filling_either, filling_one_of_two])
def test_a_list_that_may_be_the_modules_may_not(factor):
    optimized = tuned(with_class_attribute(factor), compiled=False)
    assert f"{factor.__name__} may change Python's state" in str(explain(optimized))


def hooked():
    model = Scaled(float)
    model.layer.register_forward_hook(lambda *_: None)
    return model


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (IMPURE["partial"], "it reaches Random.uniform, which is not known to be pure"),
        (IMPURE["iterator"], "it reaches an object of type count, which is not known to be pure"),
        (IMPURE["nested list"], "it changes a list or a dict that it holds"),
        (Counting, "Counting.forward may change Python's state, in line"),
        (hooked, "a hook runs around layer"),
        (lambda: Scaled(lambda: torch.rand(1).item()), "item reads data"),
    ],
)
def test_the_reason_for_a_fallback_is_shown(make, reason):
    optimized = tuned(make(), compiled=False)
    optimized(X), optimized(X)
    first, second, *_ = str(explain(optimized)).splitlines()
    assert f"runs as it is: {reason}" in first and second == "layer (Linear) is planned"


class Named(nn.Module):
    def __init__(self):
        super().__init__()
        self.input, self.update = nn.Linear(6, 6), nn.ModuleDict({"remove": nn.Tanh()})

    def append(self, x):
        return self.update.remove(x)

    def forward(self, x):
        return self.append(self.input(x))


def test_layers_and_methods_may_have_the_names_of_builtins():
    optimized = tuned(model := Named(), compiled=False)
    torch.testing.assert_close(optimized(X), model(X))
    assert explain(optimized).modules[""].plans


PURE = [
    functools.partial(math.pow, 2, 3),
    lambda: F.gelu(torch.ones(6, dtype=torch.float32)).sum() + torch.finfo(torch.half).eps,
    lambda: functools.reduce(operator.mul, itertools.accumulate(range(1, 4))),
    lambda: torch.ops.aten.relu.default(torch.linalg.vector_norm(torch.Tensor.exp(X))),
]


@pytest.mark.parametrize("factor", PURE)
def test_pure_library_calls_are_planned(factor):
    model = Scaled(factor)
    for weight in model.parameters():  # Sums of eighths are exact in any order.
        weight.data = (weight.data * 8).round() / 8
    optimized = tuned(model)
    torch.testing.assert_close(optimized(X), model(X))
    assert explain(optimized).modules[""].plans


def negate_first_row(data):
    data[0].neg_()
    return data


class Sized(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer, self.table = nn.Linear(6, 6, bias=False), nn.Parameter(torch.ones(9))

    def forward(self, x):
        return F.linear(x, self.layer.weight.float()) * len(self.table)


@pytest.mark.parametrize("compiled", [True, False])
@pytest.mark.parametrize(
    ("name", "view"),
    [
        ("layer.weight", lambda data: data[:5]),
        ("layer.weight", lambda data: data.t()),
        ("layer.weight", lambda data: data[:1].expand(6, 6)),
        ("layer.weight", lambda data: data.view(torch.int32)),
        ("table", lambda data: data[:4]),
    ],
)
def test_another_view_of_the_same_memory_is_a_change(name, view, compiled):
    model = Sized().requires_grad_(False)
    optimized = tuned(model, compiled=compiled)
    for change in (torch.detach, view, negate_first_row):
        for module in (model, optimized):
            weight = module.get_parameter(name)
            weight.data = change(weight.data)
        for _ in range(3):
            torch.testing.assert_close(optimized(X), model(X), rtol=1e-4, atol=1e-4)
        assert explain(optimized).modules[""].plans
