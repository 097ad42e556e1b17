"""This folder's model as one of transformers', for beam search, `Trainer` and the rest."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers import Cache, GenerationMixin, PreTrainedConfig, PreTrainedModel
from transformers.loss.loss_utils import fixed_cross_entropy
from transformers.modeling_outputs import BaseModelOutput, CausalLMOutputWithPast, Seq2SeqLMOutput
from transformers.utils.deprecation import deprecate_kwarg

from .generation import SETTINGS, Batch, Lane, encode, new_cache, positions_of, run_decoder


class OwnCache(Cache):
    """The model's cache, with what transformers asks of one."""

    is_compileable = False

    def __init__(self, inner: Any) -> None:
        super().__init__(layers=[])
        self.inner = inner
        self.length = 0  # A cache with windows or states does not show it.

    @property
    def is_croppable(self) -> bool:
        return not (SETTINGS["carried"] or self.inner.has_windows)

    def get_seq_length(self, layer_idx: int = 0) -> int:
        return self.length

    def reorder_cache(self, rows: Tensor) -> None:
        self.inner.select(rows)

    batch_select_indices = reorder_cache

    def crop(self, tokens_to_remove: int) -> None:
        """Assisted decoding takes back the tokens that it guessed wrong, as a negative count."""
        if not tokens_to_remove:
            return
        if tokens_to_remove > 0:
            raise ValueError("crop takes the number of tokens to remove as a negative one")
        if not self.is_croppable:
            raise ValueError("this model's cache cannot take back a token")
        self.length = max(0, self.length + tokens_to_remove)
        axis, kept = self.inner.axis, self.length
        for layer in self.inner:
            grown = (name for name in vars(layer) if not name.startswith("context_"))
            layer.store(**{name: getattr(layer, name).narrow(axis, 0, kept) for name in grown})


class Encoding(nn.Module):
    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        input_features: Tensor | None = None,
        **others: Any,
    ) -> BaseModelOutput:
        source = input_features if input_ids is None else input_ids
        if source is None:
            raise ValueError("the encoder needs input_ids or input_features")
        return BaseModelOutput(encode(self.model, source, attention_mask)["encoder_hidden_states"])


class Adapter(PreTrainedModel, GenerationMixin):
    """What both kinds share. The weights stay those of `model`, so training this trains that."""

    config_class = PreTrainedConfig

    def __init__(self, model: nn.Module) -> None:
        config = PreTrainedConfig(is_encoder_decoder=SETTINGS["has_encoder"])
        config.vocab_size = SETTINGS["vocabulary"]
        super().__init__(config)
        self.model = model
        self.all_tied_weights_keys = {}
        self.generation_config.update(
            eos_token_id=SETTINGS["stop_ids"] or None,
            pad_token_id=SETTINGS["pad_id"],
            decoder_start_token_id=next(iter(SETTINGS["start_ids"]), None),
            forced_bos_token_id=SETTINGS["forced_first_id"],
            suppress_tokens=SETTINGS["suppressed_ids"] or None,
            begin_suppress_tokens=SETTINGS["suppressed_first_ids"] or None,
        )
        self.train(model.training)

    def save_pretrained(
        self,
        save_directory: Any,
        is_main_process: bool = True,
        state_dict: dict[str, Tensor] | None = None,
        *others: Any,
        **options: Any,
    ) -> None:
        """Transformers refuses tied weights, unless they are an embedding that it can name."""
        twins, state = _twins(self), state_dict or self.state_dict()
        once = {key: tensor for key, tensor in state.items() if key not in twins}
        super().save_pretrained(save_directory, is_main_process, once, *others, **options)

    def decoder_itself(self) -> Any:
        return self.model.decoder if SETTINGS["has_encoder"] else self.model

    def new_cache(self, batch: int) -> OwnCache | None:
        inner = new_cache(self.decoder_itself(), batch)
        return None if inner is None else OwnCache(inner)

    def _prepare_cache_for_generation(
        self, config: Any, model_kwargs: dict[str, Any], mode: Any, batch: int, *others: Any
    ) -> None:
        """One of another kind is set aside, and its tokens are read again."""
        cache = model_kwargs.pop("cache", None)
        if not isinstance(cache, OwnCache):
            rows = batch * max(config.num_beams, config.num_return_sequences)
            cache = None if config.use_cache is False else self.new_cache(rows)
        if cache is not None:
            model_kwargs["cache"] = cache

    def prepare_inputs_for_generation(
        self,
        input_ids: Tensor,
        next_sequence_length: int | None = None,
        cache: OwnCache | None = None,
        **kwargs: Any,
    ) -> dict[str, Any]:
        """A model without a cache reads all tokens again, whatever `use_cache` says."""
        count = None if cache is None else next_sequence_length
        return super().prepare_inputs_for_generation(input_ids, count, cache, **kwargs)

    def run(
        self,
        tokens: Tensor,
        mask: Tensor | None,
        positions: Tensor | None,
        context: dict[str, Tensor],
        cache: OwnCache | None,
        use_cache: bool | None,
    ) -> tuple[Tensor, OwnCache | None]:
        if cache is not None and not isinstance(cache, OwnCache):
            raise TypeError(f"this model takes only a cache that it gave, not a {type(cache)}")
        if cache is None and use_cache:
            cache = self.new_cache(len(tokens))
        start = 0 if cache is None else cache.get_seq_length()
        shape = (len(tokens), start + tokens.shape[1])
        mask = tokens.new_ones(shape) if mask is None else mask
        _check_mask(mask, shape)
        if positions is not None:
            _check_positions(positions, mask, start)
        inner = None if cache is None else cache.inner
        logits = run_decoder(self.decoder_itself(), tokens, mask, context, inner)
        if cache is not None:
            cache.length = shape[1]
        return logits, cache


