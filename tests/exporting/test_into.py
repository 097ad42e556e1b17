"""`export --into` writes trained weights into the original graph, and changes nothing else."""

import shutil
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from onnx import numpy_helper

import onnxforge
import snapshot_models
from harness import assert_same, floats, single_node
from networks import language, tokens
from onnxforge import Builder
from onnxforge.emit.importing import import_folder
from onnxforge.exporting.into import write_state
from onnxforge.frontend.source import open_model
from onnxforge.records.places import file_tensors
from onnxforge.records.record import Copied, Record, User
from training import shaken

RELEASE = Path(__file__).parent.parent / "releases" / "ee34fcd"
X = floats(3, 6)
EXPORT = "export folder -o out.onnx --weights tuned --into model.onnx"


def convert_and_train(model, **options):
    """In the current folder, which the `command` fixture makes a new one."""
    if model is not None:
        onnx.save(model, "model.onnx")
    package = import_folder(onnxforge.convert("model.onnx", Path("folder").absolute(), **options))
    package.save(module := shaken(package.load()), "tuned")
    return module


def assert_runs_like(module, *inputs, file="out.onnx"):
    session = onnxruntime.InferenceSession(file)
    found = session.run(None, dict(zip(module.input_names, inputs, strict=True)))
    expected = module(*map(torch.from_numpy, inputs))
    expected = expected if isinstance(expected, tuple) else [expected]
    assert_same(found, [x.detach().numpy() for x in expected], 1e-4, 1e-4)


def without_data(file):
    model = onnx.load(file)
    for tensor in file_tensors(model):
        for field in ("raw_data", "float_data", "floats"):
            if getattr(tensor.proto, field, None):
                tensor.proto.ClearField(field)
                tensor.proto.doc_string = field
    return model


def recurrent(op_type, gates):
    weights = floats(2, gates * 4, 6), floats(2, gates * 4, 4, seed=1), floats(2, gates * 8, seed=2)
    options = {"hidden_size": 4, "direction": "bidirectional", "stored": [1, 2, 3]}
    options |= {"linear_before_reset": 1} if op_type == "GRU" else {}
    return single_node(op_type, floats(5, 3, 6), *weights, **options)


def listed():
    op = Builder(18)
    x = op.Mul(op.input("x", "float", ["n", 6]), op.Constant(value_floats=floats(6).tolist()))
    weight = onnx.helper.make_tensor("w", 1, [6, 2], floats(6, 2).ravel().tolist())
    return op.finish(op.MatMul(x, op.Constant(value=weight))), [X]


def regrouped():
    op = Builder(18)
    weight = op.Transpose(op.initializer(floats(2, 6, 3), "w"), perm=[1, 2, 0])
    weight = op.Reshape(weight, np.array([6, 6]))
    return op.finish(op.MatMul(op.input("x", "float", ["n", 6]), weight)), [X]


CASES = {
    "transposed and tied": lambda: (language(False)[1], [x.numpy() for x in tokens(3, 7)]),
    "Constant nodes": lambda: (snapshot_models.paddle(), [floats(2, 3, 16, 16)]),
    "one branch": lambda: (snapshot_models.branches(), [X, np.array(True)]),
    "the other branch": lambda: (snapshot_models.branches(), [X, np.array(False)]),
    "a loop": lambda: (snapshot_models.loop(), [X, np.array(3)]),
    "LSTM gates": lambda: recurrent("LSTM", 4),
    "GRU gates": lambda: recurrent("GRU", 3),
    "listed floats": listed,
    "regrouped": regrouped,
}


@pytest.mark.parametrize("case", CASES)
def test_trained_weights_go_back_and_all_else_stays(case, command):
    model, inputs = CASES[case]()
    module = convert_and_train(model)
    status, output = command(EXPORT)
    assert status == 0, output
    assert_runs_like(module, *inputs)
    assert without_data("out.onnx") == without_data("model.onnx")


def test_without_training_the_result_is_the_original_and_is_checked_at_two_sizes(command):
    convert_and_train(language(False)[1])
    status, output = command("export folder -o out.onnx --into model.onnx")
    assert status == 0 and output.count("largest error") == 2
    assert Path("out.onnx").read_bytes() == Path("model.onnx").read_bytes()


def test_external_data_stays_external_and_the_originals_stays_whole(command):
    model, inputs = regrouped()
    onnx.save(model, "model.onnx", save_as_external_data=True, location="data", size_threshold=100)
    before, module = Path("data").read_bytes(), convert_and_train(None)
    assert command(EXPORT)[0] == 0
    assert Path("data").read_bytes() == before
    Path("data").unlink()
    assert_runs_like(module, *inputs)
    assert Path("out.onnx.data").stat().st_size == len(before)


def test_a_sparse_initializer_stays_sparse(command):
    model, _ = single_node("Mul", X, floats(6), stored=[1])
    name = model.graph.initializer.pop().name
    values, indices = (
        numpy_helper.from_array(floats(2), name),
        numpy_helper.from_array(np.array([1, 4])),
    )
    model.graph.sparse_initializer.append(onnx.helper.make_sparse_tensor(values, indices, [6]))
    module = convert_and_train(model)
    assert command(EXPORT)[0] == 0
    assert_runs_like(module, X)
    assert not onnx.load("out.onnx").graph.initializer


@pytest.mark.parametrize("options", [{"dynamic_batch": True}, {"output": "hidden"}])
def test_a_folder_that_was_converted_with_options_goes_back(command, options):
    op = Builder(18)
    hidden = op.MatMul(op.input("x", "float", [1, 6]), floats(6, 4), _outputs=["hidden"])
    module = convert_and_train(op.finish(op.Identity(hidden)), **options)
    assert command(EXPORT)[0] == 0
    assert_runs_like(module, X[:1])


