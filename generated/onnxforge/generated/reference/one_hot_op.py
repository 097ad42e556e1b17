# Generated from specs/indexing/OneHot.yaml. Do not edit.
from ..library.reference._one_hot_op import marked_classes


def OneHot(indices, depth, values, axis, opset, **_):
    return marked_classes(indices, depth, values, axis, opset >= 11)
