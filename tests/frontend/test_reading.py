import numpy as np
import onnx
import onnx_ir as ir
import pytest
from onnx import parser

import onnxforge
from harness import assert_gives, assert_same, floats, run_converted, source_of
from onnxforge import Builder, OnnxForgeError

HEADER = '<ir_version: 10, opset_import: ["": 18, "local": 1]>'
X = np.float32([1, -2])


def text_model(body, functions=""):
    return parser.parse_model(f"{HEADER} g (float[2] x) => (float[2] y) {{ {body} }} {functions}")


def function(name, body, attributes=""):
    head = '<domain: "local", opset_import: ["": 18, "local": 1]>'
    return f"{head} {name} {attributes} (a) => (b) {{ {body} }}"


def linear():
    op = Builder(18)
    return op.finish(op.MatMul(op.input("x", "float", [2]), op.initializer(floats(2, 600), "w")))


def test_nodes_may_stand_in_any_order():
    assert_gives(text_model("y = Neg(t) t = Relu(x)"), [X], np.float32([-1, 0]))


def test_functions_nest_and_take_default_attributes():
    leaky = function("Leaky", "b = LeakyRelu<alpha: float = @slope>(a)", "<slope: float = 0.5>")
    twice = function("Twice", "t = local.Leaky(a) b = local.Leaky<slope = 3.0>(t)")
    assert_gives(text_model("y = local.Twice(x)", leaky + twice), [X], np.float32([1, -3]))


def test_a_function_is_written_once_however_often_it_is_called():
    model = text_model(
        "t = local.Fold(x) y = local.Fold(t)", function("Fold", "c = Abs(a) b = Neg(c)")
    )
    assert source_of(model).count("class Fold") == source_of(model).count("abs()") == 1
    assert_gives(model, [X], np.float32([-1, -2]))


@pytest.mark.parametrize(
    ("body", "functions", "message"),
    [
        ("y = Relu(t) t = Relu(y)", "", "depends on its own output"),
        ("y = Relu(nothing)", "", r"graph.node\[0\].input\[0\]: .* reads 'nothing'"),
        ("y = Relu(x) y = Neg(x)", "", "'y' is defined twice"),
        ("t = Relu(x)", "", "nothing computes the output 'y'"),
        ("y = Softmax<axes = 0>(x)", "", r'attribute\["axes"\].*did you mean \'axis\''),
        ("y = Add(x)", "", "lacks its input 'B'"),
        ("s = Shape(x) y = Add(x, s)", "", "input 'B' of Add node is int64, but must be float"),
        ("y = Transpose<perm = [1, 0]>(x)", "", "Transpose node is invalid"),
        ("y = local.F(x)", function("F", "b = local.F(a)"), "'F' calls itself"),
    ],
)
def test_an_invalid_graph_is_refused_with_its_place(body, functions, message):
    with pytest.raises(OnnxForgeError, match=message):
        onnxforge.load(text_model(body, functions))


def test_functions_cannot_expand_without_bound():
    levels = [function(f"F{n}", f"t = local.F{n + 1}(a) b = local.F{n + 1}(t)") for n in range(30)]
    model = text_model("y = local.F0(x)", "".join(levels) + function("F30", "b = Relu(a)"))
    with pytest.raises(OnnxForgeError, match="expand to more than"):
        onnxforge.load(model)


def test_every_unsupported_operator_is_listed_with_its_count():
    with pytest.raises(OnnxForgeError) as caught:
        onnxforge.load(text_model("a = local.One(x) b = local.One(a) y = Two(b)"))
    assert "local.One: 2 nodes" in str(caught.value) and "Two: 1 node," in str(caught.value)


def test_an_opset_that_nobody_knows_yet_is_refused():
    model = text_model("y = Relu(x)")
    model.opset_import[0].version = 99
    with pytest.raises(OnnxForgeError, match="Relu at opset 99"):
        onnxforge.load(model)


def test_a_newer_onnx_refuses_only_the_operators_that_it_changed(monkeypatch):
    from onnxforge.frontend import support

    class Schema:
        def __init__(self, name, *_):
            self.since_version = {"Relu": 14, "Neg": 30}[name]

    monkeypatch.setattr(support, "newest_opset_of_onnx", lambda domain: 30)
    monkeypatch.setattr(support.onnx.defs, "get_schema", Schema)
    model = text_model("t = Relu(x) y = Neg(t)")
    model.opset_import[0].version = 30
    with pytest.raises(OnnxForgeError, match="1 unsupported operator:\n  Neg at opset 30"):
        onnxforge.load(model)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00", "Git LFS pointer"),
        (b"<!DOCTYPE html><html></html>", "HTML"),
        (b"PK\x03\x04" + bytes(40), "zip archive"),
        (linear().SerializeToString()[:900], "truncated"),
    ],
    ids=["empty", "lfs", "html", "zip", "truncated"],
)
def test_a_file_that_is_no_model_is_named_for_what_it_is(tmp_path, content, message):
    (tmp_path / "m.onnx").write_bytes(content)
    with pytest.raises(OnnxForgeError, match=message):
        onnxforge.convert(tmp_path / "m.onnx", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_weights_of_the_wrong_size_write_nothing(tmp_path):
    model = linear()
    model.graph.initializer[0].raw_data = bytes(16)
    with pytest.raises(OnnxForgeError, match=r"initializer\[0\]: the data of the tensor 'w'"):
        onnxforge.convert(model, tmp_path / "a" / "out")
    assert list(tmp_path.iterdir()) == []


@pytest.fixture
def external(tmp_path):
    path = tmp_path / "mödel files" / "m.onnx"
    path.parent.mkdir()
    onnx.save(linear(), path, save_as_external_data=True, location="data")
    return path


def test_external_data_is_read_from_a_path_and_from_onnx_ir(external):
    expected = [X @ floats(2, 600)]
    assert_same(run_converted(external, X), expected)
    assert_same(run_converted(ir.load(external), X), expected)


def test_external_data_is_found_through_the_links_of_the_hub_cache(external, tmp_path):
    snapshot = tmp_path / "snapshot"
    snapshot.mkdir()
    (snapshot / "model.onnx").symlink_to(external)
    (snapshot / "data").symlink_to(external.with_name("data").rename(external.with_name("blob")))
    assert_same(run_converted(snapshot / "model.onnx", X), [X @ floats(2, 600)])


def test_short_external_data_is_refused(external):
    external.with_name("data").write_bytes(bytes(10))
    with pytest.raises(OnnxForgeError, match="'data' has 10 bytes"):
        onnxforge.load(external)


@pytest.mark.parametrize("location", ["../outside", "link"])
def test_external_data_must_lie_in_the_models_folder(external, tmp_path, location):
    external.with_name("link").symlink_to(external.with_name("data").rename(tmp_path / "outside"))
    model = onnx.load(external, load_external_data=False)
    model.graph.initializer[0].external_data[0].value = location
    external.write_bytes(model.SerializeToString())
    with pytest.raises(OnnxForgeError, match="the model's folder"):
        onnxforge.load(external)


def test_a_sparse_initializer_is_made_dense():
    model = text_model("y = Add(x, s)")
    values = onnx.numpy_helper.from_array(np.float32([5]), "s")
    indices = onnx.numpy_helper.from_array(np.array([1]))
    model.graph.sparse_initializer.append(onnx.helper.make_sparse_tensor(values, indices, [2]))
    assert_gives(model, [X], np.float32([1, 3]))
