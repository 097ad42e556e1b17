"""Fine-tuning a quantized decoder."""

import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import onnx
import pytest
import torch
import torch.nn.functional as F
from onnxruntime import quantization
from peft import LoraConfig, get_peft_model

import onnxforge
from decoders import built
from harness import floats
from onnxforge.emit.importing import import_folder
from snapshot_models import quantized

IDS = torch.tensor([[3, 9, 4, 7, 12, 5]])


def loss_of(model):
    logits = model.decode(IDS, torch.ones_like(IDS), model.new_cache())
    return F.cross_entropy(logits[0, :-1], IDS[0, 1:])


def trained_with_lora(model):
    torch.manual_seed(0)
    adapted = get_peft_model(model, LoraConfig(r=4, target_modules=["qkv_proj", "o_proj"]))
    optimizer = torch.optim.Adam([p for p in adapted.parameters() if p.requires_grad], 0.01)
    before = loss_of(adapted).item()
    for _ in range(20):
        optimizer.zero_grad()
        loss_of(adapted).backward()
        optimizer.step()
    assert loss_of(adapted).item() < before / 2
    return adapted


def test_lora_trains_on_packed_layers():
    adapted = trained_with_lora(onnxforge.load(built(True)))
    assert (
        adapted.base_model.model.model.layers[0].attn.o_proj.base_layer.weight.dtype == torch.uint8
    )


def test_backward_keeps_no_unpacked_weight_and_agrees_with_the_float_model():
    packed, plain = onnxforge.load(built(True)), onnxforge.load(built(True), dequantize=True)
    kept = []
    with torch.autograd.graph.saved_tensors_hooks(lambda x: kept.append(x) or x, lambda x: x):
        loss = loss_of(packed)
    assert not any(x.is_floating_point() and x.shape[-2:] in ((64, 32), (32, 64)) for x in kept)
    loss.backward()
    loss_of(plain).backward()
    for key, parameter in packed.named_parameters():
        torch.testing.assert_close(
            parameter.grad, plain.get_parameter(key).grad, rtol=1e-3, atol=1e-5
        )


def test_dequantized_layers_are_plain_and_stay_tied():
    model = onnxforge.load(built(True), dequantize=True)
    assert (
        type(model.lm_head) is torch.nn.Linear
        and type(model.model.embed_tokens) is torch.nn.Embedding
    )
    assert model.lm_head.weight is model.model.embed_tokens.weight


def test_a_merged_model_goes_back_into_its_file(command, tmp_path):
    onnx.save(built(False), "m.onnx")
    package = import_folder(onnxforge.convert("m.onnx", tmp_path / "out"))
    merged = trained_with_lora(package.load()).merge_and_unload()
    package.save(merged, "tuned.safetensors")
    status, text = command("export out -o tuned.onnx --into m.onnx --weights tuned.safetensors")
    assert status == 0, text
    torch.testing.assert_close(loss_of(onnxforge.load("tuned.onnx")), loss_of(merged))


def test_lora_below_a_dynamically_quantized_layer_gets_its_gradient():
    packed, plain = (onnxforge.load(quantized(), dequantize=flag).train() for flag in (False, True))
    x = torch.randn(5, int(quantized().graph.input[0].type.tensor_type.shape.dim[-1].dim_value))
    gradients = [torch.autograd.grad(m(x.requires_grad_()).sum(), x)[0] for m in (packed, plain)]
    assert F.cosine_similarity(*(g.flatten() for g in gradients), dim=0) > 0.99
    names = [name for name, part in packed.named_modules() if isinstance(part, torch.nn.Linear)]
    adapted = get_peft_model(packed, LoraConfig(r=2, target_modules=names))
    adapted(x.detach()).square().sum().backward()
    ups = [p for name, p in adapted.named_parameters() if "lora_B" in name]
    assert len(ups) == 2 and all(p.grad.abs().sum() > 0 for p in ups)


