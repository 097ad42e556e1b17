# Generated from specs/attention/GroupQueryAttention.yaml. Do not edit.
from ..library.draws.attention import moderate
from ..library.draws.basic import chance, choice, integer, maybe, new_weight, number, tensor
from ..library.rules.operands import holds_non_finite
from ..library.rules.shapes import unknown_sizes
from ..library.rules.validity import require_elements, require_multiple, require_rank, require_shape
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, Operator, declare, rule


class MicrosoftGroupQueryAttentionAttributes(Attributes):
    causal = Accessor[int]("int", default=1, choices=(0, 1))
    do_rotary = Accessor[int]("int", default=0)
    k_norm_epsilon = Accessor[float | None]("float")
    k_quant_type = Accessor[str]("string", default="NONE")
    kv_cache_bit_width = Accessor[int | None]("int")
    kv_num_heads = Accessor[int]("int", required=True)
    local_window_size = Accessor[int]("int", default=-1)
    num_heads = Accessor[int]("int", required=True)
    q_norm_epsilon = Accessor[float | None]("float")
    qk_norm_epsilon = Accessor[float]("float", default=9.999999974752427e-07)
    qk_output = Accessor[int]("int", default=0)
    rotary_interleaved = Accessor[int]("int", default=0)
    scale = Accessor[float]("float", default=0.0)
    sliding_window_cache = Accessor[int]("int", default=0)
    smooth_softmax = Accessor[int]("int", default=-1)
    softcap = Accessor[float]("float", default=0.0)
    v_quant_type = Accessor[str]("string", default="NONE")


