# Generated from specs/text/StringConcat.yaml. Do not edit.
import numpy as np


def StringConcat(X, Y, **_):
    return np.vectorize("{}{}".format, otypes="O")(X, Y)