def test_weights_that_were_saved_in_another_type_get_the_files(command):
    module = convert_and_train(regrouped()[0])
    import_folder(Path("folder").absolute()).save(module.bfloat16(), "tuned")
    assert command(EXPORT)[0] == 0
    assert_runs_like(module.float(), X)


def test_a_folder_of_the_first_release_goes_back(command, tmp_path):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    assert command(EXPORT.replace("tuned", "tuned.safetensors"))[0] == 0
    module = import_folder(tmp_path / "folder").load(weights="tuned.safetensors")
    assert_runs_like(module, np.array([[1, 7, 10]]), floats(1, 3, 6, 6))


def edit(old, new):
    source = Path("folder/model.py").read_text()
    assert old in source
    Path("folder/model.py").write_text(source.replace(old, new))


def test_an_edit_that_the_graph_lacks_fails_the_check_and_writes_nothing(command, tmp_path):
    convert_and_train(regrouped()[0])
    edit("return ", "return 2 * ")
    Path("out.onnx").write_text("earlier")
    before = set(tmp_path.iterdir())
    status, output = command(EXPORT)
    assert status == 1 and "elements differ" in output and "nothing was written" in output
    assert set(tmp_path.iterdir()) == before and Path("out.onnx").read_text() == "earlier"


ONE_BIAS = """
class Model(Model):
    def __init__(self):
        super().__init__()
        self.dense.bias = nn.Parameter(self.dense.bias[:1])
"""


def test_a_resized_layer_is_named(command):
    convert_and_train(snapshot_models.tensorflow())
    package = import_folder(Path("folder").absolute())
    (module := package.load()).dense.bias = torch.nn.Parameter(torch.zeros(1))
    package.save(module, "tuned")
    with Path("folder/model.py").open("a") as source:
        source.write(ONE_BIAS)
    status, output = command(EXPORT)
    assert status == 2 and "dense.bias has the shape [1]" in output


def test_a_flipped_rounding_between_float_layers_is_no_difference(command):
    """Training for quantization leaves float weights, so no buffer of the folder holds codes."""
    op = Builder(21)
    y, scale = op.input("x", "float", [256, 1024]), np.float32(0.03)
    for seed in range(2):
        y = op.MatMul(y, floats(1024, 1024, seed=seed) / 32)
        y = op.DequantizeLinear(op.QuantizeLinear(y, scale, np.int8(0)), scale, np.int8(0))
    onnx.save(op.finish(y), "model.onnx")
    onnxforge.convert("model.onnx", "folder")
    status, output = command("export folder -o out.onnx --into model.onnx")
    assert status == 0, output


def test_dequantized_weights_are_refused(command):
    convert_and_train(snapshot_models.quantized(), dequantize=True)
    status, output = command(EXPORT)
    assert status == 2 and "does not hold the numbers of hidden.weight" in output


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (EXPORT.replace("model.onnx", "other.onnx"), "not converted from this model"),
        (EXPORT.replace("out.onnx", "model.onnx"), "would replace model.onnx"),
        (EXPORT.replace("out.onnx", "tuned"), "would replace tuned"),
        (EXPORT.replace("out.onnx", "folder"), "is a folder"),
        (EXPORT.replace("out.onnx", "absent/out.onnx"), "no folder absent"),
        (EXPORT.replace("tuned", "absent"), "cannot read absent"),
        (EXPORT.replace("tuned", "model.onnx"), "cannot load folder"),
        (EXPORT.replace("folder", "absent"), "not a converted folder"),
    ],
)
def test_bad_input_is_named(command, line, message):
    convert_and_train(regrouped()[0])
    onnx.save(listed()[0], "other.onnx")
    status, output = command(line)
    assert status == 2 and message in output and not Path("out.onnx").exists()


def shared(body):
    text = f"""<ir_version: 8, opset_import: ["": 17]>
        g (float[3, 6] x) => (float[3, 6] y) <float[6] w = {{1, 1, 1, 1, 1, 1}}> {{ {body} }}"""
    return open_model(onnx.parser.parse_model(text))


def write_two(file, first, second):
    def entry(node, op_type, index):
        user = User(f"graph.node[{node}]", op_type, index)
        return Copied([6], "w", "graph.initializer[0]", "float", [6], None, (user,))

    record = Record([], [], tensors={"a": entry(*first), "b": entry(*second)})
    write_state(file, record, {"a": floats(6, seed=1), "b": floats(6, seed=2)})


@pytest.mark.parametrize(
    ("rest", "user", "factor"),
    [
        ("y = Add(s, w)", (3, "Add", 1), 1),
        ("u = Identity(w) y = Add(s, u)", (4, "Add", 1), 1),
        ("m = Neg(s) y = Add(m, w)", (4, "Fused", 2), -1),
        ("m = Add(s, w) y = Identity(m)", (4, "Fused", 1), 1),
    ],
)
def test_merged_weights_get_a_tensor_each_and_an_unrecorded_reader_keeps_its(rest, user, factor):
    file = shared(f"v = Identity(w) h = Mul(x, v) s = Sub(h, w) {rest}")
    write_two(file, (1, "Mul", 1), user)
    session = onnxruntime.InferenceSession(file.proto.SerializeToString())
    expected = factor * (X * floats(6, seed=1) - 1) + floats(6, seed=2)
    assert_same(session.run(None, {"x": X}), [expected])


def test_merged_weights_behind_one_node_are_refused():
    file = shared("v = Neg(w) h = Mul(x, v) y = Add(h, v)")
    with pytest.raises(onnxforge.OnnxForgeError, match="cannot be told apart"):
        write_two(file, (1, "Mul", 1), (2, "Add", 1))
