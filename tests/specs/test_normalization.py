import numpy as np
import torch

import onnxforge
from harness import assert_gives, floats, single_node, source_of


def test_batch_norm_with_stored_statistics_is_a_layer():
    weights = floats(3), floats(3, seed=1), floats(3, seed=2), np.float32([1, 2, 3])
    model, _ = single_node("BatchNormalization", floats(2, 3, 4, 4), *weights, stored=range(1, 5))
    assert "nn.BatchNorm2d(3)" in source_of(model)


def test_training_batch_norm_keeps_the_population_variance():
    one, zero = np.float32([1]), np.float32([0])
    options = {"training_mode": 1, "momentum": 0.5, "epsilon": 0.0, "_outputs": 3}
    x = np.float32([[0], [4]])
    model, inputs = single_node("BatchNormalization", x, one, zero, zero, one, **options)
    assert_gives(model, inputs, np.float32([[-1], [1]]), one, np.float32([2.5]))


def test_instance_norm_of_one_element_gives_the_bias():
    bias = np.float32([3, 4])
    operands = floats(1, 2, 1), np.float32([1, 2]), bias
    assert_gives(
        *single_node("InstanceNormalization", *operands, stored=[1, 2]), bias[None, :, None]
    )


def test_group_norm_has_weights_per_group_at_opset_18():
    operands = np.float32([[0, 2, 5, 1]]), np.float32([2, 3]), np.float32([0, 10])
    model, inputs = single_node("GroupNormalization", *operands, num_groups=2, opset=18)
    assert_gives(model, inputs, np.float32([[-2, 2, 13, 7]]))


def test_very_short_vectors_are_normalized_too():
    model, inputs = single_node("LpNormalization", np.float32([[3e-15, 4e-15], [0, 0]]))
    assert_gives(model, inputs, np.float32([[0.6, 0.8], [0, 0]]))


def test_an_even_response_window_leans_forward():
    options = {"size": 2, "alpha": 2.0, "beta": 1.0, "bias": 0.0}
    model, inputs = single_node("LRN", np.float32([[[1], [2]]]), **options)
    assert_gives(model, inputs, np.float32([[[0.2], [0.5]]]))


def test_a_constant_input_is_standardized_to_zero():
    model, inputs = single_node("MeanVarianceNormalization", np.float32([2, 2]), axes=[0], opset=9)
    assert_gives(model, inputs, np.float32([0, 0]))


def test_standardizing_one_row_keeps_the_gradient_of_another_reader():
    op = onnxforge.Builder(13)
    x = op.input("x", "float", [1, 2])
    y = op.MeanVarianceNormalization(x, axes=[0])
    module = onnxforge.load(op.finish(op.Add(y, op.Sin(x))))
    row = torch.tensor([[0.5, 2.0]], requires_grad=True)
    module(row).sum().backward()
    torch.testing.assert_close(row.grad, row.detach().cos())
