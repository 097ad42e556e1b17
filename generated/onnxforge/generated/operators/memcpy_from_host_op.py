# Generated from specs/microsoft/MemcpyFromHost.yaml. Do not edit.
from ._copy import CopyFamily
from onnxforge.rules.declaring import Attributes, declare


class MemcpyFromHostRules(CopyFamily):
    signature = declare(
        ("", "MemcpyFromHost"), [1], Attributes, {"X": "T"}, {"Y": "T"},
        {"T": ["classic", "bfloat16", "float8", "seq(classic)", "seq(bfloat16)"]},
        exact=True,
    )