def test_two_processes_each_read_their_half_of_a_decoder(tmp_path):
    folder = onnxforge.convert(built(False), tmp_path / "converted")
    worker = Path(__file__).parents[1] / "sharding_worker.py"
    processes = [subprocess.Popen([sys.executable, worker, folder, str(rank)]) for rank in (0, 1)]
    assert [process.wait(300) for process in processes] == [0, 0]


def statically_quantized(folder):
    """Two layers, with the pairs of nodes that onnxruntime's quantizer puts around each."""

    class OneBatch(quantization.CalibrationDataReader):
        batches = iter([{"x": floats(64, 16)}])

        def get_next(self):
            return next(self.batches, None)

    op = onnxforge.Builder(21)
    first, second = (
        op.initializer(floats(rows, columns, seed=rows) / 4, f"{name}.weight")
        for name, rows, columns in [("up", 16, 24), ("down", 8, 24)]
    )
    x = op.Tanh(op.MatMul(op.input("x", "float", ["n", 16]), first))
    y = op.Gemm(x, second, op.initializer(floats(8), "down.bias"), transB=1)
    onnx.save(op.finish(y), folder / "float.onnx")
    quantization.quantize_static(
        folder / "float.onnx", folder / "q.onnx", OneBatch(), per_channel=True
    )
    return folder / "q.onnx"


def weights_in_blocks(folder):
    op = onnxforge.Builder(21)
    x = op.input("x", "float", ["n", 16])
    for rows, columns in [(16, 24), (24, 8)]:
        codes = (floats(rows, columns, seed=rows) * 3).clip(-8, 7).astype(ml_dtypes.int4)
        scales = np.full((-(-rows // 16), columns), 0.1, np.float32)
        x = op.MatMul(x, op.DequantizeLinear(codes, scales, axis=0, block_size=16))
    return op.finish(x)


def codebooks(folder):
    op = onnxforge.Builder(21)
    x = op.input("x", "float", ["n", 16])
    for rows, columns in [(16, 24), (24, 8)]:
        codes = np.random.default_rng(rows).integers(0, 256, rows * columns // 2, np.uint8)
        scales = np.full(rows * columns // 16, 0.4, np.float32)
        sizes = {"K": rows, "N": columns, "block_size": 16, "quant_type": 1}
        x = op.MatMulBnb4(x, codes, scales, **sizes, _domain="com.microsoft")
    return op.finish(op.declare(x, "float", ["n", 8]))


@pytest.mark.parametrize("make", [statically_quantized, weights_in_blocks, codebooks])
def test_other_quantized_layers_stay_codes_and_take_lora(tmp_path, make):
    file, x = make(tmp_path), torch.from_numpy(floats(5, 16, seed=3))
    packed, plain = (onnxforge.load(file, dequantize=flag).train() for flag in (False, True))
    layers = {k: part for k, part in packed.named_modules() if isinstance(part, torch.nn.Linear)}
    assert [layer.weight.is_floating_point() for layer in layers.values()] == [False, False]
    kept = []
    with torch.autograd.graph.saved_tensors_hooks(lambda x: kept.append(x) or x, lambda x: x):
        y = packed(x.requires_grad_())
    assert not any(each.is_floating_point() and each.numel() >= 8 * 24 for each in kept)
    if make is not statically_quantized:  # Its gradient is taken at the rounded activations.
        torch.testing.assert_close(*(torch.autograd.grad(z.sum(), x) for z in (y, plain(x))))
    packed.unused = torch.nn.Parameter(torch.zeros(1))  # peft needs one, to find the device.
    adapted = get_peft_model(packed, LoraConfig(r=2, target_modules=list(layers)))
    adapted(x.detach()).square().sum().backward()
    ups = [p for name, p in adapted.named_parameters() if "lora_B" in name]
    assert len(ups) == 2 and all(p.grad.abs().sum() > 0 for p in ups)
