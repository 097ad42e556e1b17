import numpy as np

from harness import assert_gives, single_node


def test_equal_scores_keep_their_order_and_the_threshold_is_excluded():
    boxes = np.float32([[[0, 0, 1, 1], [1, 1, 0, 0], [5, 5, 6, 6]]])
    scores = np.float32([[[0.75, 0.75, 0.5]]])
    limits = np.int64([9]), np.float32([0.5]), np.float32([0.5])
    assert_gives(*single_node("NonMaxSuppression", boxes, scores, *limits), np.int64([[0, 0, 0]]))


def test_roi_align_takes_the_largest_weighted_pixel():
    operands = np.float32([[[[4, 8], [12, 16]]]]), np.float32([[0, 0, 1, 1]]), np.int64([0])
    model, inputs = single_node("RoiAlign", *operands, mode="max", opset=10)
    assert_gives(model, inputs, np.float32([[[[4]]]]))


def test_roi_pool_rounds_halves_away_from_zero():
    x, rois = np.float32([[[[1, 2, 3, 4, 5]]]]), np.float32([[0, 0, 0, 2.5, 0]])
    assert_gives(*single_node("MaxRoiPool", x, rois, pooled_shape=[1, 1]), np.float32([[[[4]]]]))
