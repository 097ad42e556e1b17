"""An If whose branches apply the same layers becomes one set of layers."""

import random

import numpy as np
import pytest

from decoders import merged
from harness import assert_gives, floats, run_onnxruntime, source_of
from onnxforge import Builder


def two_ways(then, otherwise):
    """Each way is a function of the builder, the input and a function that applies a layer."""
    op = Builder(17)
    x, flag = op.input("x", "float", ["batch", 4]), op.input("flag", "bool", [])
    weights = [op.initializer(floats(4, 4, seed=n) / 2, f"fc{n}.weight") for n in range(4)]

    def branch(way):
        body = op.subgraph()
        result = way(body, x, lambda number, value: body.MatMul(value, weights[number]))
        return body.graph(body.declare(result, "float", None))

    return op.finish(op.If(flag, then_branch=branch(then), else_branch=branch(otherwise)))


def checked_source(model):
    for flag in (True, False):
        inputs = floats(3, 4), np.array(flag)
        assert_gives(model, inputs, *run_onnxruntime(model, *inputs), atol=1e-5)
    return source_of(model)


def in_turn(*steps):
    def way(op, x, layer):
        for step in steps:
            x = layer(step, x) if isinstance(step, int) else getattr(op, step)(x)
        return x

    return way


def test_a_step_that_one_branch_takes_is_all_that_stays_in_a_branch():
    source = checked_source(two_ways(in_turn(0, "Tanh", 1, 2), in_turn(0, 1, 2)))
    assert source.count("self.fc1(") == 1 and "else" not in source


def test_layers_in_another_order_stay_in_their_branches():
    source = checked_source(two_ways(in_turn(0, 1, 2), in_turn(2, 1, 0)))
    assert source.count("self.fc1(") == 2


def test_a_size_that_differs_stays_a_number():
    def way(rows):
        def steps(op, x, layer):
            x = op.Reshape(layer(0, x), [rows, -1, 4])
            return op.Reshape(layer(2, layer(1, op.Softmax(x, axis=0))), [-1, 4])

        return steps

    source = checked_source(two_ways(way(1), way(3)))
    assert source.count("self.fc1(") == 1 and "tolist" not in source


@pytest.mark.parametrize("seed", range(8))
def test_any_two_ways_through_the_same_layers_keep_their_results(seed):
    def way(own):
        def steps(op, x, layer):
            values = [x]
            for number in range(4):
                values.append(layer(number, own.choice(values[-2:])))
                if own.random() < 0.6:
                    join = getattr(op, own.choice(["Add", "Sub"]))
                    values.append(join(values[-1], own.choice(values)))
            return op.Sum(*values[1:])

        return steps

    checked_source(two_ways(way(random.Random(seed)), way(random.Random(seed + 100))))


def test_a_merged_decoder_has_one_set_of_layers_and_reads_its_flag_once():
    source = source_of(merged())
    assert source.count("self.head(") == 1 and "forward_with" not in source
    assert "use_cache_branch = bool(use_cache_branch)" in source
