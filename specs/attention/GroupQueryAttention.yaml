# Each sequence of the batch is `seqlens_k + 1` long, and ends in the new tokens unless those are a
# first prompt, which is padded at its end. The caches hold zeros after the new tokens.
# A layer that shares another's cache has an empty key and value, and finds its tokens in the past.
# With `sliding_window_cache`, a cache keeps its size and holds only the latest positions, and then zeros.
op: GroupQueryAttention
domain: com.microsoft
versions: [1]
inputs:
  query: T
  key: {type: T, optional: true}
  value: {type: T, optional: true}
  past_key: {type: T_CACHE, optional: true, setting: true}
  past_value: {type: T_CACHE, optional: true, setting: true}
  seqlens_k: int32
  total_sequence_length: {type: int32, as: int}
  cos_cache: {type: T, optional: true, buffer: true}
  sin_cache: {type: T, optional: true, buffer: true}
  position_ids: {type: int64, optional: true}
  attention_bias: {type: T, optional: true, setting: true}
  head_sink: {type: T, optional: true}
  k_scale: {type: float, optional: true}
  v_scale: {type: float, optional: true}
  q_norm_weight: {type: T, optional: true}
  k_norm_weight: {type: T, optional: true}
  query_seqlens: {type: int32, optional: true}
outputs:
  output: T
  present_key: {type: T, optional: true}
  present_value: {type: T, optional: true}
  output_qk: {type: T, optional: true}
types:
  T: [float, float16, bfloat16]
  T_CACHE: [float, float16, bfloat16, uint8, int8, float8e4m3fn]
attributes:
  causal: {type: int, default: 1, choices: [0, 1]}
  do_rotary: {type: int, default: 0}
  k_norm_epsilon: {type: float}
  k_quant_type: {type: string, default: NONE}
  kv_cache_bit_width: {type: int}
  kv_num_heads: {type: int, required: true}
  local_window_size: {type: int, default: -1}
  num_heads: {type: int, required: true}
  q_norm_epsilon: {type: float}
  qk_norm_epsilon: {type: float, default: 1e-06}
  qk_output: {type: int, default: 0}
  rotary_interleaved: {type: int, default: 0}
  scale: {type: float, default: 0.0}
  sliding_window_cache: {type: int, default: 0}
  smooth_softmax: {type: int, default: -1}
  softcap: {type: float, default: 0.0}
  v_quant_type: {type: string, default: NONE}
let:
  depth: query.shape[2] // (num_heads + (2 * kv_num_heads if key is None else 0))
  cache: (query.shape[0], kv_num_heads, None, depth)
  is_smooth: smooth_softmax == 1 and head_sink is None
  query_epsilon: q_norm_epsilon or qk_norm_epsilon
  key_epsilon: k_norm_epsilon or qk_norm_epsilon
  queries: >-
    query if q_norm_weight is None else
    normalize_heads(query, q_norm_weight, query_epsilon) if key is not None else
    normalize_heads(normalize_heads(query, q_norm_weight, query_epsilon, end=num_heads),
    k_norm_weight, key_epsilon, start=num_heads, end=num_heads + kv_num_heads)
  keys: key if k_norm_weight is None or key is None else normalize_heads(key, k_norm_weight, key_epsilon)
requires:
  query: require_rank(query, 3)
  kv_num_heads: require_multiple(num_heads, kv_num_heads)
  num_heads: key is None or require_multiple(query.shape[2], num_heads)
  key: require_shape(key, (query.shape[0], None, kv_num_heads * depth), (None, 0, None))
  value: key is None or require_shape(value, key.shape)
  past_key: require_shape(past_key, (None, kv_num_heads, None, None))
  past_value: require_shape(past_value, (None, kv_num_heads, None, None))
  cos_cache: require_rank(cos_cache, 2)
  sin_cache: require_rank(sin_cache, 2)
  head_sink: require_elements(head_sink, num_heads)
  q_norm_weight: require_shape(q_norm_weight, [depth])
  k_norm_weight: require_shape(k_norm_weight, [depth])
  sliding_window_cache: not sliding_window_cache or (past_key is not None and 0 < local_window_size <= past_key.shape[2])
shape:
  output: (*query.shape[:2], num_heads * depth)
  present_key: cache
  present_value: cache
  output_qk: unknown_sizes(4)
