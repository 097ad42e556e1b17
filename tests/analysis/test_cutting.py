import pytest
import torch

import onnxforge
from harness import floats
from onnxforge import Builder, OnnxForgeError


def pipeline():
    op = Builder(18)
    decoded = op.Decode(op.input("bytes", "uint8", ["n"]), _domain="example", _outputs=["pixels"])
    features = op.MatMul(
        op.declare(decoded, "float", ["n", 3]), floats(3, 2), _outputs=["features"]
    )
    scaled = op.Mul(op.Relu(features, _outputs=["active"]), op.input("gain", "float", []))
    return op.finish(op.declare(op.Rank(scaled, _domain="example"), "int64", [None]))


def test_a_cut_drops_unsupported_ends_and_unused_inputs():
    model = onnxforge.load(pipeline(), input="pixels", output=["features", "active"])
    assert model.input_names == ("pixels",)
    features, active = model(torch.ones(4, 3))
    torch.testing.assert_close(features, torch.ones(4, 3) @ torch.from_numpy(floats(3, 2)))
    torch.testing.assert_close(active, features.relu())


def test_the_type_of_an_inner_input_is_inferred():
    op = Builder(18)
    sizes = op.Shape(op.input("x", "float", ["n", 3]), _outputs=["sizes"])
    model = onnxforge.load(op.finish(op.Neg(sizes), check=False), input=["sizes"])
    assert model(torch.tensor([7, 8])).tolist() == [-7, -8]


@pytest.mark.parametrize("shape", [{"pixels": (4, 3)}, ["pixels=4,3"]])
def test_a_shape_fixes_an_inputs_size(shape):
    model = onnxforge.load(pipeline(), input="pixels", output="active", shape=shape)
    with pytest.raises(ValueError, match=r"\[4, 3\]"):
        model(torch.ones(5, 3))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"output": "featurs"}, "did you mean 'features'"),
        ({"input": "active", "output": "features"}, "do not depend on 'active'"),
        ({"input": "features", "output": "active"}, "the type of 'features' is not declared"),
    ],
)
def test_a_bad_cut_is_explained(options, message):
    with pytest.raises(OnnxForgeError, match=message):
        onnxforge.load(pipeline(), **options)
