"""Small language models, in the layouts of optimum's exporter and of onnxruntime's builder."""

import functools
import io
import itertools
import json
import warnings

import numpy as np
import onnx
import torch
from torch import nn

from harness import floats
from onnxforge import Builder

WORDS = ["<end>", "<start>", *(a + b for a in "bdfgk" for b in "aeiouy")]
LAYERS, WIDTH, POSITIONS = 3, 32, 24
PARTS = [f"{layer}.{part}" for layer in range(LAYERS) for part in ("key", "value")]


class Layer(nn.Module):
    def __init__(self):
        super().__init__()
        self.qkv, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)

    def forward(self, x, mask, past_key, past_value):
        batch, length, _ = x.shape
        parts = self.qkv(x).chunk(3, -1)
        query, key, value = (part.view(batch, length, 2, 16).transpose(1, 2) for part in parts)
        key, value = torch.cat([past_key, key], 2), torch.cat([past_value, value], 2)
        weights = (query @ key.transpose(2, 3) + mask).softmax(-1)
        return x + 4 * self.out((weights @ value).transpose(1, 2).flatten(2)), key, value


class Decoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.positions = nn.Embedding(len(WORDS), WIDTH), nn.Embedding(POSITIONS, WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.head = nn.Linear(WIDTH, len(WORDS))

    def forward(self, input_ids, attention_mask, position_ids, *past):
        x = self.embed(input_ids) + self.positions(position_ids)
        start = past[0].shape[2]
        keys = torch.arange(start + input_ids.shape[1])
        visible = (keys <= keys[start:, None]) & (attention_mask[:, None, None] > 0)
        mask, present = torch.where(visible, 0.0, -1e9), []
        for number, layer in enumerate(self.layers):
            x, *kept = layer(x, mask, *past[2 * number : 2 * number + 2])
            present += kept
        return self.head(x), *present

    def greedy(self, prompt, count):
        """Without a cache, and with no padding."""
        ids = list(prompt)
        for _ in range(count):
            tokens, empty = torch.tensor([ids]), [torch.zeros(1, 2, 0, 16)] * len(PARTS)
            logits = self(tokens, torch.ones_like(tokens), torch.arange(len(ids))[None], *empty)[0]
            ids.append(int(logits[0, -1].argmax()))
        return ids


def _exported(module, inputs, names, outputs, axes):
    with warnings.catch_warnings(action="ignore"):
        options = {"input_names": names, "output_names": outputs, "dynamic_axes": axes}
        torch.onnx.export(module, inputs, file := io.BytesIO(), dynamo=False, **options)
    return onnx.load_from_string(file.getvalue())


@functools.cache
def traced():
    """A decoder, and its file as optimum would name things."""
    torch.manual_seed(0)
    original = Decoder().eval()
    ids, past = torch.ones(2, 3, dtype=torch.long), [torch.rand(2, 2, 4, 16)] * len(PARTS)
    pasts = [f"past_key_values.{part}" for part in PARTS]
    axes = {name: {0: "batch", 2: "past"} for name in pasts}
    axes |= {name: {0: "batch", 1: "length"} for name in ("input_ids", "position_ids")}
    axes["attention_mask"] = {0: "batch", 1: "total"}
    names = ["input_ids", "attention_mask", "position_ids", *pasts]
    inputs = (ids, torch.ones(2, 7, dtype=torch.long), ids + 1, *(x.clone() for x in past))
    outputs = ["logits", *(f"present.{part}" for part in PARTS)]
    return original, _exported(original, inputs, names, outputs, axes)


def built(quantized):
    """GroupQueryAttention, fused norms, and an embedding that is tied to the head."""
    op, seeds, extra = Builder(21), itertools.count(), {"_domain": "com.microsoft"}

    def node(op_type, name, *inputs, outputs=("output_0",), **attributes):
        names = [
            o if not o or o.startswith(("present", "logits")) else f"{name}/{o}" for o in outputs
        ]
        return op.op(op_type, *inputs, _name=f"{name}/{op_type}", _outputs=names, **attributes)

    def weight(key, rows, columns):
        if not quantized:
            return [
                op.initializer(floats(columns, rows, seed=next(seeds)) / 4, f"{key}.MatMul.weight")
            ]
        random = np.random.default_rng(next(seeds))
        codes = random.integers(0, 256, (rows, columns // 16, 8), np.uint8)
        scales = random.uniform(0.02, 0.06, (rows, columns // 16)).astype(np.float32)
        return [
            op.initializer(codes, f"{key}.MatMul.weight_Q4"),
            op.initializer(scales, f"{key}.MatMul.weight_scales"),
        ]

    def linear(key, x, rows, tensors=None, **naming):
        name = "/" + key.replace(".", "/").replace("layers/", "layers.")
        tensors = tensors or weight(key, rows, WIDTH)
        if not quantized:
            return node("MatMul", name, x, *tensors, **naming)
        sizes = {"K": WIDTH, "N": rows, "bits": 4, "block_size": 16}
        return node("MatMulNBits", name, x, *tensors, **sizes, **naming, **extra)

    def norm(key, x, skip):
        name = "/model/" + key.replace(".i", "/i").replace(".f", "/f")
        gain = op.initializer(1 + floats(WIDTH, seed=next(seeds)) / 8, f"model.{key}.weight")
        if skip is None:
            return node("SimplifiedLayerNormalization", name, x, gain), x
        outputs = ("output_0", "mean", "scale", "output_3")
        results = node(
            "SkipSimplifiedLayerNormalization", name, x, skip, gain, outputs=outputs, **extra
        )
        return results[0], results[3]

    ids = op.input("input_ids", "int64", ["batch", "length"])
    mask = op.input("attention_mask", "int64", ["batch", "total"])
    past = {
        p: op.input(f"past_key_values.{p}", "float", ["batch", 1, "past", "depth"]) for p in PARTS
    }
    lengths = op.ReduceSum(mask, np.array([1]), keepdims=0)
    last = op.Cast(op.Sub(lengths, np.array([1])), to=6)
    total = op.Cast(op.Gather(op.Shape(mask), np.array(1)), to=6)
    angles = np.outer(np.arange(POSITIONS), 0.5 ** np.arange(8)).astype(np.float32)
    tables = (
        op.initializer(np.cos(angles), "cos_cache"),
        op.initializer(np.sin(angles), "sin_cache"),
    )
    head, name = weight("lm_head", len(WORDS), WIDTH), "/model/embed_tokens"
    if quantized:
        rows = node("Reshape", name, head[0], np.array([len(WORDS), WIDTH // 2]), outputs=["rows"])
        x = node("GatherBlockQuantized", name, rows, ids, head[1], block_size=16, **extra)
    else:
        x = node("Gather", name, node("Transpose", name, head[0], outputs=["rows"]), ids)
    skip, present = None, []
    for n in range(LAYERS):
        y, x = norm(f"layers.{n}.input_layernorm", x, skip)
        y = linear(f"model.layers.{n}.attn.qkv_proj", y, 2 * WIDTH)
        y, *kept = node(
            "GroupQueryAttention", f"/model/layers.{n}/attn", y, None, None, past[f"{n}.key"],
            past[f"{n}.value"], last, total, *tables, num_heads=2, kv_num_heads=1, do_rotary=1,
            outputs=("output_0", f"present.{n}.key", f"present.{n}.value"), **extra,
        )  # fmt: skip
        skip, present = linear(f"model.layers.{n}.attn.o_proj", y, WIDTH), present + kept
    y, _ = norm(f"layers.{LAYERS}.final_norm_layernorm", x, skip)
    logits = linear("lm_head", y, len(WORDS), head, outputs=["logits"])
    model = op.finish(
        *(op.declare(each, "float", None) for each in (logits, *present)), check=False
    )
    model.producer_name = "onnxruntime-genai"
    return model


TABLE = floats(len(WORDS), 128, seed=9)


def encoder(width=128):
    op = Builder(17)
    ids = op.input("input_ids", "int64", ["batch", "source"])
    x = op.Gather(op.initializer(TABLE[:, :width], "shared.weight"), ids)
    return op.finish(op.Tanh(x, _outputs=["last_hidden_state"]))


def merged():
    """One If on `use_cache_branch`, whose cached branch gives empty keys of the encoder."""
    op = Builder(17)
    ids = op.input("input_ids", "int64", ["batch", "length"])
    states = op.input("encoder_hidden_states", "float", ["batch", "source", 128])
    parts = [f"{n}.{side}.key" for n in range(2) for side in ("decoder", "encoder")]
    past = {p: op.input(f"past_key_values.{p}", "float", ["batch", 1, p[2:5], 128]) for p in parts}
    flag = op.input("use_cache_branch", "bool", [1])
    table = op.initializer(TABLE, "shared.weight")
    weights = {
        p: op.initializer(floats(128, 128, seed=n) / 8, f"layers.{p}.weight")
        for n, p in enumerate(parts)
    }
    head = op.initializer(floats(128, len(WORDS), seed=8), "head.weight")

    def branch(is_cached):
        body, present = op.subgraph(), []
        x = body.Unsqueeze(body.Gather(table, ids), np.array([1]))
        for part in parts:
            if "decoder" in part:
                keys = body.MatMul(x, weights[part])
                kept = keys = body.Concat(past[part], keys, axis=2) if is_cached else keys
            elif is_cached:
                keys, kept = past[part], body.Constant(value=np.zeros((0, 1, 1, 128), np.float32))
            else:
                kept = keys = body.MatMul(body.Unsqueeze(states, np.array([1])), weights[part])
            x = body.Tanh(body.Add(x, body.ReduceMean(keys, axes=[2])))
            present.append(kept)
        results = [body.MatMul(body.Squeeze(x, np.array([1])), head), *present]
        return body.graph(*(body.declare(each, "float", None) for each in results))

    names = ["logits", *(f"present.{part}" for part in parts)]
    return op.finish(
        *op.If(flag, then_branch=branch(True), else_branch=branch(False), _outputs=names)
    )


def write_whole_model(folder, stated=(), **files):
    """The files, with a tokenizer of whole words and the settings."""
    from tokenizers import Tokenizer, models, pre_tokenizers

    folder.mkdir(parents=True, exist_ok=True)
    for name, model in files.items():
        onnx.save(model, folder / f"{name}.onnx")
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(WORDS)}, "<end>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    settings = {
        "max_position_embeddings": POSITIONS,
        "decoder_start_token_id": 1,
        "pad_token_id": 0,
    }
    (folder / "config.json").write_text(json.dumps(settings | dict(stated)))
    return folder
