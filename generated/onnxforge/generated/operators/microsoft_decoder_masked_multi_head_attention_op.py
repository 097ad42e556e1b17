# Generated from specs/attention/DecoderMaskedMultiHeadAttention.yaml. Do not edit.
from ..library.draws.attention import moderate, visible_keys, with_heads
from ..library.draws.basic import chance, choice, integer, new_weight, number, tensor
from ..library.rules.shapes import is_known
from ..library.rules.validity import require_broadcast, require_multiple, require_shape
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, Operator, declare, rule


class MicrosoftDecoderMaskedMultiHeadAttentionAttributes(Attributes):
    mask_filter_value = Accessor[float]("float", default=-10000.0)
    num_heads = Accessor[int]("int", required=True)
    output_qk = Accessor[int]("int", default=0)
    past_present_share_buffer = Accessor[int]("int", default=0)
    scale = Accessor[float]("float", default=0.0)


class MicrosoftDecoderMaskedMultiHeadAttentionRules(Operator):
    signature = declare(
        ("com.microsoft", "DecoderMaskedMultiHeadAttention"), [1],
        MicrosoftDecoderMaskedMultiHeadAttentionAttributes,
        {
            "query": "T", "key": {"type": "T", "optional": True},
            "value": {"type": "T", "optional": True},
            "mask_index": {"type": "int32", "optional": True},
            "attention_bias": {"type": "T", "optional": True, "setting": True},
            "past_key": {"type": "T", "optional": True, "setting": True},
            "past_value": {"type": "T", "optional": True, "setting": True},
            "past_sequence_length": {"type": "int32", "optional": True, "python": "int"},
            "beam_width": {"type": "int32", "optional": True, "python": "int"},
            "cache_indirection": {"type": "int32", "optional": True},
            "bias": {"type": "T", "optional": True},
        },
        {
            "output": "T", "present_key": {"type": "T", "optional": True},
            "present_value": {"type": "T", "optional": True}, "qk": {"type": "T", "optional": True},
        },
        {"T": ["float", "float16"]}, widen=["half"],
    )
    let_width = property(
        lambda node: node.query.shape[2] // 3 if node.key is None else node.query.shape[2]
    )
    let_total = property(
        lambda node: node.key.shape[2] if node.past_key is None else node.past_sequence_length + 1
    )
    shape_rules = {
        "output": lambda node: (node.query.shape[0], 1, node.let_width),
        "present_key": lambda node: (node.key if node.past_key is None else node.past_key).shape,
        "present_value": lambda node: (
            (node.value if node.past_key is None else node.past_value).shape
        ),
        "qk": lambda node: (
            node.query.shape[0], node.num_heads, 1,
            node.let_total
            if node.past_key is None or is_known(node.past_sequence_length)
            else None,
        ),
    }
    requirements = [
        ("query", lambda node: require_shape(node.query, (None, 1, None))),
        (
            "query",
            lambda node: (
                (node.key is None) == (node.value is None)
                and (node.key is not None or node.past_key is not None)
            ),
            "(key is None) == (value is None) and (key is not None or past_key is not None)",
        ),
        ("num_heads", lambda node: require_multiple(node.let_width, node.num_heads)),
        (
            "key",
            lambda node: require_shape(
                node.key,
                (node.query.shape[0], node.num_heads, None, node.let_width // node.num_heads)
                if node.past_key is None
                else node.query.shape,
            ),
        ),
        ("value", lambda node: require_shape(node.value, node.key.shape)),
        (
            "past_key",
            lambda node: (
                node.past_value is not None
                and node.past_sequence_length is not None
                and bool(node.past_present_share_buffer)
            ),
            "past_value is not None and past_sequence_length is not None and bool(past_present_share_buffer)",
        ),
        (
            "past_key",
            lambda node: require_shape(
                node.past_key,
                (node.query.shape[0], node.num_heads, None, node.let_width // node.num_heads),
            ),
        ),
        (
            "past_value",
            lambda node: (
                node.past_key is not None and require_shape(node.past_value, node.past_key.shape)
            ),
            "past_key is not None and require_shape(past_value, past_key.shape)",
        ),
        (
            "past_sequence_length",
            lambda node: (
                node.past_key is None or 0 <= node.past_sequence_length < node.past_key.shape[2]
            ),
            "past_key is None or 0 <= past_sequence_length < past_key.shape[2]",
        ),
        ("beam_width", lambda node: require_multiple(node.query.shape[0], node.beam_width)),
        (
            "beam_width",
            lambda node: (
                node.past_key is None or node.beam_width == 1 or node.cache_indirection is not None
            ),
            "past_key is None or beam_width == 1 or cache_indirection is not None",
        ),
        ("mask_index", lambda node: require_shape(node.mask_index, (node.query.shape[0], None))),
        (
            "attention_bias",
            lambda node: require_broadcast(
                node.attention_bias, (node.query.shape[0], node.num_heads, 1, None)
            ),
        ),
        ("bias", lambda node: require_shape(node.bias, (3 * node.let_width,))),
    ]
    disputes = [
        (
            lambda node: (
                node.cache_indirection is not None
                and node.attention_bias is not None
                and (node.attention_bias.shape[0] > 1)
            ),
            "With cache_indirection, onnxruntime's CPU kernel reads the bias of other rows, even for one beam.",
        )
    ]
    torch_rules = [
        rule(
            lambda node: Code(
                "ops.attend_one_token(_0, _1, _2, _3, bias=_4, mask=_5, score_bias=_6, past_key=_7, past_value=_8, length=_9, beams=_10, sources=_11, scale=_12, hidden=_13)",
                node.query, node.key, node.value, node.num_heads, node.bias, node.mask_index,
                node.attention_bias, node.past_key, node.past_value, node.past_sequence_length,
                node.beam_width, node.cache_indirection, node.scale or None, node.mask_filter_value,
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_num_heads = draw.step("num_heads", lambda: integer(draw, 1, 3))
        draw.step("scale", lambda: choice(draw, 0.0, number(draw, 0.1, 1)))
        draw.step("mask_filter_value", lambda: choice(draw, -10000.0, -3.0))
        drawn_form = draw.step(
            "_form", lambda: choice(draw, "cross", "self", "self", "beams", "beams", "packed")
        )
        drawn_cached = draw.step("_cached", lambda: drawn_form != "cross")
        drawn_beams = draw.step(
            "_beams", lambda: integer(draw, 1, 2) if drawn_form == "beams" else 1
        )
        drawn_batch = draw.step("_batch", lambda: integer(draw, 1, 2) * drawn_beams)
        drawn_depth = draw.step("_depth", lambda: integer(draw, 1, 4))
        drawn_room = draw.step("_room", lambda: integer(draw, 1, 4))
        drawn_total = draw.step(
            "_total", lambda: integer(draw, 1, drawn_room) if drawn_cached else drawn_room
        )
        draw.step(
            "query",
            lambda: moderate(
                draw, drawn_batch, 1,
                drawn_num_heads * drawn_depth * (3 if drawn_form == "packed" else 1),
            ),
        )
        drawn_key = draw.step(
            "key",
            lambda: (
                None
                if drawn_form == "packed"
                else with_heads(
                    draw, not drawn_cached, drawn_batch, drawn_num_heads,
                    1 if drawn_cached else drawn_room, drawn_depth,
                )
            ),
        )
        draw.step("value", lambda: moderate(draw, *drawn_key.shape) if drawn_key else None)
        draw.step(
            "mask_index",
            lambda: visible_keys(draw, [drawn_batch, drawn_total]) if chance(draw) else None,
        )
        draw.step(
            "attention_bias",
            lambda: (
                moderate(
                    draw, choice(draw, 1, drawn_batch), choice(draw, 1, drawn_num_heads), 1,
                    drawn_total,
                )
                if drawn_cached and chance(draw)
                else None
            ),
        )
        drawn_past_key = draw.step(
            "past_key",
            lambda: (
                moderate(draw, drawn_batch, drawn_num_heads, drawn_room, drawn_depth)
                if drawn_cached
                else None
            ),
        )
        draw.step(
            "past_value", lambda: moderate(draw, *drawn_past_key.shape) if drawn_cached else None
        )
        draw.step("past_sequence_length", lambda: drawn_total - 1 if drawn_cached else None)
        draw.step("past_present_share_buffer", lambda: int(drawn_cached))
        draw.step("beam_width", lambda: drawn_beams if drawn_form == "beams" else None)
        draw.step(
            "cache_indirection",
            lambda: (
                tensor(
                    draw, [drawn_batch // drawn_beams, drawn_beams, drawn_room], low=0,
                    high=drawn_beams - 1,
                )
                if drawn_form == "beams"
                else None
            ),
        )
        draw.step(
            "bias",
            lambda: new_weight(draw, [3 * drawn_num_heads * drawn_depth]) if chance(draw) else None,
        )
        drawn_output_qk = draw.step("output_qk", lambda: int(drawn_cached and chance(draw)))
        draw.step("output_count", lambda: 3 + drawn_output_qk if drawn_cached else 1)
