# Generated from specs/detection/NonMaxSuppression.yaml. Do not edit.
"""The torch kernel of NonMaxSuppression."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.detection import non_max_suppression
from ..operators.non_max_suppression_op import NonMaxSuppressionRules


def NonMaxSuppression(
    boxes: Any,
    scores: Any,
    max_output_boxes_per_class: Any | None = None,
    iou_threshold: Any | None = None,
    score_threshold: Any | None = None,
    *,
    center_point_box: int | None = None,
    opset: int = 11,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            NonMaxSuppressionRules,
            {
                "boxes": boxes,
                "scores": scores,
                "max_output_boxes_per_class": max_output_boxes_per_class,
                "iou_threshold": iou_threshold,
                "score_threshold": score_threshold,
                "center_point_box": center_point_box,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[NonMaxSuppressionRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        non_max_suppression(
            live(node.boxes),
            live(node.scores),
            live(node.max_output_boxes_per_class),
            live(node.iou_threshold),
            score_threshold=live(node.score_threshold),
            centered=live(bool(node.center_point_box)),
        )
    )
