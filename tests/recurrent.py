"""Models whose layers run inside a loop of the graph."""

import functools
import itertools
import warnings

import torch
from torch import Tensor, nn

from harness import floats
from networks import export
from onnxforge import Builder


class Cell(nn.Module):
    def __init__(self, inputs):
        super().__init__()
        self.gates, self.candidate = nn.Linear(inputs + 8, 16), nn.Linear(inputs + 8, 8)

    def forward(self, x, state):
        reset, update = self.gates(torch.cat([x, state], 1)).sigmoid().chunk(2, 1)
        candidate = self.candidate(torch.cat([x, reset * state], 1)).tanh()
        return (1 - update) * state + update * candidate


class Recurrence(nn.Module):
    def __init__(self, inputs):
        super().__init__()
        self.cell = Cell(inputs)

    def forward(self, x):
        state = torch.zeros(x.shape[0], 8)
        states: list[Tensor] = []
        for step in range(x.shape[1]):
            state = self.cell(x[:, step], state)
            states.append(state)
        return torch.stack(states, 1)


class Speller(nn.Module):
    """For a script: loops that fill a list, and one that ends on a condition."""

    def __init__(self):
        super().__init__()
        self.stages = nn.ModuleList([Recurrence(4), Recurrence(8), Recurrence(8)])
        self.embed, self.head = nn.Embedding(11, 8), nn.Linear(8, 11)
        self.cells = nn.ModuleList([Cell(8), Cell(8)])

    def forward(self, x):
        for stage in self.stages:
            x = stage(x)
        lower, upper = x[:, -1], x.mean(1)
        token = torch.zeros(x.shape[0], dtype=torch.long)
        tokens = token[:, None]
        while tokens.shape[1] < 6:
            lower = self.cells[0](self.embed(token), lower)
            upper = self.cells[1](lower, upper)
            token = self.head(upper).argmax(-1)
            tokens = torch.cat([tokens, token[:, None]], 1)
        return tokens, upper


@functools.cache
def speller():
    """The model and its export. A second export of a script in one process has fewer scopes."""
    torch.manual_seed(0)
    model = Speller().eval()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        script = torch.jit.script(model)
    return model, export(script, (torch.zeros(2, 5, 4),), dynamo=False)


class Scanner(nn.Module):
    """For torch's default exporter, which notes no modules inside a scan."""

    def __init__(self):
        super().__init__()
        self.cells = nn.ModuleList([Cell(4), Cell(8)])

    def forward(self, x):
        def step(states, item):
            lower = self.cells[0](item, states[0])
            upper = self.cells[1](lower, states[1])
            return [lower, upper], upper.clone()

        return torch._higher_order_ops.scan(step, [torch.zeros(2, 8), torch.zeros(2, 8)], x)[1]


def unnamed_blocks():
    """Blocks without names: before a Scan, in its body, and in a branch inside that."""
    op, seeds = Builder(17), itertools.count()

    def blocks(graph, x, count):
        for _ in range(count):
            up, down = (floats(*shape, seed=next(seeds)) / 4 for shape in ((6, 12), (12, 6)))
            norm = graph.LayerNormalization(x, floats(6, seed=next(seeds)))
            x = graph.Add(x, graph.MatMul(graph.Relu(graph.MatMul(norm, up)), down))
        return x

    x, start = op.input("x", "float", ["length", "batch", 6]), op.input("start", "float", [1, 6])
    is_deep, body = op.input("is_deep", "bool", []), op.subgraph()
    state, frame = body.input("state", "float"), body.input("frame", "float")
    y = blocks(body, body.Add(state, frame), 3)
    deep, shallow = body.subgraph(), body.subgraph()
    branches = deep.graph(blocks(deep, y, 2)), shallow.graph(shallow.Identity(y))
    y = body.If(is_deep, then_branch=branches[0], else_branch=branches[1])
    graph = body.graph(body.ReduceMean(y, axes=[0]), body.Tanh(y))
    outputs = op.Scan(blocks(op, start, 2), x, body=graph, num_scan_inputs=1, _outputs=2)
    return op.finish(outputs[1], check=False)
