"""Whether the files of a whole model belong together."""

from __future__ import annotations

from onnxforge.assembling.settings import unknown_inputs, vocabulary_of
from onnxforge.conversion import Conversion
from onnxforge.core.errors import ModelError, listing
from onnxforge.frontend.repository import WholeModel


def check_pair(encoder: Conversion, decoder: Conversion, whole: WholeModel) -> None:
    apart = f"{whole.encoder} and {whole.decoder} do not belong together"
    wanted = next((v for v in decoder.graph.inputs if v.name == "encoder_hidden_states"), None)
    if wanted is None and _fills_cache(encoder, decoder):
        wanted = next(v for v in decoder.graph.inputs if v.name.endswith(".encoder.key"))
    if wanted is None:
        raise ModelError(f"{apart}: the decoder has no input encoder_hidden_states")
    given = encoder.graph.outputs[0]
    widths = [(value.dims or [None])[-1] for value in (given, wanted)]
    if all(isinstance(width, int) for width in widths) and widths[0] != widths[1]:
        raise ModelError(
            f"{apart}: one gives {widths[0]} features, and the other takes {widths[1]}"
        )
    if given.dtype is not wanted.dtype:
        raise ModelError(f"{apart}: one gives {given.type}, and the other takes {wanted.type}")
    sources = [value.name for value in encoder.graph.inputs if value.name != "attention_mask"]
    unknown = sources[1:] + unknown_inputs(decoder, whole)
    if unknown or "logits" not in decoder.output_names:
        fault = (
            f"nothing says what to pass as {listing(unknown)}" if unknown else "it has no logits"
        )
        raise ModelError(f"{whole.address} cannot be joined: {fault}; convert each file by itself")


def _fills_cache(encoder: Conversion, decoder: Conversion) -> bool:
    """Whether the encoder gives the keys and values that the decoder attends to, layer by layer."""
    kept = [each for each in decoder.cache if not each.grows]
    names = [each.input.format(n) for n in range(kept[0].layers if kept else 0) for each in kept]
    given = [name.replace("present", "past_key_values") for name in encoder.output_names]
    return [name.rpartition(".")[2] for name in names[:2]] == ["key", "value"] and names == given


def check_alone(decoder: Conversion, whole: WholeModel) -> None:
    is_attending = any(value.name == "encoder_hidden_states" for value in decoder.graph.inputs)
    if is_attending and "logits" in decoder.output_names:
        raise ModelError(f"{whole.decoder} needs an encoder, and {whole.address} has none")


def check_tokenizer(decoder: Conversion, whole: WholeModel) -> None:
    """Special tokens may lie beyond the model's table, but no ordinary ones."""
    tokens = (whole.settings("tokenizer.json").get("model") or {}).get("vocab") or ()
    vocabulary = vocabulary_of(decoder)
    # A translator may have a vocabulary for each language.
    if vocabulary is not None and len(tokens) > vocabulary and not whole.encoder:
        raise ModelError(
            f"tokenizer.json and {whole.decoder} do not belong together: "
            f"one has {len(tokens)} tokens, and the other {vocabulary}"
        )
    stated = whole.settings("config.json").get("vocab_size")
    if vocabulary is not None and isinstance(stated, int) and stated > vocabulary:
        raise ModelError(
            f"config.json and {whole.decoder} do not belong together: "
            f"one has a vocabulary of {stated}, and the other of {vocabulary}"
        )
