import numpy as np
import pytest
import torch
from torch import nn

import onnxforge
from harness import floats
from networks import export, language, tokens
from onnxforge import Builder, OnnxForgeError


@pytest.mark.parametrize("dynamo", [True, False])
def test_a_transformer_exported_for_one_sample_takes_any_batch(dynamo):
    original = language()[0]
    file = export(original, tokens(1), dynamo=dynamo, dynamic=False)
    model = onnxforge.load(file, dynamic_batch=True)
    for batch in (1, 4):
        torch.testing.assert_close(
            model(*tokens(batch)), original(*tokens(batch)), rtol=1e-4, atol=1e-4
        )
    with pytest.raises(ValueError, match=r"must have the shape \[4, 5\]"):
        model(tokens(4)[0], tokens(2)[1])


class Mixed(nn.Module):
    """A class token, attention with heads merged into the batch, and a recurrent state."""

    def __init__(self):
        super().__init__()
        self.token = nn.Parameter(torch.randn(1, 1, 4))
        self.attention = nn.MultiheadAttention(4, 2, batch_first=True)
        self.rnn = nn.LSTM(4, 3, batch_first=True)

    def forward(self, x):
        x = torch.cat([self.token.expand(len(x), -1, -1), x], 1)
        return self.rnn(self.attention(x, x, x)[0])[0].flatten(1)


def test_baked_in_tokens_heads_and_states_are_freed():
    original, x = Mixed().eval(), torch.randn(5, 2, 4)
    model = onnxforge.load(
        export(original, (x[:1],), dynamo=False, dynamic=False), dynamic_batch=True
    )
    torch.testing.assert_close(model(x), original(x))


@pytest.mark.parametrize(
    "build",
    [
        lambda op, x: op.Softmax(x, axis=0, _name="culprit"),
        lambda op, x: op.Sub(x, op.ReduceMean(x, _name="culprit")),
        lambda op, x: op.Squeeze(x, np.array([0]), _name="culprit"),
        lambda op, x: op.Gather(x, np.array(0), _name="culprit"),
    ],
)
def test_a_node_that_mixes_samples_is_named(build):
    op = Builder(18)
    file = op.finish(op.Neg(build(op, op.MatMul(op.input("x", "float", [1, 3]), floats(3, 3)))))
    with pytest.raises(OnnxForgeError, match=r"the batch cannot be freed: \w+ node 'culprit'"):
        onnxforge.load(file, dynamic_batch=True)
