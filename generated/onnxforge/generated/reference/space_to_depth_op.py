# Generated from specs/indexing/SpaceToDepth.yaml. Do not edit.
"""The NumPy reference of SpaceToDepth."""

from typing import Any

from ..library.reference.rearranging import blocks_to_depth


def SpaceToDepth(*, input: Any, blocksize: Any, mode: Any, opset: Any, output_count: Any) -> Any:
    return blocks_to_depth(input, blocksize, mode)
