"""Generating tokens with this folder's model. It needs only torch."""

import inspect
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from .carrying import Carrying

SETTINGS = json.loads(Path(__file__).with_name("generation.json").read_bytes())


def generate(
    model: nn.Module,
    input_ids: Tensor,
    *,
    attention_mask: Tensor | None = None,
    max_new_tokens: int = 64,
    temperature: float = 0.0,
    **options: Any,
) -> Tensor:
    """The prompt and what follows it. It takes all options of `stream`.

    With an encoder, the result holds the decoder's tokens only. A row that has ended is padded.
    """
    prompt = options.get("decoder_input_ids") if SETTINGS["has_encoder"] else input_ids
    options |= {"max_new_tokens": max_new_tokens, "temperature": temperature}
    steps = [
        tokens[:, None]
        for tokens in stream(model, input_ids, attention_mask=attention_mask, **options)
    ]
    return torch.cat([*([] if prompt is None else [prompt.to(device_of(model))]), *steps], 1)


@torch.no_grad()
def stream(
    model: nn.Module,
    input_ids: Tensor,
    *,
    attention_mask: Tensor | None = None,
    decoder_input_ids: Tensor | None = None,
    max_new_tokens: int = 64,
    temperature: float = 0.0,
    top_k: int | None = None,
    top_p: float = 1.0,
    repetition_penalty: float = 1.0,
    stop_ids: Sequence[int] | None = None,
    generator: torch.Generator | None = None,
) -> Iterator[Tensor]:
    """The next token of each row, step by step, until each has given one of `stop_ids`.

    A `temperature` of 0 takes the likeliest token. `attention_mask` is 0 at padding, on either
    side. With an encoder, `input_ids` is what that takes, and unless `decoder_input_ids` is given,
    the tokens that the decoder starts from come first.
    """
    if temperature < 0 or not 0 < top_p <= 1 or repetition_penalty <= 0 or max_new_tokens < 0:
        raise ValueError("temperature, top_p, repetition_penalty or max_new_tokens is out of range")
    if top_k is not None and top_k < 0:
        raise ValueError(f"top_k is {top_k}; give a count, or None for all tokens")
    device = device_of(model)
    source = input_ids.to(device)
    mask = None if attention_mask is None else attention_mask.to(device)
    if SETTINGS["has_encoder"]:
        batch = Batch.after_encoder(model, source, mask)
        if decoder_input_ids is None:
            yield from batch.start()
        else:
            batch.feed(decoder_input_ids.to(device))
    else:
        batch = Batch.of_prompts(model, source, mask)
    stops = torch.tensor(SETTINGS["stop_ids"] if stop_ids is None else [*stop_ids], device=device)
    has_ended = torch.zeros(len(source), dtype=torch.bool, device=device)
    for step in range(min(max_new_tokens, batch.room)):
        logits = batch.logits().float()
        if banned := SETTINGS["suppressed_ids"] + SETTINGS["suppressed_first_ids"] * (step == 0):
            logits[:, banned] = -torch.inf
        if repetition_penalty != 1:
            lessened = torch.where(
                logits > 0, logits / repetition_penalty, logits * repetition_penalty
            )
            logits = torch.where(batch.seen(logits), lessened, logits)
        tokens = (
            sample(logits / temperature, top_k, top_p, generator)
            if temperature
            else logits.argmax(-1)
        )
        # The model goes on with its own choice, since it may lack the token that pads.
        yield tokens.masked_fill(has_ended, SETTINGS["pad_id"])
        has_ended |= torch.isin(tokens, stops)
        if has_ended.all():
            return
        batch.feed(tokens[:, None])


def sample(
    logits: Tensor, top_k: int | None, top_p: float, generator: torch.Generator | None
) -> Tensor:
    if not top_k and top_p == 1:
        return torch.multinomial(logits.softmax(-1), 1, generator=generator)[:, 0]
    best, tokens = logits.topk(min(top_k or logits.shape[-1], logits.shape[-1]))
    chances = best.softmax(-1)
    chances = chances.masked_fill(chances.cumsum(-1) - chances >= top_p, 0)
    return tokens.gather(1, torch.multinomial(chances, 1, generator=generator))[:, 0]


def device_of(model: nn.Module) -> torch.device:
    return next(model.parameters()).device


def check_length(length: int, what: str) -> None:
    limit = SETTINGS["context_length"]
    if limit is not None and length > limit:
        raise ValueError(f"{what} has {length} tokens, but the model takes at most {limit}")
    if not length:
        raise ValueError(f"{what} has no token")


