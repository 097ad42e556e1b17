# Attention of one new token, over a cache of fixed size or over an encoder's keys. The keys of the cache
# are laid out as for onnxruntime's CPU kernel; its CUDA kernel reorders them.
op: DecoderMaskedMultiHeadAttention
domain: com.microsoft
versions: [1]
inputs:
  query: T
  key: {type: T, optional: true}
  value: {type: T, optional: true}
  mask_index: {type: int32, optional: true}
  attention_bias: {type: T, optional: true, setting: true}
  past_key: {type: T, optional: true, setting: true}
  past_value: {type: T, optional: true, setting: true}
  past_sequence_length: {type: int32, optional: true, as: int}
  beam_width: {type: int32, optional: true, as: int}
  cache_indirection: {type: int32, optional: true}
  bias: {type: T, optional: true}
outputs:
  output: T
  present_key: {type: T, optional: true}
  present_value: {type: T, optional: true}
  qk: {type: T, optional: true}
types: {T: [float, float16]}
attributes:
  mask_filter_value: {type: float, default: -10000.0}
  num_heads: {type: int, required: true}
  output_qk: {type: int, default: 0}
  past_present_share_buffer: {type: int, default: 0}
  scale: {type: float, default: 0.0}
let:
  width: query.shape[2] // 3 if key is None else query.shape[2]
  total: key.shape[2] if past_key is None else past_sequence_length + 1
