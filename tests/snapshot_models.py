"""The models of `tests/snapshots`: small exports, and graphs in the styles of other producers."""

import itertools
from functools import partial

import numpy as np
import torch
import torch.nn.functional as F
from onnx import numpy_helper
from torch import nn

from harness import floats
from networks import detector, export, language, tokens
from onnxforge import Builder
from recurrent import speller, unnamed_blocks
from scripts.models.small_detector import Detector


class RMSNorm(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.weight = nn.Parameter(torch.ones(width))

    def forward(self, x):
        return self.weight * (x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6))


class Attention(nn.Module):
    def __init__(self):
        super().__init__()
        self.q_proj, self.o_proj = nn.Linear(24, 24, False), nn.Linear(24, 24, False)
        self.k_proj, self.v_proj = nn.Linear(24, 12, False), nn.Linear(24, 12, False)

    def forward(self, x, cos, sin, mask):
        batch, length, _ = x.shape

        def heads(x):
            return x.view(batch, length, -1, 6).transpose(1, 2)

        def rotated(x):
            return x * cos + torch.cat([-x[..., 3:], x[..., :3]], -1) * sin

        def repeated(x):
            return x[:, :, None].expand(batch, 2, 2, length, 6).reshape(batch, 4, length, 6)

        query, key = rotated(heads(self.q_proj(x))), rotated(heads(self.k_proj(x)))
        value = heads(self.v_proj(x))
        weights = (query @ repeated(key).transpose(2, 3) * 6**-0.5 + mask).softmax(-1)
        return self.o_proj((weights @ repeated(value)).transpose(1, 2).reshape(batch, length, 24))


class MLP(nn.Module):
    def __init__(self):
        super().__init__()
        self.gate_proj, self.up_proj = nn.Linear(24, 40, False), nn.Linear(24, 40, False)
        self.down_proj = nn.Linear(40, 24, False)

    def forward(self, x):
        return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))


class DecoderLayer(nn.Module):
    def __init__(self):
        super().__init__()
        self.attention_norm, self.attention = RMSNorm(24), Attention()
        self.mlp_norm, self.mlp = RMSNorm(24), MLP()

    def forward(self, x, cos, sin, mask):
        x = x + self.attention(self.attention_norm(x), cos, sin, mask)
        return x + self.mlp(self.mlp_norm(x))


class Decoder(nn.Module):
    """Rotary positions, grouped heads, a causal mask and a gated MLP."""

    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(50, 24)
        self.layers = nn.ModuleList(DecoderLayer() for _ in range(2))
        self.norm, self.head = RMSNorm(24), nn.Linear(24, 50, False)
        self.register_buffer("inv_freq", 10000 ** -(torch.arange(3) / 3), persistent=False)

    def forward(self, ids):
        positions = torch.arange(ids.shape[1])
        angles = positions[:, None].float() * self.inv_freq
        angles = torch.cat([angles, angles], -1)
        cos, sin = angles.cos(), angles.sin()
        mask = torch.where(positions[:, None] >= positions, 0.0, torch.finfo(torch.float32).min)
        x = self.embed(ids)
        for layer in self.layers:
            x = layer(x, cos, sin, mask)
        return self.head(self.norm(x))


class Angles(nn.Module):
    def forward(self, positions, base):
        angles = positions[:, None].float() * base ** -(torch.arange(3) / 3)
        angles = torch.cat([angles, angles], -1)
        return angles.cos(), angles.sin()


class Alternating(Decoder):
    """Local and global layers in turn, each kind with its own mask and frequencies."""

    def __init__(self):
        super().__init__()
        self.layers, self.angles = nn.ModuleList(DecoderLayer() for _ in range(4)), Angles()

    def forward(self, ids):
        positions = torch.arange(ids.shape[1])
        distances = positions[:, None] - positions
        masks = [torch.where(seen, 0.0, -1e30) for seen in (distances.abs() < 3, distances >= 0)]
        tables = [self.angles(positions, base) for base in (100, 10000)]
        x = self.embed(ids)
        for index, layer in enumerate(self.layers):
            x = layer(x, *tables[index % 2], masks[index % 2])
        return self.head(self.norm(x))


class Residual(nn.Module):
    def __init__(self, inputs, outputs, stride):
        super().__init__()
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False)
        self.bn1, self.bn2 = nn.BatchNorm2d(outputs), nn.BatchNorm2d(outputs)
        self.downsample = nn.Conv2d(inputs, outputs, 1, stride) if stride > 1 else nn.Identity()

    def forward(self, x):
        y = self.bn2(self.conv2(F.relu(self.bn1(self.conv1(x)))))
        return F.relu(y + self.downsample(x))


