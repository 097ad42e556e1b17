# Generated from specs/indexing/DepthToSpace.yaml. Do not edit.
"""The NumPy reference of DepthToSpace."""

from typing import Any

from ..library.reference.rearranging import blocks_to_space


def DepthToSpace(*, input: Any, blocksize: Any, mode: Any, opset: Any, output_count: Any) -> Any:
    return blocks_to_space(input, blocksize, mode)