refuse:
  - when: >-
      k_quant_type != "NONE" or v_quant_type != "NONE"
      or (past_key is not None and past_key.dtype != query.dtype)
    because: a quantized cache is not supported
  - when: sliding_window_cache and attention_bias is not None
    because: attention_bias is not supported with sliding_window_cache
  - when: (q_norm_weight is None) != (k_norm_weight is None)
    because: it has only one of q_norm_weight and k_norm_weight
  - when: query_seqlens is not None
    because: query_seqlens is not supported
  - when: output_count > 3
    because: the output output_qk is not supported
  - when: do_rotary and (cos_cache is None or sin_cache is None)
    because: do_rotary needs cos_cache and sin_cache
torch: >-
  group_query_attention(queries, keys, value, past_key, past_value, seqlens_k,
  total_sequence_length, heads=num_heads, key_heads=kv_num_heads, cos=cos_cache if do_rotary else None,
  sin=sin_cache if do_rotary else None, position_ids=position_ids,
  interleaved=bool(rotary_interleaved), score_bias=attention_bias,
  sink=query.new_zeros(num_heads) if is_smooth else head_sink, scale=scale or None,
  softcap=softcap, causal=bool(causal), window=local_window_size, sliding_cache=bool(sliding_window_cache))
numpy: >-
  (attention_in_window if sliding_window_cache else grouped_attention)(
  with_normalized_heads((query, key, value), num_heads, kv_num_heads, (q_norm_weight, k_norm_weight),
  (query_epsilon, key_epsilon)), num_heads, kv_num_heads, (past_key, past_value), seqlens_k,
  total_sequence_length,
  (cos_cache, sin_cache, position_ids, rotary_interleaved) if do_rotary else None, attention_bias,
  np.zeros(num_heads) if is_smooth else head_sink, scale, softcap, causal, local_window_size)
disputes:
  - when: holds_non_finite(query, key, past_key, cos_cache, sin_cache, attention_bias, head_sink)
    because: onnxruntime can give zeros for a row of scores that holds a NaN.
  - when: local_window_size >= 0 and holds_non_finite(value, past_value)
    because: onnxruntime can multiply a value that has left the window by 0, which keeps a NaN.
  - when: sliding_window_cache
    because: What a cache holds after its last position is left open.
fuzz:
  kv_num_heads: integer(1, 2)
  num_heads: kv_num_heads * integer(1, 2)
  do_rotary: choice(0, 1)
  rotary_interleaved: choice(0, 1)
  causal: choice(1, 1, 1, 0)
  local_window_size: choice(-1, integer(1, 3)) if causal else -1
  sliding_window_cache: int(local_window_size > 0 and chance(0.4))
  scale: choice(0.0, number(0.1, 1))
  softcap: choice(None, 0.0, number(0.5, 3))
  smooth_softmax: choice(0, 0, 0, 1)
  # onnxruntime needs heads of a multiple of 8, and rotates a multiple of 16.
  _depth: choice(16, 24) if do_rotary else 8
  _length: choice(1, integer(2, 4))
  _past: choice(0, integer(1, 3))
  _batch: 1 if _past and _length > 1 else integer(1, 2)
  _packed: chance(0.3)
  _shares: not (_packed or sliding_window_cache) and chance(0.3)
  query: moderate(_batch, _length, (num_heads + 2 * kv_num_heads * _packed) * _depth)
  T_CACHE: query.dtype
  key: None if _packed else moderate(_batch, 0 if _shares else _length, kv_num_heads * _depth)
  value: None if _packed else moderate(*key.shape)
  past_key: >-
    moderate(_batch, kv_num_heads, local_window_size + integer(0, 2), _depth) if sliding_window_cache else
    moderate(_batch, kv_num_heads, _past + _shares * _length + choice(0, 0, _length + 1), _depth)
    if _past or _shares or chance() else None
  past_value: moderate(*past_key.shape) if past_key else None
  total_sequence_length: _past + _length
  # What a window gives for the padding of a prompt differs between onnxruntime's own kernels.
  _last: _past + _length - 1
  seqlens_k: "[_last, integer(_length - 1 if local_window_size > 0 else 0, _last)][:_batch]"
  cos_cache: moderate(12, 8) if do_rotary else None
  sin_cache: moderate(12, 8) if do_rotary else None
  position_ids: tensor([_batch, _length], low=0, high=7) if do_rotary and chance(0.3) else None
  attention_bias: >-
    moderate(choice(1, _batch), choice(1, num_heads), _length, _past + _length)
    if not sliding_window_cache and chance(0.3) else None
  head_sink: moderate(num_heads) if chance(0.3) else None
  q_norm_weight: new_weight([_depth]) if chance(0.25) else None
  k_norm_weight: new_weight([_depth]) if q_norm_weight else None
  k_norm_epsilon: maybe(0.1) if q_norm_weight else None
  output_count: "3"