def lengths_of(tokens: Tensor, mask: Tensor | None) -> Tensor:
    """How many tokens each prompt has. It refuses one that the model cannot take."""
    if tokens.ndim != 2 or not len(tokens) or (mask is not None and mask.shape != tokens.shape):
        raise ValueError("input_ids must be [batch, length], and attention_mask the same")
    lengths = (torch.ones_like(tokens) if mask is None else mask).count_nonzero(1)
    check_length(int(lengths.min()), "a prompt")
    check_length(int(lengths.max()), "a prompt")
    return lengths


def regrouped(
    tokens: Tensor, mask: Tensor | None, *, together: bool, pads_left: bool
) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
    """The rows, tokens and mask of all prompts `together`, or else of those of each length."""
    lengths = lengths_of(tokens, mask)
    mask = torch.ones_like(tokens) if mask is None else mask.ne(0).long()
    mask, moves = mask.sort(dim=1, descending=not pads_left, stable=True)
    tokens = tokens.gather(1, moves) * mask  # The model may lack the token that pads.
    widths = lengths.max().expand_as(lengths) if together else lengths
    for width in widths.unique().tolist():
        rows = (widths == width).nonzero()[:, 0]
        columns = slice(-width, None) if pads_left else slice(width)
        yield rows, tokens[rows, columns], mask[rows, columns]


def positions_of(mask: Tensor) -> Tensor:
    return (mask.cumsum(1) - 1).clamp(min=0)


def takes_padded_source(model: Any) -> bool:
    is_masked = "attention_mask" in model.encoder.input_names
    return is_masked and "encoder_attention_mask" in SETTINGS["decoder_inputs"]


def encode(model: Any, source: Tensor, mask: Tensor | None) -> dict[str, Tensor]:
    """What the decoder takes from the encoder."""
    if source.is_floating_point():
        source = source.to(next(model.encoder.parameters()).dtype)
    else:
        check_length(source.shape[1], "the prompt")
        if mask is not None and not takes_padded_source(model) and not mask.all():
            raise ValueError("this model's encoder takes no padding; use the folder's generate")
    if mask is None:
        mask = torch.ones(source.shape[:2], dtype=torch.int64, device=source.device)
    names = model.encoder.input_names
    states = model.encoder(*(mask if name == "attention_mask" else source for name in names))
    if "encoder_hidden_states" not in SETTINGS["decoder_inputs"]:
        # It gives each layer's keys and values. They travel as one [batch, length, ...] tensor.
        states = torch.stack(states, 1).movedim(3, 1)
    states = states[0] if isinstance(states, tuple) else states
    return {"encoder_hidden_states": states, "encoder_attention_mask": mask}


def new_cache(decoder: Any, batch: int) -> Any:
    """None if it keeps nothing, and reads all tokens again at each step."""
    stepper = _stepper(decoder)
    return stepper.new_cache(batch) if hasattr(stepper, "decode") else None


def _stepper(decoder: Any) -> Any:
    return Carrying(decoder, SETTINGS["carried"]) if SETTINGS["carried"] else decoder


def run_decoder(
    decoder: Any,
    tokens: Tensor,
    mask: Tensor,
    context: dict[str, Tensor],
    cache: Any = None,
    last_only: bool = False,
) -> Tensor:
    """The logits after each of `tokens`. `mask` covers those in the cache too."""
    start = mask.shape[1] - tokens.shape[1]
    if cache is None:
        cache = new_cache(decoder, len(tokens))
    # The branch of a merged decoder that reads the cache may have no causal mask.
    is_on_cached_branch = start > 0 and "use_cache_branch" in SETTINGS["decoder_inputs"]
    if (SETTINGS["takes_one_token"] or is_on_cached_branch) and tokens.shape[1] > 1:
        steps = enumerate(tokens.split(1, 1), start + 1)
        logits = [
            run_decoder(decoder, token, mask[:, :end], context, cache, last_only)
            for end, token in steps
        ]
        return torch.cat(logits, 1)
    if context and not start and "encoder_hidden_states" not in SETTINGS["decoder_inputs"]:
        parts = iter(context["encoder_hidden_states"].movedim(1, 3).unbind(1))
        for layer in cache:
            layer.store(context_key=next(parts), context_value=next(parts))
    makers = {
        "input_ids": lambda: tokens,
        "attention_mask": lambda: mask,
        "position_ids": lambda: positions_of(mask)[:, start:],
        "cache_position": lambda: torch.arange(start, mask.shape[1], device=mask.device),
        "token_type_ids": lambda: torch.zeros_like(tokens),
        "use_cache_branch": lambda: torch.tensor([start > 0]),
        "num_logits_to_keep": lambda: torch.tensor(1 if last_only else tokens.shape[1]),
    }
    inputs = [
        context[name] if name in context else makers[name]().to(getattr(torch, dtype))
        for name, dtype in SETTINGS["decoder_inputs"].items()
    ]
    if cache is None:
        results = decoder(*inputs)
    else:
        decode = _stepper(decoder).decode
        may_skip = last_only and "last_only" in inspect.signature(decode).parameters
        results = decode(*inputs, cache, **({"last_only": True} if may_skip else {}))
    return results[SETTINGS["logits_index"]] if isinstance(results, tuple) else results