class Classifier(nn.Module):
    """Blocks of one class, which differ in sizes and in an optional layer."""

    def __init__(self):
        super().__init__()
        self.stem = nn.Conv2d(3, 6, 3, padding=1)
        self.stages = nn.Sequential(
            nn.Sequential(Residual(6, 6, 1), Residual(6, 6, 1)),
            nn.Sequential(Residual(6, 10, 2), Residual(10, 10, 1)),
        )
        self.head = nn.Linear(10, 7)

    def forward(self, x):
        return self.head(self.stages(self.stem(x).relu()).mean((2, 3)))


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.head = nn.Embedding(20, 6), nn.Linear(10, 3)
        self.lstm = nn.LSTM(6, 5, batch_first=True, bidirectional=True)

    def forward(self, ids):
        return self.head(self.lstm(self.embed(ids))[0]).log_softmax(-1)


def exported(build, *inputs, dynamo, dynamic=True):
    torch.manual_seed(0)
    model = build().eval()
    for tensor in model.state_dict().values():  # Exporters merge weights that happen to be equal.
        if tensor.is_floating_point():
            tensor += torch.rand_like(tensor) / 10
    return export(model, inputs, dynamo=dynamo, dynamic=dynamic)


def tensorflow():
    """Scopes that are no modules, channels last, and names with an output's index."""
    op, seeds = Builder(15), itertools.count()

    def node(op_type, name, *inputs, **attributes):
        name = f"StatefulPartitionedCall/model/{name}"
        return op.op(op_type, *inputs, _name=name, _outputs=[f"{name}:0"], **attributes)

    def weight(name, *shape):
        name = f"StatefulPartitionedCall/model/{name}/ReadVariableOp:0"
        return op.initializer(floats(*shape, seed=next(seeds)), name)

    x = op.input("serving_default_input:0", "float", ["unk__1", 8, 8, 3])
    x = node("Transpose", "conv2d/BiasAdd__6", x, perm=[0, 3, 1, 2])
    for suffix, inputs in (("", 3), ("_1", 4)):
        kernel = weight(f"conv2d{suffix}/Conv2D", 4, inputs, 3, 3)
        bias = weight(f"conv2d{suffix}/BiasAdd", 4)
        x = node("Conv", f"conv2d{suffix}/BiasAdd", x, kernel, bias, pads=[1] * 4)
        x = node("Relu", f"re_lu{suffix}/Relu", x)
    x = node("Transpose", "conv2d_1/BiasAdd__12", x, perm=[0, 2, 3, 1])
    x = node("Reshape", "flatten/Reshape", x, op.initializer(np.array([-1, 256]), "const_fold__9"))
    x = node("MatMul", "dense/MatMul", x, weight("dense/MatMul", 256, 5))
    x = node("Add", "dense/BiasAdd", x, weight("dense/BiasAdd", 5))
    model = op.finish(node("Softmax", "dense/Softmax", x))
    model.producer_name = "tf2onnx"
    return model


def paddle():
    """Weights in Constant nodes, and names that count layers but show no structure."""
    op, numbers = Builder(12), itertools.count()

    def node(op_type, *inputs, **attributes):
        name = f"p2o.{op_type}.{next(numbers)}"
        return op.op(op_type, *inputs, _name=name, _outputs=[f"{name}.tmp_0"], **attributes)

    def weight(name, *shape):
        data = np.abs(floats(*shape, seed=next(numbers)))
        return op.Constant(value=numpy_helper.from_array(data), _outputs=[name])

    x = op.input("x", "float", ["p2o.DynamicDimension.0", 3, 16, 16])
    for index, (inputs, outputs) in enumerate(itertools.pairwise([3, 4, 6, 6, 8])):
        x = node("Conv", x, weight(f"conv2d_{index}.w_0", outputs, inputs, 3, 3), pads=[1] * 4)
        names = (f"batch_norm2d_{index}.{part}" for part in ("w_0", "b_0", "w_1", "w_2"))
        x = node("BatchNormalization", x, *(weight(name, outputs) for name in names))
        x = node("Mul", x, node("HardSigmoid", x, alpha=1 / 6))
    x = node("Flatten", node("GlobalAveragePool", x))
    x = node("Add", node("MatMul", x, weight("linear_0.w_0", 8, 5)), weight("linear_0.b_0", 5))
    model = op.finish(x)
    model.producer_name = "PaddlePaddle"
    return model


