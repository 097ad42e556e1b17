"""Small models with random weights, and their exports through both exporters.

    python -m scripts.models.architectures [--cache DIR] [NAME...]

Beside each `NAME-EXPORTER.onnx` lie `NAME.json`, with the original's keys and class names, and
`NAME.npz`, with inputs of another size than the example's. This needs the `export` extra.
"""

from __future__ import annotations

import argparse
import json
import os
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

CACHE = Path(__file__).resolve().parents[2] / ".cache" / "architectures"
EXPORTERS = ("dynamo", "legacy")
WORDS = 300
EXAMPLE_SIZES = {"batch": 2, "length": 12, "target_length": 7, "samples": 800}
SECOND_SIZES = {"batch": 3, "length": 17, "target_length": 5, "samples": 1100}

Inputs = Mapping[str, tuple[int | str, ...]]
"""The shape of each input. A name stands for a dynamic size."""


@dataclass(frozen=True)
class Architecture:
    model_class: str
    config: Mapping[str, Any]
    inputs: Inputs
    outputs: tuple[str, ...] = ("logits",)
    noise: float = 0.02
    """Added to every weight, since exporters merge equal tensors."""


TEXT: Inputs = {"input_ids": ("batch", "length"), "attention_mask": ("batch", "length")}
TRANSLATION: Inputs = {**TEXT, "decoder_input_ids": ("batch", "target_length")}
IMAGE: Inputs = {"pixel_values": ("batch", 3, 64, 64)}
HIDDEN = ("last_hidden_state",)
PLAIN_ATTENTION = {"attn_implementation": "eager"}
"""For models whose fused attention torch's default exporter cannot decompose."""

BLOCKS = {
    "hidden_size": 48,
    "intermediate_size": 80,
    "num_hidden_layers": 4,
    "num_attention_heads": 4,
}
ENCODER = {**BLOCKS, "vocab_size": WORDS, "max_position_embeddings": 64}
DECODER = {**ENCODER, "use_cache": False}
GROUPED = {**DECODER, "num_key_value_heads": 2, "head_dim": 12}
PATCHES = {**BLOCKS, "image_size": 64, "patch_size": 16, "num_labels": 10}
STAGES = {"hidden_sizes": [16, 24, 40, 64], "depths": [2, 2, 2, 2], "num_labels": 10}

FIRST_SET = {
    "llama": Architecture("LlamaForCausalLM", GROUPED, TEXT),
    "qwen3": Architecture("Qwen3ForCausalLM", {**GROUPED, "tie_word_embeddings": True}, TEXT),
    "gpt2": Architecture(
        "GPT2LMHeadModel",
        {"n_embd": 48, "n_layer": 4, "n_head": 4, "n_positions": 64, "vocab_size": WORDS}
        | {"use_cache": False},
        TEXT,
    ),
    "bert": Architecture("BertForSequenceClassification", {**ENCODER, "num_labels": 5}, TEXT),
    "deberta_v2": Architecture(
        "DebertaV2Model",
        ENCODER
        | {"relative_attention": True, "position_buckets": 16, "pos_att_type": ["p2c", "c2p"]}
        | {"norm_rel_ebd": "layer_norm", "share_att_key": True, "position_biased_input": False},
        TEXT,
        HIDDEN,
    ),
    "t5": Architecture(
        "T5ForConditionalGeneration",
        {"d_model": 48, "d_kv": 12, "d_ff": 80, "num_layers": 4, "num_heads": 4}
        | {"vocab_size": WORDS, "use_cache": False, **PLAIN_ATTENTION},
        TRANSLATION,
    ),
    "vit": Architecture("ViTForImageClassification", PATCHES, IMAGE),
    "swin": Architecture(
        "SwinForImageClassification",
        {"image_size": 64, "embed_dim": 24, "depths": [2, 2], "num_heads": [2, 4]}
        | {"window_size": 4, "num_labels": 10, **PLAIN_ATTENTION},
        IMAGE,
    ),
    "convnext": Architecture("ConvNextForImageClassification", STAGES, IMAGE),
    "mobilenet_v2": Architecture(
        "MobileNetV2ForImageClassification",
        {"image_size": 64, "depth_multiplier": 0.25, "num_labels": 10, "initializer_range": 0.2},
        IMAGE,
    ),
    "segformer": Architecture(
        "SegformerForSemanticSegmentation",
        STAGES | {"num_attention_heads": [1, 2, 4, 8], "decoder_hidden_size": 32},
        IMAGE,
    ),
    "wav2vec2": Architecture(
        "Wav2Vec2ForCTC",
        BLOCKS
        | {"conv_dim": [16, 16, 16], "conv_stride": [5, 2, 2], "conv_kernel": [10, 3, 3]}
        | {"num_conv_pos_embeddings": 16, "num_conv_pos_embedding_groups": 4},
        {"input_values": ("batch", "samples")},
    ),
}