requires:
  query:
    - require_shape(query, (None, 1, None))
    - (key is None) == (value is None) and (key is not None or past_key is not None)
  num_heads: require_multiple(width, num_heads)
  key: require_shape(key, (query.shape[0], num_heads, None, width // num_heads) if past_key is None else query.shape)
  value: require_shape(value, key.shape)
  past_key:
    - past_value is not None and past_sequence_length is not None and bool(past_present_share_buffer)
    - require_shape(past_key, (query.shape[0], num_heads, None, width // num_heads))
  past_value: past_key is not None and require_shape(past_value, past_key.shape)
  past_sequence_length: past_key is None or 0 <= past_sequence_length < past_key.shape[2]
  beam_width:
    - require_multiple(query.shape[0], beam_width)
    - past_key is None or beam_width == 1 or cache_indirection is not None
  mask_index: require_shape(mask_index, (query.shape[0], None))
  attention_bias: require_broadcast(attention_bias, (query.shape[0], num_heads, 1, None))
  bias: require_shape(bias, (3 * width,))
shape:
  output: (query.shape[0], 1, width)
  present_key: (key if past_key is None else past_key).shape
  present_value: (value if past_key is None else past_value).shape
  qk: (query.shape[0], num_heads, 1, total if past_key is None or is_known(past_sequence_length) else None)
widen: [half]
disputes:
  - when: cache_indirection is not None and attention_bias is not None and attention_bias.shape[0] > 1
    because: With cache_indirection, onnxruntime's CPU kernel reads the bias of other rows, even for one beam.
torch: >-
  attend_one_token(query, key, value, num_heads, bias=bias, mask=mask_index, score_bias=attention_bias,
  past_key=past_key, past_value=past_value, length=past_sequence_length, beams=beam_width,
  sources=cache_indirection, scale=scale or None, hidden=mask_filter_value)
numpy: >-
  one_token_attention((query, key, value), num_heads, bias, mask_index, attention_bias, (past_key, past_value),
  past_sequence_length, beam_width, cache_indirection, scale, mask_filter_value)
fuzz:
  num_heads: integer(1, 3)
  scale: choice(0.0, number(0.1, 1))
  mask_filter_value: choice(-10000.0, -3.0)
  _form: choice("cross", "self", "self", "beams", "beams", "packed")
  _cached: _form != "cross"
  _beams: integer(1, 2) if _form == "beams" else 1
  _batch: integer(1, 2) * _beams
  _depth: integer(1, 4)
  _room: integer(1, 4)
  _total: integer(1, _room) if _cached else _room
  query: moderate(_batch, 1, num_heads * _depth * (3 if _form == "packed" else 1))
  key: None if _form == "packed" else with_heads(not _cached, _batch, num_heads, 1 if _cached else _room, _depth)
  value: moderate(*key.shape) if key else None
  mask_index: visible_keys([_batch, _total]) if chance() else None
  attention_bias: moderate(choice(1, _batch), choice(1, num_heads), 1, _total) if _cached and chance() else None
  past_key: moderate(_batch, num_heads, _room, _depth) if _cached else None
  past_value: moderate(*past_key.shape) if _cached else None
  past_sequence_length: _total - 1 if _cached else None
  past_present_share_buffer: int(_cached)
  beam_width: _beams if _form == "beams" else None
  cache_indirection: tensor([_batch // _beams, _beams, _room], low=0, high=_beams - 1) if _form == "beams" else None
  bias: new_weight([3 * num_heads * _depth]) if chance() else None
  output_qk: int(_cached and chance())
  output_count: 3 + output_qk if _cached else 1
helpers:
  converting: |
    def one_token_attention(
        operands: Sequence[Any],
        heads: int,
        bias: Array | None,
        mask: Array | None,
        score_bias: Array | None,
        past: Sequence[Any],
        length: Any,
        beams: int | None,
        sources: Any,
        scale: float,
        filter_value: float,
    ) -> tuple[Array, ...]:
        parts = np.split(operands[0], 3, axis=2) if operands[1] is None else operands
        shifts = np.zeros((3, 1)) if bias is None else np.split(bias, 3)
        q, *new = (x if x.ndim == 4 else by_head(x + s, heads) for x, s in zip(parts, shifts, strict=True))
        kept, seen = new, new
        if past[0] is not None:
            kept = [cache.astype(q.dtype) for cache in past]
            for cache, token in zip(kept, new, strict=True):
                cache[:, :, length] = token[:, :, 0]
            seen = [cache[:, :, : length + 1].copy() for cache in kept]
            for row, place in np.ndindex(len(q), 0 if sources is None else length):
                source = row - row % (beams or 1) + sources.reshape(len(q), -1)[row, place]
                for own, cache in zip(seen, kept, strict=True):
                    own[row, :, place] = cache[source, :, place]
        total = seen[0].shape[2]
        scores = q @ seen[0].swapaxes(2, 3) * (scale or 1 / np.sqrt(q.shape[3]))
        scores = scores + (0 if score_bias is None else score_bias[..., :total])
        scores = scores + (0 if mask is None else filter_value * (mask[:, None, None, :total] <= 0))
        return side_by_side(softmax(scores, -1) @ seen[1]), *kept, scores
  model: |
    def attend_one_token(
        query: Tensor,
        key: Any,
        value: Any,
        heads: int,
        bias: Tensor | None = None,
        mask: Tensor | None = None,
        score_bias: Tensor | None = None,
        past_key: Tensor | None = None,
        past_value: Any = None,
        length: Any = None,
        beams: int | None = None,
        sources: Tensor | None = None,
        scale: float | None = None,
        hidden: float = -10000.0,
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The result, both caches with the new token at `length`, and the scores.

        `sources` says which of its `beams` holds each earlier token of a row.
        """
        parts = query.chunk(3, -1) if key is None else (query, key, value)
        if bias is not None:
            pairs = zip(parts, bias.chunk(3), strict=True)
            parts = tuple(x if x.ndim == 4 else x + shift for x, shift in pairs)
        q, k, v = (split_heads(x, heads) for x in parts)
        kept = k, v
        if past_key is not None:
            earlier = past_key[:, :, :length], past_value[:, :, :length]
            if sources is not None:
                rows = torch.arange(q.shape[0], device=q.device)[:, None]
                rows = rows - rows % (beams or 1) + sources.reshape(q.shape[0], -1)[:, :length]
                index = rows[:, None, :, None].expand_as(earlier[0])
                earlier = earlier[0].gather(0, index), earlier[1].gather(0, index)
            kept = (
                past_key.slice_scatter(k, 2, length, length + 1),
                past_value.slice_scatter(v, 2, length, length + 1),
            )
            k, v = torch.cat([earlier[0], k], 2), torch.cat([earlier[1], v], 2)
        scores = q @ k.mT * (q.shape[3] ** -0.5 if scale is None else scale)
        if score_bias is not None:
            scores = scores + score_bias[..., : k.shape[2]]
        if mask is not None:
            scores = scores + hidden * (mask[:, None, None, : k.shape[2]] <= 0).to(scores.dtype)
        return merge_heads(scores.softmax(-1) @ v), *kept, scores
