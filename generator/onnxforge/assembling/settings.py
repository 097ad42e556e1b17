"""`generation.json`: what `generate` needs to know, from the files that came with the model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from onnxforge.assembling.carried import PAST, carried_tensors
from onnxforge.conversion import Conversion
from onnxforge.core.errors import ModelError
from onnxforge.core.graph import Value
from onnxforge.frontend.repository import WholeModel

Settings = dict[str, Any]

_MADE_BY_GENERATE = {
    "input_ids", "attention_mask", "position_ids", "cache_position", "token_type_ids",
    "use_cache_branch", "num_logits_to_keep",
}  # fmt: skip
_FROM_ENCODER = {"encoder_hidden_states", "encoder_attention_mask"}
_LENGTHS = ("context_length", "max_target_positions", "max_position_embeddings", "n_positions")


def own_inputs(decoder: Conversion, whole: WholeModel | None) -> list[Value]:
    """Those that are no part of its cache."""
    cached = {each.input.format(n) for each in decoder.cache for n in range(each.layers)}
    cached |= carried_tensors(decoder, whole).keys()
    return [value for value in decoder.graph.inputs if value.name not in cached]


def vocabulary_of(decoder: Conversion) -> int | None:
    logits = dict(zip(decoder.output_names, decoder.graph.outputs, strict=True)).get("logits")
    size = logits.dims[-1] if logits and logits.dims else None
    return size if isinstance(size, int) else None


def unknown_inputs(decoder: Conversion, whole: WholeModel | None) -> list[str]:
    """Those that `generate` could not make."""
    known = _MADE_BY_GENERATE | (_FROM_ENCODER if whole and whole.encoder else set())
    return [value.name for value in own_inputs(decoder, whole) if value.name not in known]


def is_language_model(decoder: Conversion, whole: WholeModel | None) -> bool:
    """A classifier or a masked model has logits too, but no cache, and its settings say so."""
    names = {value.name for value in decoder.graph.inputs}
    if "input_ids" not in names or "logits" not in decoder.output_names:
        return False
    classes = str(whole.settings("config.json").get("architectures")) if whole else ""
    is_causal = any(word in classes for word in ("CausalLM", "LMHead"))
    has_past = bool(decoder.cache) or any(map(PAST.match, names))
    return has_past or is_causal or bool(whole and whole.encoder)


def generation_settings(decoder: Conversion, whole: WholeModel | None) -> Settings:
    given = _given(whole) if whole else {}
    has_encoder = bool(whole and whole.encoder)
    inputs = {value.name: value.dtype.torch_name for value in own_inputs(decoder, whole)}
    returned = {(each.output or "").format(n) for each in decoder.cache for n in range(each.layers)}
    carried = carried_tensors(decoder, whole)
    returned |= {decoder.output_names[each.output] for each in carried.values()}
    # That kernel takes only each row's length from the mask, and a state would take in padding.
    may_see_padding = "group_query_attention" in decoder.source.kernels or bool(carried)
    stops = _ids(given, "eos_token_id")
    forced_first = _ids(given, "forced_bos_token_id") if has_encoder else []
    return {
        "has_encoder": has_encoder,
        "decoder_inputs": inputs,
        "carried": {name: asdict(each) for name, each in carried.items()},
        "logits_index": [name for name in decoder.output_names if name not in returned].index(
            "logits"
        ),
        "takes_one_token": bool(decoder.cache or carried) and _takes_one_token(decoder),
        "takes_padding": {"attention_mask", "position_ids"} <= inputs.keys()
        and not may_see_padding,
        "vocabulary": vocabulary_of(decoder),
        "context_length": _context_length(given),
        "stop_ids": stops,
        "pad_id": [*_ids(given, "pad_token_id"), *stops, 0][0],
        "start_ids": _start_ids(given) if has_encoder else [],
        "forced_first_id": next(iter(forced_first), None),
        "language_ids": sorted((given.get("lang_to_id") or {}).values()),
        "suppressed_ids": _ids(given, "suppress_tokens") + _bad_tokens(given, stops),
        "suppressed_first_ids": _ids(given, "begin_suppress_tokens"),
    }


def _takes_one_token(decoder: Conversion) -> bool:
    tokens = next(value for value in decoder.graph.inputs if value.name == "input_ids")
    length = (tokens.dims or [None])[-1]
    return isinstance(length, int) and length == 1


def _given(whole: WholeModel) -> Settings:
    """A later file overrides an earlier one."""
    sources: Sequence[Mapping[str, Any]] = (
        whole.settings("config.json"),
        whole.settings("genai_config.json").get("model") or {},
        whole.settings("generation_config.json"),
        whole.stated,
    )
    return {key: value for source in sources for key, value in source.items() if value is not None}


def _ids(given: Settings, key: str) -> list[int]:
    found = given.get(key, [])
    ids = found if isinstance(found, list) else [found]
    if not all(type(each) is int for each in ids):
        raise ModelError(f"the setting {key} should hold ids of tokens, but is {found!r}")
    return [each for each in ids if each >= 0]


def _bad_tokens(given: Settings, stops: list[int]) -> list[int]:
    """The bad words of one token. Marian's is its padding, which it was never trained to avoid."""
    words = given.get("bad_words_ids", [])
    if not isinstance(words, list):
        raise ModelError(f"the setting bad_words_ids should hold lists of ids, but is {words!r}")
    phrases = (_ids({"bad_words_ids": word}, "bad_words_ids") for word in words)
    return [ids[0] for ids in phrases if len(ids) == 1 and ids[0] not in stops]


def _context_length(given: Settings) -> int | None:
    if "relative_attention_num_buckets" in given:  # Relative positions have no end.
        return None
    return next((given[key] for key in _LENGTHS if type(given.get(key)) is int), None)


def _start_ids(given: Settings) -> list[int | None]:
    """None stands for a language that the model is to name."""
    first = _ids(given, "decoder_start_token_id") or _ids(given, "bos_token_id")
    if not first:
        raise ModelError(
            "no generation_config.json or config.json gives the decoder_start_token_id of the model"
        )
    forced = [token for _, token in sorted(given.get("forced_decoder_ids", []), key=lambda p: p[0])]
    if not forced and given.get("lang_to_id"):
        forced = [None, *filter(None, [given.get("task_to_id", {}).get("transcribe")])]
    if None in forced and not given.get("lang_to_id"):
        forced = forced[: forced.index(None)]
    closing = [*_ids(given, "forced_bos_token_id"), *_ids(given, "no_timestamps_token_id")]
    return [first[0], *forced, *(token for token in closing if token not in forced)]