def dense(op, x, module, seed):
    weight = op.initializer(floats(6, 6, seed=seed), f"{module}.weight")
    bias = op.initializer(floats(6, seed=seed), f"{module}.bias")
    return op.Gemm(x, weight, bias, transB=1, _name=f"/{module.replace('.', '/')}/Gemm")


def branches():
    """Each branch of an If has two blocks of layers."""
    op, seeds = Builder(17), itertools.count()
    x, is_short = op.input("x", "float", ["batch", 6]), op.input("is_short", "bool", [])
    graphs = []
    for name in ("short", "long"):
        body, y = op.subgraph(), x
        for block in (f"{name}.first", f"{name}.second"):
            scope = "/" + block.replace(".", "/")
            hidden = body.Relu(dense(body, y, f"{block}.up", next(seeds)), _name=f"{scope}/Relu")
            hidden = dense(body, hidden, f"{block}.down", next(seeds))
            y = body.Add(y, hidden, _name=f"{scope}/Add")
        graphs.append(body.graph(body.declare(y, "float", ["batch", 6])))
    return op.finish(op.If(is_short, then_branch=graphs[0], else_branch=graphs[1]))


def loop():
    op = Builder(17)
    x, steps = op.input("x", "float", ["batch", 6]), op.input("steps", "int64", [])
    body = op.subgraph()
    body.input("step", "int64", [])
    going, state = body.input("going", "bool", []), body.input("state", "float", ["batch", 6])
    hidden = body.Tanh(dense(body, state, "cell.inner", 0), _name="/cell/Tanh")
    state = body.declare(dense(body, hidden, "cell.outer", 1), "float", ["batch", 6])
    graph = body.graph(body.declare(body.Identity(going), "bool", []), state)
    return op.finish(op.Loop(steps, None, x, body=graph, _outputs=1))


def quantized():
    """What onnxruntime's dynamic quantizer makes of two Linear layers."""
    op = Builder(13)
    x = op.input("x", "float", ["batch", 12])
    for seed, name in enumerate(("hidden", "head")):
        codes = (floats(12, 12, seed=seed) * 30).astype(np.int8)
        codes = op.initializer(codes, f"{name}.weight_quantized")
        weight_scale = op.initializer(np.float32(0.01234 + seed / 77), f"{name}.weight_scale")
        weight_zero = op.initializer(np.int8(0), f"{name}.weight_zero_point")
        rounded, scale, zero = op.DynamicQuantizeLinear(x)
        x = op.MatMulInteger(rounded, codes, zero, weight_zero, _name=f"/{name}/MatMul_quant")
        scale = op.Mul(scale, weight_scale, _name=f"/{name}/MatMul_quant_scales_mul")
        x = op.Mul(op.Cast(x, to=1), scale, _name=f"/{name}/MatMul_quant_output_scale_mul")
        x = op.Add(op.initializer(floats(12, seed=seed), f"{name}.bias"), x, _name=f"/{name}/Add")
        x = op.Relu(x, _name=f"/Relu_{seed}")
    model = op.finish(x)
    model.producer_name = "onnx.quantize"
    return model


IDS, IMAGES = tokens()[0], torch.zeros(2, 3, 32, 32)
BUILT = {
    "tensorflow": tensorflow,
    "paddle": paddle,
    "branches": branches,
    "loop": loop,
    "unnamed_blocks": unnamed_blocks,
    "quantized": quantized,
    "computed_grid": detector,
}
EXPORTED = {
    "encoder-legacy": lambda: language(dynamo=False)[1],
    "decoder-legacy": partial(exported, Decoder, IDS, dynamo=False),
    "decoder-dynamo": partial(exported, Decoder, IDS, dynamo=True),
    "alternating-legacy": partial(exported, Alternating, IDS, dynamo=False),
    "classifier-legacy": partial(exported, Classifier, IMAGES, dynamo=False, dynamic=False),
    "classifier-dynamo": partial(exported, Classifier, IMAGES, dynamo=True, dynamic=False),
    "tagger-legacy": partial(exported, Tagger, IDS, dynamo=False),
    "speller-script": lambda: speller()[1],
    "detector-legacy": partial(
        exported, partial(Detector, 32), IMAGES, dynamo=False, dynamic=False
    ),
}
