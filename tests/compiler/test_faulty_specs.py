import inspect

import numpy as np
import pytest
import torch

import onnxforge
from harness import assert_same, single_node
from onnxforge.compiler.document import read_document
from onnxforge.emit.checking import check_source
from onnxforge.frontend.registry import load_registry

SPEC = """\
op: Scale
domain: example
versions: [1]
inputs: {X: T}
outputs: {Y: T}
types: {T: [float]}
attributes:
  factor: {type: float, default: 2e0}
shape: X.shape
torch: X * factor
numpy: X * factor
fuzz: {X: tensor()}
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("shape:", "shpe:", "Scale.yaml:9: shpe: unknown key 'shpe'; did you mean 'shape'?"),
        (
            "default",
            "defualt",
            ":8: attributes.factor.defualt: unknown key 'defualt'; did you mean",
        ),
        ("torch: X * factor", "torch: X * factr", ":10: torch: unknown name 'factr'; did you mean"),
        ("numpy: X * factor", "numpy: F.relu(X)", ":11: numpy: unknown name 'F'"),
        ("torch: X * factor", "torch: sofmax(X)", ":10: torch: unknown name 'sofmax'"),
        ("torch: X * factor", "torch: X * (", ":10: torch: invalid Python"),
        ("shape: X.shape", "op: Again", ":9: the key 'op' appears twice"),
        ("[float]", "[flaot]", ":6: types.T: unknown type 'flaot'; did you mean 'float'?"),
        ("2e0", "two", ":8: attributes.factor.default: the default 'two' is not of the type float"),
        ("{X: tensor()}", "{Z: tensor()}", ":12: fuzz.Z: there is no input"),
        ("versions: [1]", "versions: [1", "invalid YAML"),
        ("torch: X * factor", "torch: [{when: X.rank, emit: X}]", "the last rule must fit every"),
        ("op: Scale", "format: 3\nop: Scale", ":1: format: 3 is not one of [1, 2]"),
        ("torch: X * factor", "torch: F.sofmax(X)", ":10: torch: F has no 'sofmax'; did you mean"),
        ("torch: X * factor", "torch: X.sigmod()", ":10: torch: in the model, X has no 'sigmod'"),
        ("torch: X * factor", "torch: F.softmax(X, axis=1)", "unexpected keyword argument 'axis'"),
        ("torch: X * factor", "torch: X * len(X.dims)", ":10: torch: X.dims is known only while"),
        ("torch: X * factor", "torch: X * X.dtype.bits", "write static(X.dtype.bits)"),
        ("torch: X * factor", "torch: to_integer(X)", ":10: torch: to_integer(x, dtype): missing"),
        ("torch: X * factor", "torch: ...", ":10: torch: replace the ellipsis"),
        ("numpy: X * factor", "numpy: np.sqr(X)", ":11: numpy: np has no 'sqr'; did you mean"),
        ("shape: X.shape", "shape: X.shap", ":9: shape: while converting, X has no 'shap'; did"),
        ("shape: X.shape", "shape: torch.Size([1])", ":9: shape: unknown name 'torch': this runs"),
        ("shape: X.shape", "shape: tensor()", ":9: shape: unknown name 'tensor': it is only for"),
        ("numpy:", "cuda: x * factor\nnumpy:", ":11: cuda: unknown name 'x' in C++; did you mean"),
        ("numpy:", "cuda: abs(X)\nnumpy:", "unknown name 'abs' in C++; did you mean 'fabs'?"),
        ("numpy:", "cuda: X ** 2\nnumpy:", ":11: cuda: C++ has no **"),
        ("shape: X.shape", "shape: [X.shape[0]]", "; quote an expression that starts with ["),
        ("versions: [1]", "versions: 1", ":3: versions: it must be a list"),
        ("torch: X * factor", "torch: [{emit: module(X)}]", "this rule has no 'module' key"),
        ("tensor()", "tensor(rnak=2)", "unexpected keyword argument 'rnak'"),
    ],
)
def test_a_fault_is_reported_with_its_place(tmp_path, old, new, message):
    (tmp_path / "Scale.yaml").write_text(SPEC.replace(old, new))
    with pytest.raises(onnxforge.OnnxForgeError) as caught:
        load_registry(tmp_path)
    assert message in str(caught.value)


def test_scalars_are_read_as_yaml_1_2_reads_them(tmp_path):
    (tmp_path / "a.yaml").write_text("{a: 1e-5, b: NO, c: 010, d: '1', e: true, f: 1:30}")
    expected = {"a": 1e-5, "b": "NO", "c": 10, "d": "1", "e": True, "f": "1:30"}
    assert read_document(tmp_path / "a.yaml").data == expected


@pytest.mark.parametrize(
    "content",
    [
        SPEC.encode(),
        b"\xef\xbb\xbf---\r\n# a comment\r\n" + SPEC.replace("\n", "\r\n").encode(),
        SPEC.encode("utf-16"),
        SPEC.replace("torch: ", "torch: &rule ")
        .replace("numpy: X * factor", "numpy: *rule")
        .encode(),
    ],
    ids=["plain", "windows", "utf-16", "anchors"],
)
def test_one_file_adds_an_operator(tmp_path, content):
    (tmp_path / "Scale.yml").write_bytes(content)
    model, inputs = single_node("Scale", np.float32([1, 2]), _domain="example")
    outputs = onnxforge.backend.prepare(model, specs=tmp_path).run(inputs)
    assert_same(outputs, [np.float32([2, 4])])


def test_a_flag_may_have_capitals_and_a_tab_is_named(tmp_path):
    file = tmp_path / "Op.yaml"
    file.write_text("exact: TRUE\ninputs: {X: {optional: False}}\nlet: {yes: True}\n")
    data = {"exact": True, "inputs": {"X": {"optional": False}}, "let": {"yes": "True"}}
    assert read_document(file).data == data
    file.write_text("fuzz:\n\tX: tensor()\n")
    with pytest.raises(onnxforge.OnnxForgeError, match=r"Op.yaml:2: .*not tabs"):
        read_document(file)


def load_with(folder, spec):
    (folder / "Scale.yaml").write_text(spec)
    op = onnxforge.Builder(21)
    y = op.Scale(op.input("x", "float", [2]), _domain="example")
    return onnxforge.load(op.finish(op.declare(y, "float"), check=False), specs=folder)


@pytest.mark.parametrize(
    ("helper", "message"),
    [
        ("def shape_of(x: Valve): return x.shape", "unknown name 'Valve'; did you mean 'Value'"),
        ("def shape_of(x): assert x.rank == 9", "in shape_of.*AssertionError"),
        ("def shape_of(x): return shape_of(x)", "RecursionError"),
        ("def shape_of(x): return x.shape + 1", "TypeError"),
        ("def shape_of(x): break", "invalid Python"),
    ],
)
def test_whatever_a_helper_raises_is_blamed_on_its_line(tmp_path, helper, message):
    spec = SPEC.replace("shape: X.shape", "shape: shape_of(X)") + f"helpers: |\n\n  {helper}\n"
    with pytest.raises(onnxforge.OnnxForgeError, match=f"Scale.yaml:15: .*{message}"):
        load_with(tmp_path, spec)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("shape: X.shape", "shape: X.rank", ":9: shape: TypeError: a shape is a tuple of sizes"),
        ("shape: X.shape", "shape: X.shape + [1]", ":9: shape: TypeError"),
        ("shape: X.shape", "shape: (X.shape[0] / 4,)", ":9: shape: TypeError: sizes are whole"),
        ("torch: X * factor", "torch: X * factor[0]", ":10: torch: TypeError"),
        ("torch: X * factor", "torch: (X + 1).tanhh()", ":10: torch: AttributeError: .*tanhh"),
        ("torch: X * factor", "torch: torch.sum(X, dims=0)", ":10: torch: TypeError: sum"),
        ("torch: X * factor", "torch: math.tanh(X)", ":10: torch: .*write torch.tanh"),
        ("torch: X * factor", "torch: factor", ":10: torch: it gives float, not a tensor"),
        ("{Y: T}", "{Y: T, Z: T}", ":10: torch: it must give a tuple of 2 outputs"),
        ("domain: example\n", "", "Your spec Scale.yaml is for the domain '' from version 1"),
    ],
)
def test_a_rule_that_fails_on_a_node_is_blamed_on_its_line(tmp_path, old, new, message):
    with pytest.raises(onnxforge.OnnxForgeError, match=message):
        load_with(tmp_path, SPEC.replace(old, new))


def test_a_shape_that_the_source_contradicts_is_warned_of(tmp_path):
    with pytest.warns(UserWarning, match=r":10: torch: it gives the shape \[1\], but `shape` says"):
        load_with(tmp_path, SPEC.replace("torch: X * factor", "torch: X[:1]"))


def test_numpy_in_a_torch_rule_is_warned_of(tmp_path):
    with pytest.warns(UserWarning, match=":10: torch: np.tanh has no gradient"):
        load_with(tmp_path, SPEC.replace("torch: X * factor", "torch: np.tanh(X)"))


def test_a_rule_that_needs_data_still_converts(tmp_path):
    rule = "torch: torch.from_numpy(X.numpy()) * X.max().item()"
    model = load_with(tmp_path, SPEC.replace("torch: X * factor", rule))
    assert model(torch.tensor([1.0, 3.0])).tolist() == [3, 9]


LAYER = """\
format: 2
op: Gate
domain: example
versions: [1]
inputs: {X: T, W: T}
outputs: {Y: T}
types: {T: [float]}
shape: X.shape
torch:
  - when: are_weights(W)
    module: Gate(W.shape[0])
    state: {gain: W}
    emit: module(X)
  - emit: X * W
