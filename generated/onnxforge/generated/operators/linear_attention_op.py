# Generated from specs/attention/LinearAttention.yaml. Do not edit.
from ..library.draws.attention import moderate
from ..library.draws.basic import chance, choice, integer, integers, number, size, tensor
from ..library.rules.shapes import is_constant
from ..library.rules.validity import require_multiple, require_rank, require_shape
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, Operator, declare, rule


class LinearAttentionAttributes(Attributes):
    chunk_size = Accessor[int]("int", default=64)
    kv_num_heads = Accessor[int]("int", required=True)
    q_num_heads = Accessor[int]("int", required=True)
    scale = Accessor[float]("float", default=0.0)
    update_rule = Accessor[str](
        "string", default="gated_delta", choices=("linear", "gated", "delta", "gated_delta")
    )
    v_num_heads = Accessor[int]("int", default=0, since=29)


class LinearAttentionRules(Operator):
    signature = declare(
        ("", "LinearAttention"), [27, 29], LinearAttentionAttributes,
        {
            "query": "T", "key": "T", "value": "T", "past_state": {"type": "S", "optional": True},
            "decay": {"type": "T", "optional": True}, "beta": {"type": "T", "optional": True},
        },
        {
            "output": "T", "present_state": "S",
            "states": {"type": "S", "optional": True, "since": 29},
        },
        {"S": ["float16", "bfloat16", "float"], "T": ["float16", "bfloat16", "float"]},
        widen=["half"],
    )
    let_state_type = property(
        lambda node: (node.query if node.past_state is None else node.past_state).dtype
    )
    let_state_heads = property(lambda node: node.v_num_heads or node.kv_num_heads)
    let_state = property(
        lambda node: (
            node.let_state_heads, node.key.shape[2] // node.kv_num_heads,
            node.value.shape[2] // node.let_state_heads,
        )
    )
    type_rules = dict.fromkeys(["present_state", "states"], lambda node: node.let_state_type)
    shape_rules = {
        "output": lambda node: (
            *node.query.shape[:2], (node.v_num_heads or node.q_num_heads) * node.let_state[2],
        ),
        "present_state": lambda node: (node.query.shape[0], *node.let_state),
        "states": lambda node: (*node.query.shape[:2], *node.let_state),
    }
    requirements = [
        ("query", lambda node: require_rank(node.query, 3)),
        ("q_num_heads", lambda node: require_multiple(node.query.shape[2], node.q_num_heads)),
        ("kv_num_heads", lambda node: require_multiple(node.key.shape[2], node.kv_num_heads)),
        (
            "key",
            lambda node: require_shape(
                node.key,
                (
                    *node.query.shape[:2],
                    node.query.shape[2] // node.q_num_heads * node.kv_num_heads,
                ),
            ),
        ),
        ("value", lambda node: require_shape(node.value, (*node.query.shape[:2], None))),
        ("value", lambda node: require_multiple(node.value.shape[2], node.let_state_heads)),
        (
            "past_state",
            lambda node: require_shape(node.past_state, (node.query.shape[0], *node.let_state)),
        ),
        (
            "decay",
            lambda node: require_shape(
                node.decay, (*node.query.shape[:2], node.let_state_heads),
                (*node.query.shape[:2], node.let_state_heads * node.let_state[1]),
            ),
        ),
        (
            "beta",
            lambda node: require_shape(
                node.beta, (*node.query.shape[:2], 1), (*node.query.shape[:2], node.let_state_heads)
            ),
        ),
    ]
    refusals = [
        (
            lambda node: (
                ("gated" in node.update_rule, "delta" in node.update_rule)
                != (node.decay is not None, node.beta is not None)
            ),
            "its inputs decay and beta do not match its update rule",
        )
    ]
    untraceable = [
        (lambda node: not is_constant(node.query.shape[1]), "A trace unrolls the steps in time.")
    ]
    torch_rules = [
        rule(
            lambda node: Code(
                "ops.linear_attention(_0, _1, _2, _3, _4, _5, state=_6, decay=_7, beta=_8, scale=_9, trace=_10)",
                node.query, node.key, node.value, node.q_num_heads, node.kv_num_heads,
                node.let_state_heads, node.past_state, node.decay, node.beta, node.scale or None,
                node.output_count > 2,
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_update_rule = draw.step(
            "update_rule", lambda: choice(draw, "linear", "gated", "delta", "gated_delta")
        )
        drawn_kv_num_heads = draw.step("kv_num_heads", lambda: integer(draw, 1, 2))
        drawn_v_num_heads = draw.step(
            "v_num_heads", lambda: choice(draw, 0, drawn_kv_num_heads * integer(draw, 1, 2))
        )
        drawn_q_num_heads = draw.step(
            "q_num_heads",
            lambda: drawn_kv_num_heads * (1 if drawn_v_num_heads else integer(draw, 1, 2)),
        )
        drawn_depths = draw.step("_depths", lambda: integers(draw, 2, 1, 3))
        drawn_query = draw.step(
            "query",
            lambda: moderate(
                draw, size(draw, 0, 2), size(draw), drawn_q_num_heads * drawn_depths[0]
            ),
        )
        draw.step(
            "key",
            lambda: tensor(
                draw, [*drawn_query.shape[:2], drawn_kv_num_heads * drawn_depths[0]], low=-1, high=1
            ),
        )
        let_state_heads = lambda: drawn_v_num_heads or drawn_kv_num_heads
        draw.step(
            "value",
            lambda: moderate(draw, *drawn_query.shape[:2], let_state_heads() * drawn_depths[1]),
        )
        draw.step(
            "past_state",
            lambda: (
                moderate(draw, drawn_query.shape[0], let_state_heads(), *drawn_depths)
                if chance(draw)
                else None
            ),
        )
        draw.step(
            "decay",
            lambda: (
                tensor(
                    draw,
                    [*drawn_query.shape[:2], let_state_heads() * choice(draw, 1, drawn_depths[0])],
                    low=-2, high=0,
                )
                if "gated" in drawn_update_rule
                else None
            ),
        )
        draw.step(
            "beta",
            lambda: (
                tensor(
                    draw, [*drawn_query.shape[:2], choice(draw, 1, let_state_heads())], low=0,
                    high=1,
                )
                if "delta" in drawn_update_rule
                else None
            ),
        )
        draw.step("scale", lambda: choice(draw, 0.0, number(draw, 0.1, 1)))
        draw.step("chunk_size", lambda: choice(draw, 64, 2))