SEQUENCE_TO_SEQUENCE = {
    "d_model": 48,
    "use_cache": False,
    **{f"{side}_layers": 4 for side in ("encoder", "decoder")},
    **{f"{side}_attention_heads": 4 for side in ("encoder", "decoder")},
    **{f"{side}_ffn_dim": 80 for side in ("encoder", "decoder")},
}

SECOND_SET = {
    "mistral": Architecture("MistralForCausalLM", {**GROUPED, "sliding_window": 8}, TEXT),
    "gemma2": Architecture("Gemma2ForCausalLM", {**GROUPED, "sliding_window": 8}, TEXT),
    "phi": Architecture("PhiForCausalLM", DECODER, TEXT),
    "gpt_neox": Architecture("GPTNeoXForCausalLM", {**DECODER, "hidden_size": 64}, TEXT),
    "bloom": Architecture(
        "BloomForCausalLM",
        {"hidden_size": 48, "n_layer": 4, "n_head": 4, "vocab_size": WORDS, "use_cache": False},
        TEXT,
    ),
    "opt": Architecture("OPTForCausalLM", {**DECODER, "ffn_dim": 80}, TEXT),
    "bart": Architecture(
        "BartForConditionalGeneration",
        SEQUENCE_TO_SEQUENCE | {"vocab_size": WORDS, "max_position_embeddings": 64},
        TRANSLATION,
    ),
    "roberta": Architecture("RobertaForMaskedLM", ENCODER, TEXT),
    "distilbert": Architecture(
        "DistilBertForSequenceClassification",
        {"dim": 48, "hidden_dim": 80, "n_layers": 4, "n_heads": 4, "vocab_size": WORDS},
        TEXT,
    ),
    "albert": Architecture("AlbertModel", {**ENCODER, "embedding_size": 16}, TEXT, HIDDEN),
    "clip": Architecture(
        "CLIPModel",
        {"text_config": {**ENCODER, "eos_token_id": 2}, "vision_config": PATCHES}
        | {"projection_dim": 32},
        {**TEXT, **IMAGE},
        ("logits_per_image", "text_embeds", "image_embeds"),
    ),
    "dinov2": Architecture("Dinov2ForImageClassification", PATCHES, IMAGE),
    "efficientnet": Architecture(
        "EfficientNetForImageClassification",
        {"image_size": 64, "width_coefficient": 0.25, "depth_coefficient": 0.5, "hidden_dim": 320}
        | {"num_labels": 10, "initializer_range": 0.2},
        IMAGE,
    ),
    "resnet": Architecture("ResNetForImageClassification", STAGES | {"embedding_size": 8}, IMAGE),
    "whisper_encoder": Architecture(
        "models.whisper.modeling_whisper.WhisperEncoder",
        SEQUENCE_TO_SEQUENCE | {"num_mel_bins": 20, "max_source_positions": 30},
        {"input_features": ("batch", 20, 60)},
        HIDDEN,
    ),
    "yolos": Architecture(
        "YolosForObjectDetection",
        PATCHES | {"image_size": [64, 96], "num_detection_tokens": 6},
        IMAGE,
        ("logits", "pred_boxes"),
    ),
    "detector": Architecture(
        "Detector", {"size": 64}, {"images": ("batch", 3, 64, 64)}, ("detections",)
    ),
}

THIRD_SET = {
    "olmo": Architecture("OlmoForCausalLM", DECODER, TEXT),
    "gptj": Architecture(
        "GPTJForCausalLM",
        {"n_embd": 48, "n_layer": 4, "n_head": 4, "n_positions": 64, "rotary_dim": 8}
        | {"vocab_size": WORDS, "use_cache": False},
        TEXT,
    ),
    "mpnet": Architecture("MPNetModel", ENCODER, TEXT, HIDDEN),
    "poolformer": Architecture("PoolFormerForImageClassification", STAGES, IMAGE),
    "convnext_v2": Architecture("ConvNextV2ForImageClassification", STAGES, IMAGE),
    "siglip_vision": Architecture("SiglipVisionModel", PATCHES, IMAGE, ("pooler_output",)),
    "recognizer": Architecture("Recognizer", {"width": 32}, {"input_values": ("batch", 800)}),
}