numpy: X * W
helpers:
  model: |
    class Gate(nn.Module):
        def __init__(self, width):
            super().__init__()
            self.gain = nn.Parameter(torch.ones(width))

        def forward(self, x):
            return x * self.gain
"""


def load_layer(folder, spec):
    (folder / "Gate.yaml").write_text(spec)
    op = onnxforge.Builder(21)
    weight = op.initializer(np.float32([0.371, -1.823]), "gate.weight")
    y = op.Gate(op.input("x", "float", [2]), weight, _domain="example")
    return onnxforge.load(op.finish(op.declare(y, "float"), check=False), specs=folder)


def test_a_layer_is_built_from_the_facts_of_its_weight(tmp_path):
    model = load_layer(tmp_path, LAYER)
    assert "ops.Gate(2)" in inspect.getsource(type(model).__init__)
    assert model(torch.ones(2)).tolist() == pytest.approx([0.371, -1.823])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("W.shape[0]", "W.size(0)", "a layer is built without tensors"),
        ("W.shape[0]", "W.shape[0] + 1", r"its 'gain' has the shape \[3\], but is given \[2\]"),
        ("{gain: W}", "{weight: W}", r"`state` names 'weight', but it has only \['gain'\]"),
        ("state: {gain: W}", "", "`state` does not say which input its 'gain' is"),
    ],
)
def test_a_layer_that_does_not_fit_its_state_is_blamed_on_its_line(tmp_path, old, new, message):
    with pytest.raises(onnxforge.OnnxForgeError, match=rf":11: torch\[0\].module: {message}"):
        load_layer(tmp_path, LAYER.replace(old, new))


TIMED = """\
helpers:
  converting: |
    def doubled(number: float) -> float:
        return 2 * number
  model: |
    def scaled(x, by):
        return x * by
