# Generated from specs/detection/NonMaxSuppression.yaml. Do not edit.
from ..library.reference.detection import suppressed_boxes


def NonMaxSuppression(
    boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold, center_point_box, **_
):
    return suppressed_boxes(
        boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold, center_point_box
    )
