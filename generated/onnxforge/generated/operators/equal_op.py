# Generated from specs/elementwise/Equal.yaml. Do not edit.
from ..library.rules.arithmetic import comparison
from ._binary import BinaryFamily
from onnxforge.rules.declaring import Accessor, Attributes, Code, DeviceCall, declare, guarded, rule


class EqualAttributes(Attributes):
    axis = Accessor[int | None]("int", until=7)
    broadcast = Accessor[int]("int", default=0, until=7)


class EqualRules(BinaryFamily):
    signature = declare(
        ("", "Equal"), [1, 7, 11, 13, 19], EqualAttributes, {"A": "T", "B": "T"}, {"C": "T1"},
        {
            "T": {
                1: ["bool", "int32", "int64"], 11: ["numeric", "bool"],
                13: ["previous", "bfloat16"], 19: ["previous", "string"],
            },
            "T1": ["bool"],
        },
        exact=True, elementwise=True, on_cuda="generated kernel", widen=["ordered", "strings"],
    )
    torch_rules = [
        rule(lambda node: Code("_0 == _1", node.let_code_of_left, node.let_code_of_right))
    ]
    cuda_rules = [
        guarded(
            lambda node: not node.let_has_axis,
            lambda node: DeviceCall("Equal_0", [], [node.A, node.B]),
        )
    ]
    known_value = lambda node: None if node.let_has_axis else comparison("==", node.A, node.B)
