# Generated from specs/ml/DictVectorizer.yaml. Do not edit.
import numpy as np


def DictVectorizer(X, int64_vocabulary, string_vocabulary, **_):
    return np.array(
        [
            [
                X.get(key, 0 * [*X.values(), 0][0])
                for key in string_vocabulary or int64_vocabulary or ()
            ]
        ],
        "O",
    )