"""


def test_each_helper_runs_at_its_declared_time(tmp_path):
    spec = SPEC.replace("torch: X * factor", "torch: scaled(X, doubled(factor))") + TIMED
    model = load_with(tmp_path, "format: 2\n" + spec)
    assert model(torch.tensor([1.0, 2.0])).tolist() == [4, 8]
    assert "ops.scaled(x, 4.0)" in inspect.getsource(type(model).forward)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("shape: X.shape", "shape: scaled(X.shape, 1)", ":9: shape: 'scaled' runs in the model, "),
        ("numpy: X * factor", "numpy: scaled(X, 1)", ":11: numpy: 'scaled' runs in the model, "),
        ("x * by", "x * doubled(by)", ":19: helpers.model: 'doubled' runs while converting, "),
        ("2 * number", "torch.tensor(number)", ":16: helpers.converting: unknown name 'torch'"),
        ("x * by", "torch.mull(x, by)", ":19: helpers.model: torch has no 'mull'; did you mean"),
        ("x * by", "x * bye", ":19: helpers.model: unknown name 'bye'"),
        ("x * by", "x * DType.FLOAT.bits", ":19: helpers.model: DType exists only while convert"),
        ("def scaled", "def doubled", ":18: helpers.model: 'doubled' is also defined under"),
        ("  model:", "  running:", ":17: helpers.running: unknown key 'running'"),
    ],
)
def test_a_helper_used_at_the_wrong_time_is_an_error_with_the_fix(tmp_path, old, new, message):
    spec = SPEC.replace("torch: X * factor", "torch: scaled(X, doubled(factor))") + TIMED
    with pytest.raises(onnxforge.OnnxForgeError, match=message):
        load_with(tmp_path, spec.replace(old, new))


def test_format_2_does_not_guess_when_a_helper_runs(tmp_path):
    with pytest.raises(onnxforge.OnnxForgeError, match=":14: helpers: say when they run"):
        load_with(tmp_path, f"format: 2\n{SPEC}helpers: |\n  def one(): return 1\n")


@pytest.mark.parametrize(
    ("source", "message"),
    [("def f(:", "would not compile"), ("def f(x):\n    return np.sum(x)", "lacks: .*np")],
)
def test_source_that_cannot_run_is_refused(source, message):
    with pytest.raises(onnxforge.OnnxForgeError, match=message):
        check_source("model.py", source)