class MicrosoftGroupQueryAttentionRules(Operator):
    signature = declare(
        ("com.microsoft", "GroupQueryAttention"), [1], MicrosoftGroupQueryAttentionAttributes,
        {
            "query": "T", "key": {"type": "T", "optional": True},
            "value": {"type": "T", "optional": True},
            "past_key": {"type": "T_CACHE", "optional": True, "setting": True},
            "past_value": {"type": "T_CACHE", "optional": True, "setting": True},
            "seqlens_k": "int32", "total_sequence_length": {"type": "int32", "python": "int"},
            "cos_cache": {"type": "T", "optional": True, "buffer": True},
            "sin_cache": {"type": "T", "optional": True, "buffer": True},
            "position_ids": {"type": "int64", "optional": True},
            "attention_bias": {"type": "T", "optional": True, "setting": True},
            "head_sink": {"type": "T", "optional": True},
            "k_scale": {"type": "float", "optional": True},
            "v_scale": {"type": "float", "optional": True},
            "q_norm_weight": {"type": "T", "optional": True},
            "k_norm_weight": {"type": "T", "optional": True},
            "query_seqlens": {"type": "int32", "optional": True},
        },
        {
            "output": "T", "present_key": {"type": "T", "optional": True},
            "present_value": {"type": "T", "optional": True},
            "output_qk": {"type": "T", "optional": True},
        },
        {
            "T": ["float", "float16", "bfloat16"],
            "T_CACHE": ["float", "float16", "bfloat16", "uint8", "int8", "float8e4m3fn"],
        },
    )
    let_depth = property(
        lambda node: (
            node.query.shape[2]
            // (node.num_heads + (2 * node.kv_num_heads if node.key is None else 0))
        )
    )
    let_cache = property(
        lambda node: (node.query.shape[0], node.kv_num_heads, None, node.let_depth)
    )
    let_query_epsilon = property(lambda node: node.q_norm_epsilon or node.qk_norm_epsilon)
    let_key_epsilon = property(lambda node: node.k_norm_epsilon or node.qk_norm_epsilon)
    let_code_of_queries = property(
        lambda node: (
            (Code("_0", node.query))
            if (node.q_norm_weight is None)
            else (
                (
                    Code(
                        "ops.normalize_heads(_0, _1, _2)", node.query, node.q_norm_weight,
                        node.let_query_epsilon,
                    )
                )
                if (node.key is not None)
                else Code(
                    "ops.normalize_heads(ops.normalize_heads(_0, _1, _2, end=_3), _4, _5, start=_3, end=_6)",
                    node.query, node.q_norm_weight, node.let_query_epsilon, node.num_heads,
                    node.k_norm_weight, node.let_key_epsilon, node.num_heads + node.kv_num_heads,
                )
            )
        )
    )
    let_code_of_keys = property(
        lambda node: (
            (Code("_0", node.key))
            if (node.k_norm_weight is None or node.key is None)
            else Code(
                "ops.normalize_heads(_0, _1, _2)", node.key, node.k_norm_weight,
                node.let_key_epsilon,
            )
        )
    )
    let_is_smooth = property(lambda node: node.smooth_softmax == 1 and node.head_sink is None)
    shape_rules = {
        "output": lambda node: (*node.query.shape[:2], node.num_heads * node.let_depth),
        **dict.fromkeys(["present_key", "present_value"], lambda node: node.let_cache),
        "output_qk": lambda node: unknown_sizes(4),
    }
    requirements = [
        ("query", lambda node: require_rank(node.query, 3)),
        ("kv_num_heads", lambda node: require_multiple(node.num_heads, node.kv_num_heads)),
        (
            "num_heads",
            lambda node: node.key is None or require_multiple(node.query.shape[2], node.num_heads),
            "key is None or require_multiple(query.shape[2], num_heads)",
        ),
        (
            "key",
            lambda node: require_shape(
                node.key, (node.query.shape[0], None, node.kv_num_heads * node.let_depth),
                (None, 0, None),
            ),
        ),
        (
            "value",
            lambda node: node.key is None or require_shape(node.value, node.key.shape),
            "key is None or require_shape(value, key.shape)",
        ),
        (
            "past_key",
            lambda node: require_shape(node.past_key, (None, node.kv_num_heads, None, None)),
        ),
        (
            "past_value",
            lambda node: require_shape(node.past_value, (None, node.kv_num_heads, None, None)),
        ),
        ("cos_cache", lambda node: require_rank(node.cos_cache, 2)),
        ("sin_cache", lambda node: require_rank(node.sin_cache, 2)),
        ("head_sink", lambda node: require_elements(node.head_sink, node.num_heads)),
        ("q_norm_weight", lambda node: require_shape(node.q_norm_weight, [node.let_depth])),
        ("k_norm_weight", lambda node: require_shape(node.k_norm_weight, [node.let_depth])),
        (
            "sliding_window_cache",
            lambda node: (
                not node.sliding_window_cache
                or (
                    node.past_key is not None
                    and 0 < node.local_window_size <= node.past_key.shape[2]
                )
            ),
            "not sliding_window_cache or (past_key is not None and 0 < local_window_size <= past_key.shape[2])",
        ),
    ]
    refusals = [
        (
            lambda node: (
                node.k_quant_type != "NONE"
                or node.v_quant_type != "NONE"
                or (node.past_key is not None and node.past_key.dtype != node.query.dtype)
            ),
            "a quantized cache is not supported",
        ),
        (
            lambda node: node.sliding_window_cache and node.attention_bias is not None,
            "attention_bias is not supported with sliding_window_cache",
        ),
        (
            lambda node: (node.q_norm_weight is None) != (node.k_norm_weight is None),
            "it has only one of q_norm_weight and k_norm_weight",
        ),
        (lambda node: node.query_seqlens is not None, "query_seqlens is not supported"),
        (lambda node: node.output_count > 3, "the output output_qk is not supported"),
        (
            lambda node: node.do_rotary and (node.cos_cache is None or node.sin_cache is None),
            "do_rotary needs cos_cache and sin_cache",
        ),
    ]
    disputes = [
        (
            lambda node: holds_non_finite(
                node.query, node.key, node.past_key, node.cos_cache, node.sin_cache,
                node.attention_bias, node.head_sink,
            ),
            "onnxruntime can give zeros for a row of scores that holds a NaN.",
        ),
        (
            lambda node: (
                node.local_window_size >= 0 and holds_non_finite(node.value, node.past_value)
            ),
            "onnxruntime can multiply a value that has left the window by 0, which keeps a NaN.",
        ),
        (
            lambda node: node.sliding_window_cache,
            "What a cache holds after its last position is left open.",
        ),
    ]
    torch_rules = [
        rule(
            lambda node: Code(
                "ops.group_query_attention(_0, _1, _2, _3, _4, _5, _6, heads=_7, key_heads=_8, cos=_9, sin=_10, position_ids=_11, interleaved=_12, score_bias=_13, sink=_14, scale=_15, softcap=_16, causal=_17, window=_18, sliding_cache=_19)",
                node.let_code_of_queries, node.let_code_of_keys, node.value, node.past_key,
                node.past_value, node.seqlens_k, node.total_sequence_length, node.num_heads,
                node.kv_num_heads,
                ((Code("_0", node.cos_cache)) if (node.do_rotary) else Code("None")),
                ((Code("_0", node.sin_cache)) if (node.do_rotary) else Code("None")),
                node.position_ids, bool(node.rotary_interleaved), node.attention_bias,
                (
                    (Code("_0.new_zeros(_1)", node.query, node.num_heads))
                    if (node.let_is_smooth)
                    else Code("_0", node.head_sink)
                ),
                node.scale or None, node.softcap, bool(node.causal), node.local_window_size,
                bool(node.sliding_window_cache),
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_kv_num_heads = draw.step("kv_num_heads", lambda: integer(draw, 1, 2))
        drawn_num_heads = draw.step("num_heads", lambda: drawn_kv_num_heads * integer(draw, 1, 2))
        drawn_do_rotary = draw.step("do_rotary", lambda: choice(draw, 0, 1))
        draw.step("rotary_interleaved", lambda: choice(draw, 0, 1))
        drawn_causal = draw.step("causal", lambda: choice(draw, 1, 1, 1, 0))
        drawn_local_window_size = draw.step(
            "local_window_size",
            lambda: choice(draw, -1, integer(draw, 1, 3)) if drawn_causal else -1,
        )
        drawn_sliding_window_cache = draw.step(
            "sliding_window_cache", lambda: int(drawn_local_window_size > 0 and chance(draw, 0.4))
        )
        draw.step("scale", lambda: choice(draw, 0.0, number(draw, 0.1, 1)))
        draw.step("softcap", lambda: choice(draw, None, 0.0, number(draw, 0.5, 3)))
        draw.step("smooth_softmax", lambda: choice(draw, 0, 0, 0, 1))
        drawn_depth = draw.step("_depth", lambda: choice(draw, 16, 24) if drawn_do_rotary else 8)
        drawn_length = draw.step("_length", lambda: choice(draw, 1, integer(draw, 2, 4)))
        drawn_past = draw.step("_past", lambda: choice(draw, 0, integer(draw, 1, 3)))
        drawn_batch = draw.step(
            "_batch", lambda: 1 if drawn_past and drawn_length > 1 else integer(draw, 1, 2)
        )
        drawn_packed = draw.step("_packed", lambda: chance(draw, 0.3))
        drawn_shares = draw.step(
            "_shares",
            lambda: not (drawn_packed or drawn_sliding_window_cache) and chance(draw, 0.3),
        )
        drawn_query = draw.step(
            "query",
            lambda: moderate(
                draw, drawn_batch, drawn_length,
                (drawn_num_heads + 2 * drawn_kv_num_heads * drawn_packed) * drawn_depth,
            ),
        )
        draw.step("T_CACHE", lambda: drawn_query.dtype)
        drawn_key = draw.step(
            "key",
            lambda: (
                None
                if drawn_packed
                else moderate(
                    draw, drawn_batch, 0 if drawn_shares else drawn_length,
                    drawn_kv_num_heads * drawn_depth,
                )
            ),
        )
        draw.step("value", lambda: None if drawn_packed else moderate(draw, *drawn_key.shape))
        drawn_past_key = draw.step(
            "past_key",
            lambda: (
                moderate(
                    draw, drawn_batch, drawn_kv_num_heads,
                    drawn_local_window_size + integer(draw, 0, 2), drawn_depth,
                )
                if drawn_sliding_window_cache
                else moderate(
                    draw, drawn_batch, drawn_kv_num_heads,
                    drawn_past + drawn_shares * drawn_length + choice(draw, 0, 0, drawn_length + 1),
                    drawn_depth,
                )
                if drawn_past or drawn_shares or chance(draw)
                else None
            ),
        )
        draw.step(
            "past_value", lambda: moderate(draw, *drawn_past_key.shape) if drawn_past_key else None
        )
        draw.step("total_sequence_length", lambda: drawn_past + drawn_length)
        drawn_last = draw.step("_last", lambda: drawn_past + drawn_length - 1)
        draw.step(
            "seqlens_k",
            lambda: [
                drawn_last,
                integer(draw, drawn_length - 1 if drawn_local_window_size > 0 else 0, drawn_last),
            ][:drawn_batch],
        )
        draw.step("cos_cache", lambda: moderate(draw, 12, 8) if drawn_do_rotary else None)
        draw.step("sin_cache", lambda: moderate(draw, 12, 8) if drawn_do_rotary else None)
        draw.step(
            "position_ids",
            lambda: (
                tensor(draw, [drawn_batch, drawn_length], low=0, high=7)
                if drawn_do_rotary and chance(draw, 0.3)
                else None
            ),
        )
        draw.step(
            "attention_bias",
            lambda: (
                moderate(
                    draw, choice(draw, 1, drawn_batch), choice(draw, 1, drawn_num_heads),
                    drawn_length, drawn_past + drawn_length,
                )
                if not drawn_sliding_window_cache and chance(draw, 0.3)
                else None
            ),
        )
        draw.step(
            "head_sink", lambda: moderate(draw, drawn_num_heads) if chance(draw, 0.3) else None
        )
        drawn_q_norm_weight = draw.step(
            "q_norm_weight", lambda: new_weight(draw, [drawn_depth]) if chance(draw, 0.25) else None
        )
        draw.step(
            "k_norm_weight",
            lambda: new_weight(draw, [drawn_depth]) if drawn_q_norm_weight else None,
        )
        draw.step("k_norm_epsilon", lambda: maybe(draw, 0.1) if drawn_q_norm_weight else None)
        draw.step("output_count", lambda: 3)