FOURTH_SET = {
    "starcoder2": Architecture("Starcoder2ForCausalLM", GROUPED, TEXT),
    "xglm": Architecture(
        "XGLMForCausalLM",
        {"d_model": 48, "ffn_dim": 80, "num_layers": 4, "attention_heads": 4}
        | {"vocab_size": WORDS, "max_position_embeddings": 64, "use_cache": False},
        TEXT,
    ),
    "squeezebert": Architecture(
        "SqueezeBertModel", {**ENCODER, "embedding_size": 48}, TEXT, HIDDEN
    ),
    "deit": Architecture("DeiTForImageClassification", PATCHES, IMAGE),
    "regnet": Architecture(
        "RegNetForImageClassification", STAGES | {"embedding_size": 8, "groups_width": 8}, IMAGE
    ),
    "ast": Architecture(
        "ASTForAudioClassification",
        BLOCKS | {"num_mel_bins": 36, "max_length": 46},
        {"input_values": ("batch", 46, 36)},
    ),
}

FIFTH_SET = {
    "phi3": Architecture("Phi3ForCausalLM", {**GROUPED, "pad_token_id": 0}, TEXT),
    "gemma3": Architecture(
        "Gemma3ForCausalLM",
        GROUPED | {"sliding_window": 8, "layer_types": ["sliding_attention", "full_attention"] * 2},
        TEXT,
    ),
    "falcon": Architecture(
        "FalconForCausalLM",
        {"hidden_size": 48, "num_hidden_layers": 4, "num_attention_heads": 4}
        | {"vocab_size": WORDS, "use_cache": False},
        TEXT,
    ),
    "gpt_neo": Architecture(
        "GPTNeoForCausalLM",
        {"hidden_size": 48, "num_layers": 4, "num_heads": 4, "window_size": 8}
        | {"attention_types": [[["global", "local"], 2]], "max_position_embeddings": 64}
        | {"vocab_size": WORDS, "use_cache": False},
        TEXT,
    ),
    "modernbert": Architecture(
        "ModernBertForMaskedLM", {**ENCODER, "pad_token_id": 0, "local_attention": 8}, TEXT
    ),
    "electra": Architecture("ElectraForPreTraining", {**ENCODER, "embedding_size": 16}, TEXT),
    "beit": Architecture(
        "BeitForImageClassification",
        PATCHES | {"use_relative_position_bias": True, **PLAIN_ATTENTION},
        IMAGE,
    ),
    "mobilevit": Architecture(
        "MobileViTForImageClassification",
        {"image_size": 64, "hidden_sizes": [24, 32, 48], "num_labels": 10}
        | {"neck_hidden_sizes": [8, 8, 16, 24, 32, 40, 64], "initializer_range": 0.1},
        IMAGE,
    ),
    "levit": Architecture(
        "LevitForImageClassification",
        {"image_size": 64, "hidden_sizes": [32, 48, 64], "num_attention_heads": [2, 3, 4]}
        | {"depths": [2, 2, 2], "key_dim": [8, 8, 8], "num_labels": 10},
        IMAGE,
    ),
    "hubert": replace(FIRST_SET["wav2vec2"], model_class="HubertForCTC"),
}

NOISY = FIRST_SET | SECOND_SET | THIRD_SET | FOURTH_SET | FIFTH_SET
PLAIN_SET = {
    f"{name}_plain": replace(NOISY[name], noise=0.0)
    for name in ("bert", "qwen3", "gemma2", "vit", "dinov2", "swin", "convnext", "wav2vec2")
    + ("mobilenet_v2", "poolformer", "convnext_v2", "recognizer")
}
SETS = {
    "first": FIRST_SET,
    "second": SECOND_SET,
    "third": THIRD_SET,
    "fourth": FOURTH_SET,
    "fifth": FIFTH_SET,
    "plain": PLAIN_SET,
}
ARCHITECTURES = NOISY | PLAIN_SET


