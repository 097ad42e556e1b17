# Generated from specs/ml/CastMap.yaml. Do not edit.
import numpy as np
from ..library.reference._ml_cast_map_op import cast_entry


def CastMap(X, cast_to, map_form, max_map, **_):
    return np.array(
        [
            [
                cast_entry(X.get(key), cast_to)
                for key in (range(max_map) if map_form == "SPARSE" else None) or sorted(X)
            ]
        ],
        "O",
    )
