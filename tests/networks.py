"""Small torch models, and their exports."""

import functools
import io
import warnings

import numpy as np
import onnx
import torch
import torch.nn.functional as F
from torch import nn

from harness import floats
from onnxforge import Builder

WORDS = 1100  # The exporter would untie a smaller table, by folding its transpose.


class Layer(nn.Module):
    def __init__(self, hidden):
        super().__init__()
        self.qkv, self.norm = nn.Linear(8, 24), nn.LayerNorm(8)
        self.up, self.down = nn.Linear(8, hidden), nn.Linear(hidden, 8)

    def forward(self, x, mask):
        batch, length, _ = x.shape
        q, k, v = self.qkv(x).reshape(batch, length, 3, 2, 4).permute(2, 0, 3, 1, 4)
        weights = (q @ k.transpose(-1, -2) / 2 + mask).softmax(-1)
        x = self.norm(x + (weights @ v).transpose(1, 2).reshape(batch, length, 8))
        return x + self.down(F.gelu(self.up(x)))


class Language(nn.Module):
    """It has tied weights, a padding mask, computed positions, and layers that differ in a size."""

    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(WORDS, 8)
        self.layers = nn.ModuleList(Layer(hidden) for hidden in (16, 16, 12))
        self.head = nn.Linear(8, WORDS, bias=False)
        self.head.weight = self.embed.weight

    def forward(self, ids, keep):
        x = self.embed(ids) + torch.arange(ids.shape[1]).float().sin()[:, None]
        mask = (1.0 - keep[:, None, None].float()) * torch.finfo(torch.float32).min
        for layer in self.layers:
            x = layer(x, mask)
        return self.head(x)


def tokens(batch=2, length=5):
    ids = torch.randint(20, (batch, length), generator=torch.Generator().manual_seed(length))
    return ids, (torch.arange(length) < length - torch.arange(batch)[:, None]).long()


def export(model, inputs, *, dynamo, dynamic=True):
    sizes = {0: "batch", 1: "length"} if dynamic else {}
    with warnings.catch_warnings(action="ignore"):
        if dynamo:
            shapes = [sizes] * len(inputs)
            return torch.onnx.export(
                model, inputs, dynamic_shapes=shapes, verbose=False
            ).model_proto
        names = [f"input{index}" for index in range(len(inputs))]
        options = {"input_names": names, "dynamic_axes": dict.fromkeys(names, sizes)}
        torch.onnx.export(model, inputs, file := io.BytesIO(), dynamo=False, **options)
    return onnx.load_from_string(file.getvalue())


@functools.cache
def language(dynamo=True):
    """The torch model, and its export."""
    torch.manual_seed(0)
    model = Language().eval()
    for parameter in model.parameters():  # Exporters merge weights that happen to be equal.
        parameter.data += torch.randn_like(parameter) / 10
    return model, export(model, tokens(), dynamo=dynamo)


def detector():
    """Two scales of a YOLO-like head, whose grids and strides are computed from the sizes."""
    op = Builder(17)
    image = op.input("image", "float", [1, 3, "height", "width"])

    def size(x, axis):
        return op.Cast(op.Gather(op.Shape(x), np.array(axis)), to=1)

    def block(x, inputs, seed):
        x = op.Conv(x, floats(6, inputs, 3, 3, seed=seed) / 4, strides=[2, 2], pads=[1] * 4)
        return op.Mul(x, op.Sigmoid(x))

    def boxes(x):
        zero, one, half = (op.Constant(value_float=value) for value in (0.0, 1.0, 0.5))
        rows = op.Add(op.Range(zero, size(x, 2), one), half)
        columns = op.Add(op.Range(zero, size(x, 3), one), half)
        grid = op.Add(op.Unsqueeze(rows, np.array([1])), columns)
        stride = op.Div(size(image, 2), size(x, 2))
        share = op.Div(size(image, 3), op.Constant(value_float=640.0))
        return op.Reshape(op.Mul(op.Mul(op.Add(x, grid), stride), share), np.array([1, 6, -1]))

    fine = block(block(image, 3, 1), 6, 2)
    coarse = block(fine, 6, 3)
    fine = op.Add(fine, op.Resize(coarse, None, np.float32([1, 1, 2, 2])))
    return op.finish(op.Concat(boxes(fine), boxes(coarse), axis=2))


def with_any_length(original, *inputs):
    axes = {f"input{number}": {x.dim() - 1: "length"} for number, x in enumerate(inputs)}
    with warnings.catch_warnings(action="ignore"):
        options = {"input_names": [*axes], "dynamic_axes": axes, "dynamo": False}
        torch.onnx.export(original.eval(), inputs, file := io.BytesIO(), **options)
    return onnx.load_from_string(file.getvalue())
