import onnx
import pytest

from onnxforge import OnnxForgeError
from onnxforge.core.graph import Value
from onnxforge.frontend.reader import read_node
from onnxforge.generated.operators.conv_op import ConvAttributes
from onnxforge.generated.operators.gemm_op import GemmAttributes
from onnxforge.generated.operators.softmax_op import SoftmaxAttributes


def node(op_type, opset, *attributes):
    proto = onnx.helper.make_node(op_type, ["x"], ["y"], name="layer")
    proto.attribute.extend(attributes)
    return read_node(proto, {"": opset}, {"x": Value("x")})


def test_the_default_is_that_of_the_opset():
    assert [SoftmaxAttributes(node("Softmax", n)).axis for n in (1, 12, 13, 21)] == [1, 1, -1, -1]


def test_an_untyped_attribute_is_read_from_the_filled_field():
    pads = onnx.AttributeProto(name="pads", ints=[1, 2])
    group = onnx.AttributeProto(name="group", i=4)
    attributes = ConvAttributes(node("Conv", 11, pads, group))
    assert (attributes.pads, attributes.group) == ((1, 2), 4)


def test_an_untyped_empty_attribute_is_zero_and_not_the_default():
    assert GemmAttributes(node("Gemm", 11, onnx.AttributeProto(name="alpha"))).alpha == 0
    assert SoftmaxAttributes(node("Softmax", 13, onnx.AttributeProto(name="axis"))).axis == 0


def test_a_wrong_type_names_the_node_and_the_attribute():
    attributes = SoftmaxAttributes(node("Softmax", 13, onnx.helper.make_attribute("axis", 1.5)))
    with pytest.raises(
        OnnxForgeError, match="'axis' of Softmax node 'layer' must be int, not float"
    ):
        assert attributes.axis
