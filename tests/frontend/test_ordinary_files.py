"""Files as tools and people really leave them."""

import numpy as np
import onnx
import pytest
import torch
from onnx import helper, parser

import onnxforge
from harness import assert_gives, assert_same, run_reference
from scripts.benchmarks.scale import chain

TEXT = """<ir_version: 10, opset_import: ["": 18]>
g (float[2] x) => (float[2] y) <float[2] w = {0.25, 3.5}> { t = Mul(x, w) y = Neg(t) }"""
X, Y = np.float32([4, -2]), np.float32([-1, 7])


def result(source):
    return onnxforge.load(source)(torch.from_numpy(X)).detach().numpy()


@pytest.mark.parametrize("suffix", [".onnxtxt", ".textproto", ".json"])
def test_a_text_format_may_have_windows_line_ends_and_a_byte_order_mark(tmp_path, suffix):
    file = tmp_path / f"model{suffix}"
    onnx.save(parser.parse_model(TEXT), file)
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert_same(result(file), Y)


def test_each_weight_may_have_a_file_in_a_folder_with_an_odd_name(tmp_path):
    model, file = parser.parse_model(TEXT), tmp_path / "mes modèles 名" / "a b.onnx"
    weight = model.graph.initializer[0]
    weight.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weight), "w"))
    file.parent.mkdir()
    onnx.save(
        model, file, save_as_external_data=True, all_tensors_to_one_file=False, size_threshold=0
    )
    assert (file.parent / "w").exists()
    assert_same(result(file), Y)
    assert (onnxforge.convert(file, file.parent / "résultat 1") / "model.py").exists()


def test_old_and_stale_declarations_change_nothing():
    model = parser.parse_model(TEXT)
    model.ir_version = 3
    model.graph.input.append(helper.make_tensor_value_info("w", onnx.TensorProto.FLOAT, [2]))
    model.graph.value_info.append(helper.make_tensor_value_info("t", onnx.TensorProto.INT8, [9, 9]))
    model.graph.output[0].type.tensor_type.shape.dim[0].dim_value = 77
    model.opset_import.add(domain="never.used", version=99)
    assert_gives(model, [X], Y)


def test_hundreds_of_weights_load_into_their_places():
    model, x = chain(1000), np.ones((2, 8), np.float32)
    module = onnxforge.load(model)
    assert len(module.state_dict()) > 250 and all(p.requires_grad for p in module.parameters())
    assert_same([module(torch.from_numpy(x)).detach().numpy()], run_reference(model, x), 1e-3, 1e-4)
