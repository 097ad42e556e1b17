"""A packed layer that is called as a decoder calls it: often, and with few rows."""

import numpy as np
import pytest
import torch

import onnxforge
from harness import floats
from packed import block_model


def warmed_up(has_zeros):
    file, weight, bias = block_model(96, 50, has_zeros=has_zeros)
    model = onnxforge.load(file).requires_grad_(False)
    for _ in range(8):
        model(torch.zeros(1, 96))
    return model, weight, bias


@pytest.mark.parametrize("has_zeros", [False, True])
def test_few_rows_are_exact_and_unpack_nothing(has_zeros):
    model, weight, bias = warmed_up(has_zeros)
    for rows in (1, 2, 4, 5):
        x = floats(96, rows, seed=rows).T
        with torch.profiler.profile() as profile:
            y = model(torch.from_numpy(x))
        np.testing.assert_allclose(y, np.tanh(x @ weight.T + bias), atol=2e-6)
        assert any("embedding_bag" in event.name for event in profile.events()) == (rows <= 4)


def test_an_infinite_input_keeps_its_sign():
    model, weight, _ = warmed_up(False)
    x = torch.zeros(1, 96).index_fill(1, torch.tensor([3]), torch.inf)
    expected = np.where(weight[:, 3] == 0, np.nan, np.sign(weight[:, 3]))
    np.testing.assert_array_equal(model(x)[0], expected)


def test_weights_that_are_loaded_later_count():
    model, weight, bias = warmed_up(False)
    state = {key: -x if "scales" in key else x for key, x in model.state_dict().items()}
    model.load_state_dict(state)
    for _ in range(10):
        y = model(torch.ones(1, 96))
        np.testing.assert_allclose(y[0], np.tanh(bias - weight.sum(1)), atol=2e-6)