def make_inputs(inputs: Inputs, sizes: Mapping[str, int]) -> dict[str, Any]:
    generator = np.random.default_rng(0)
    arrays: dict[str, Any] = {}
    for name, declared in inputs.items():
        shape = [sizes[size] if isinstance(size, str) else size for size in declared]
        if name.endswith("ids"):
            arrays[name] = generator.integers(3, WORDS, shape)
        elif name.endswith("mask"):
            lengths = shape[1] - 2 * np.arange(shape[0])
            arrays[name] = (np.arange(shape[1]) < lengths[:, None]).astype(np.int64)
        else:
            arrays[name] = generator.standard_normal(shape, dtype=np.float32)
    return arrays


def build(architecture: Architecture) -> Any:
    """The model in eval mode. It takes its inputs in order, and returns a tuple."""
    import pydoc

    import torch

    from scripts.models.small_detector import Detector
    from scripts.models.small_recognizer import Recognizer

    torch.manual_seed(0)
    model: Any
    ours: dict[str, Any] = {"Detector": Detector, "Recognizer": Recognizer}
    if own := ours.get(architecture.model_class):
        model = own(**architecture.config).eval()
    else:
        model_class: Any = pydoc.locate(f"transformers.{architecture.model_class}")
        model = model_class(model_class.config_class(**architecture.config)).eval()
    statistics = [buffer for key, buffer in model.named_buffers() if ".running_" in key]
    for tensor in [*model.parameters(), *statistics]:
        tensor.data += architecture.noise * torch.randn_like(tensor)
    by_keyword = model.forward

    def forward(*inputs: Any) -> tuple[Any, ...]:
        result = by_keyword(**dict(zip(architecture.inputs, inputs, strict=True)))
        return tuple(result[name] for name in architecture.outputs)

    model.forward = forward  # A wrapping module would put its own name in front of every key.
    return model


def export(model: Any, architecture: Architecture, exporter: str, target: Path) -> None:
    import torch

    arrays = make_inputs(architecture.inputs, EXAMPLE_SIZES)
    example = tuple(torch.from_numpy(array) for array in arrays.values())
    axes = {
        name: {axis: size for axis, size in enumerate(shape) if isinstance(size, str)}
        for name, shape in architecture.inputs.items()
    }
    options: dict[str, Any] = {"input_names": list(axes), "output_names": [*architecture.outputs]}
    if exporter == "dynamo":
        options |= {"dynamic_shapes": (tuple(axes.values()),), "external_data": False}
    else:
        options |= {"dynamic_axes": axes, "dynamo": False, "opset_version": 17}
    partial_file = target.with_suffix(f".{os.getpid()}.partial")
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(model, example, partial_file, verbose=False, **options)
    partial_file.rename(target)


def describe(model: Any) -> dict[str, list[str]]:
    return {
        "keys": list(model.state_dict()),
        "classes": sorted({type(module).__name__ for module in model.modules()}),
    }


def fetch(name: str, exporter: str, cache: Path) -> Path:
    """The path of an export, which is made first unless it is cached."""
    target = cache / f"{name}-{exporter}.onnx"
    if not target.exists():
        cache.mkdir(parents=True, exist_ok=True)
        architecture = ARCHITECTURES[name]
        model = build(architecture)
        (cache / f"{name}.json").write_text(json.dumps(describe(model), indent=1))
        np.savez(cache / f"{name}.npz", **make_inputs(architecture.inputs, SECOND_SIZES))
        export(model, architecture, exporter, target)
    return target


def chosen_exports(names: Sequence[str]) -> list[tuple[str, str]]:
    """Each name is an architecture, one export (`t5-legacy`), or a set such as `first`."""
    exports = []
    for text in names or ["first"]:
        name, _, exporter = text.partition("-")
        if name not in {*SETS, *ARCHITECTURES} or exporter not in ("", *EXPORTERS):
            raise SystemExit(f"unknown name {text!r}; choose from {', '.join(ARCHITECTURES)}")
        for member in SETS.get(name, [name]):
            exports += [(member, each) for each in EXPORTERS if exporter in ("", each)]
    return exports


def argument_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=chosen_exports.__doc__)
    parser.add_argument("--cache", type=Path, default=CACHE, metavar="DIR")
    return parser


if __name__ == "__main__":
    arguments = argument_parser(__doc__).parse_args()
    for name, exporter in chosen_exports(arguments.names):
        print(fetch(name, exporter, arguments.cache), flush=True)