def teacher_forced(model: Any, source: Tensor, target: Tensor, mask: Tensor | None) -> Tensor:
    return run_decoder(model.decoder, target, torch.ones_like(target), encode(model, source, mask))


class Lane:
    """Rows that go through the decoder together."""

    def __init__(self, decoder: Any, rows: Tensor, context: dict[str, Tensor]) -> None:
        self.decoder, self.rows, self.context = decoder, rows, context
        self.cache = new_cache(decoder, len(rows))
        self.tokens = self.mask = rows.new_zeros(len(rows), 0)
        self.done = 0

    def feed(self, tokens: Tensor, mask: Tensor | None = None) -> None:
        self.tokens = torch.cat([self.tokens, tokens], 1)
        self.mask = torch.cat([self.mask, torch.ones_like(tokens) if mask is None else mask], 1)

    def logits(self) -> Tensor:
        tokens = self.tokens[:, self.done :]
        logits = run_decoder(self.decoder, tokens, self.mask, self.context, self.cache, True)
        self.done = 0 if self.cache is None else self.tokens.shape[1]
        return logits[:, -1]


class Batch:
    """The rows so far. Where a model cannot take padding, each length has a lane of its own."""

    def __init__(self, lanes: list[Lane]) -> None:
        self.lanes = lanes
        self.order = torch.cat([lane.rows for lane in lanes]).argsort()

    @staticmethod
    def after_encoder(model: Any, source: Tensor, mask: Tensor | None) -> "Batch":
        groups: Iterable[tuple[Tensor, Tensor, Tensor | None]]
        if source.is_floating_point():
            groups = [(torch.arange(len(source), device=source.device), source, mask)]
        else:  # An encoder counts positions from the first column.
            groups = regrouped(source, mask, together=takes_padded_source(model), pads_left=False)
        contexts = ((rows, encode(model, own, own_mask)) for rows, own, own_mask in groups)
        return Batch([Lane(model.decoder, rows, context) for rows, context in contexts])

    @staticmethod
    def of_prompts(model: nn.Module, tokens: Tensor, mask: Tensor | None) -> "Batch":
        lanes = []
        groups = regrouped(tokens, mask, together=SETTINGS["takes_padding"], pads_left=True)
        for rows, own_tokens, own_mask in groups:
            lanes.append(lane := Lane(model, rows, {}))
            lane.feed(own_tokens, own_mask)
        return Batch(lanes)

    @property
    def room(self) -> int:
        """How many more tokens the model can give."""
        longest = max(lane.tokens.shape[1] for lane in self.lanes)
        check_length(longest, "a prompt")
        return (SETTINGS["context_length"] or 2**62) - longest + 1

    def start(self) -> Iterator[Tensor]:
        """Where the settings leave a place open, the model names the language that it hears."""
        for token in SETTINGS["start_ids"]:
            if token is None:
                languages = torch.tensor(SETTINGS["language_ids"], device=self.order.device)
                tokens = languages[self.logits()[:, languages].argmax(-1)]
            else:
                tokens = torch.full_like(self.order, token)
            self.feed(tokens[:, None])
            yield tokens

    def feed(self, tokens: Tensor) -> None:
        for lane in self.lanes:
            lane.feed(tokens[lane.rows])

    def logits(self) -> Tensor:
        return torch.cat([lane.logits() for lane in self.lanes])[self.order]

    def seen(self, like: Tensor) -> Tensor:
        """Whether each row has had each token."""
        counts = torch.zeros_like(like, dtype=torch.int64)
        for lane in self.lanes:
            counts[lane.rows] = counts[lane.rows].scatter_add(1, lane.tokens, lane.mask)
        return counts > 0