class ForCausalLM(Adapter):
    @deprecate_kwarg("past_key_values", "6.0.0", new_name="cache")
    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None = None,
        labels: Tensor | None = None,
        cache: OwnCache | None = None,
        use_cache: bool | None = None,
        **others: Any,
    ) -> CausalLMOutputWithPast:
        positions = others.get("position_ids")
        logits, cache = self.run(input_ids, attention_mask, positions, {}, cache, use_cache)
        loss = None if labels is None else _loss(logits[:, :-1], labels[:, 1:], others)
        return CausalLMOutputWithPast(loss=loss, logits=logits, cache=cache)


class ForSeq2SeqLM(Adapter):
    def __init__(self, model: Any) -> None:
        super().__init__(model)
        if "input_features" in model.encoder.input_names:
            self.main_input_name = "input_features"

    def get_encoder(self, modality: str | None = None) -> nn.Module:
        return Encoding(self.model)

    def _prepare_decoder_input_ids_for_generation(
        self, batch_size: int, model_input_name: str, model_kwargs: dict[str, Any], **others: Any
    ) -> tuple[Tensor, dict[str, Any]]:
        """Transformers knows of a start token and one forced after it, but Whisper has more."""
        known = 1 if SETTINGS["forced_first_id"] is None else 2
        if len(SETTINGS["start_ids"]) > known and model_kwargs.get("decoder_input_ids") is None:
            context = _context(model_kwargs["encoder_outputs"], model_kwargs.get("attention_mask"))
            lane = Lane(self.model.decoder, torch.arange(batch_size, device=self.device), context)
            model_kwargs["decoder_input_ids"] = torch.stack([*Batch([lane]).start()], 1)
        return super()._prepare_decoder_input_ids_for_generation(
            batch_size, model_input_name, model_kwargs, **others
        )

    @deprecate_kwarg("past_key_values", "6.0.0", new_name="cache")
    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        decoder_input_ids: Tensor | None = None,
        labels: Tensor | None = None,
        encoder_outputs: BaseModelOutput | None = None,
        cache: OwnCache | None = None,
        use_cache: bool | None = None,
        input_features: Tensor | None = None,
        decoder_attention_mask: Tensor | None = None,
        **others: Any,
    ) -> Seq2SeqLMOutput:
        encoded = encoder_outputs or self.get_encoder()(input_ids, attention_mask, input_features)
        if decoder_input_ids is None:
            if labels is None:
                raise ValueError("give decoder_input_ids, or labels to make them from")
            shifted = F.pad(labels[:, :-1], (1, 0), value=SETTINGS["start_ids"][0])
            decoder_input_ids = shifted.masked_fill(shifted < 0, SETTINGS["pad_id"])
        context, positions = _context(encoded, attention_mask), others.get("decoder_position_ids")
        logits, cache = self.run(
            decoder_input_ids, decoder_attention_mask, positions, context, cache, use_cache
        )
        loss = None if labels is None else _loss(logits, labels, others)
        return Seq2SeqLMOutput(loss=loss, logits=logits, cache=cache)


def _twins(model: nn.Module) -> set[str]:
    """Every key of a tensor but its first."""
    firsts: dict[int, str] = {}
    tensors = model.state_dict(keep_vars=True)
    return {key for key, tensor in tensors.items() if firsts.setdefault(id(tensor), key) != key}


def _context(encoded: BaseModelOutput, mask: Tensor | None) -> dict[str, Tensor]:
    states = encoded[0]
    if mask is None:
        mask = torch.ones(states.shape[:2], dtype=torch.int64, device=states.device)
    return {"encoder_hidden_states": states, "encoder_attention_mask": mask}


def _check_mask(mask: Tensor, shape: tuple[int, int]) -> None:
    if mask.shape != shape:
        raise ValueError(
            f"the attention mask must cover the cache and the new tokens, which are {list(shape)}, "
            f"but is {list(mask.shape)}"
        )
    if not SETTINGS["takes_padding"] and (mask[:, 1:] > mask[:, :-1]).any():
        raise ValueError("this model takes no padding before a token; use the folder's generate")


def _check_positions(positions: Tensor, mask: Tensor, start: int) -> None:
    differ = positions != positions_of(mask)[:, start:]
    if (differ & mask[:, start:].bool()).any():
        raise ValueError("position_ids must count the tokens of each row, so none can be packed")


def _loss(logits: Tensor, labels: Tensor, options: dict[str, Any]) -> Tensor:
    """`Trainer` gives the number of labels in all the batches whose gradients it adds up."""
    count = options.get("num_items_in_batch")
    return fixed_cross_entropy(logits.flatten(0, 1).float(), labels.flatten(), count)


def adapted(model: nn.Module) -> PreTrainedModel:
    return ForSeq2SeqLM(model) if SETTINGS["has_encoder"] else ForCausalLM(model)
