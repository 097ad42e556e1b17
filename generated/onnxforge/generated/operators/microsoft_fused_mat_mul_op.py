# Generated from specs/microsoft/FusedMatMul.yaml. Do not edit.
"""The attributes and rules of FusedMatMul."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws._microsoft_fused_mat_mul_op import laid_out
from ..library.draws.basic import chance, choice, integer, new_weight, number, size, tensor
from ..library.rules._microsoft_fused_mat_mul_op import operand_order
from ..library.rules.fusions import times
from ..library.rules.shapes import has_rank, product_shape


class MicrosoftFusedMatMulAttributes(Attributes):
    @property
    def alpha(self) -> float:
        return self.get_float("alpha", 1.0)

    @property
    def transA(self) -> int:
        return self.get_int("transA", 0)

    @property
    def transB(self) -> int:
        return self.get_int("transB", 0)

    @property
    def transBatchA(self) -> int:
        return self.get_int("transBatchA", 0)

    @property
    def transBatchB(self) -> int:
        return self.get_int("transBatchB", 0)


class MicrosoftFusedMatMulRules(Operator):
    signature = Signature(
        domain="com.microsoft",
        name="FusedMatMul",
        versions=(1,),
        inputs=(
            Parameter(name="A", type={0: "T"}),
            Parameter(name="B", type={0: "T"}),
        ),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        attributes=(
            AttributeSpec(name="alpha", type={0: "float"}, default={0: 1.0}),
            AttributeSpec(name="transA", type={0: "int"}, default={0: 0}),
            AttributeSpec(name="transB", type={0: "int"}, default={0: 0}),
            AttributeSpec(name="transBatchA", type={0: "int"}, default={0: 0}),
            AttributeSpec(name="transBatchB", type={0: "int"}, default={0: 0}),
        ),
        types={"T": {0: ("floats",)}},
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MicrosoftFusedMatMulAttributes(node)
        self.A = self.find_input("A")
        self.B = self.find_input("B")
        self.alpha: Any = attributes.alpha
        self.transA: Any = attributes.transA
        self.transB: Any = attributes.transB
        self.transBatchA: Any = attributes.transBatchA
        self.transBatchB: Any = attributes.transBatchB

    def shape_of_Y(self) -> Any:
        return product_shape(
            [
                self.A.shape[axis]
                for axis in operand_order(self.A.rank, self.transBatchA, self.transA)
            ],
            [
                self.B.shape[axis]
                for axis in operand_order(self.B.rank, self.transBatchB, self.transB)
            ],
        )

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def expand_0(self, op: Any, dequantize: bool) -> Any:
        if has_rank(self.A) and has_rank(self.B) and (self.alpha == 1 or self.A.dtype.bits > 16):
            return times(
                op,
                op.MatMul(
                    op.Transpose(
                        self.A, perm=operand_order(self.A.rank, self.transBatchA, self.transA)
                    ),
                    op.Transpose(
                        self.B, perm=operand_order(self.B.rank, self.transBatchB, self.transB)
                    ),
                ),
                self.alpha,
            )
        return None

    expansions = (expand_0,)

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.scaled_matmul(_0, _1, _2, batch=_3, transpose=_4)",
                self.A,
                self.B,
                self.alpha,
                (self.transBatchA, self.transBatchB),
                (self.transA, self.transB),
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_transA = draw.step("transA", lambda: choice(draw, 0, 1))
        drawn_transB = draw.step("transB", lambda: choice(draw, 0, 1))
        drawn_batch = draw.step(
            "_batch", lambda: [size(draw, 1) for _ in range(integer(draw, 0, 2))]
        )
        drawn_transBatchA = draw.step(
            "transBatchA", lambda: choice(draw, 0, 0, 1) if drawn_batch else 0
        )
        drawn_transBatchB = draw.step(
            "transBatchB", lambda: choice(draw, 0, 0, 1) if drawn_batch else 0
        )
        drawn_inner = draw.step("_inner", lambda: size(draw, 1))
        drawn_is_free = draw.step("_is_free", lambda: not (drawn_transBatchA or drawn_transBatchB))
        draw.step(
            "A",
            lambda: tensor(
                draw,
                [drawn_inner]
                if drawn_is_free and chance(draw, 0.1)
                else laid_out(
                    drawn_batch, size(draw), drawn_inner, drawn_transBatchA, drawn_transA
                ),
            ),
        )
        draw.step(
            "B",
            lambda: new_weight(
                draw,
                laid_out(
                    [] if drawn_is_free and chance(draw) else drawn_batch,
                    drawn_inner,
                    size(draw),
                    drawn_transBatchB,
                    drawn_transB,
                ),
            ),
        )
        draw.step("alpha", lambda: choice(draw, 1.0, 0.125, number(draw, -2, 2)))
