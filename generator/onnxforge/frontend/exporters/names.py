"""What the name of a node or of a stored tensor says, whoever wrote the file."""

from __future__ import annotations

import re
from functools import lru_cache

from onnxforge.core.tensor_name import Path, identifier, is_index, name_path

MAX_DEPTH = 12
"""A deeper path is cut, since each level becomes a class."""
UNNAMED_LIST = "layers"
"""The list that holds the items, where a name begins with a number."""

_MADE_UP = re.compile(
    r"\A(\d*|val_\d+|onnx::.*|scalar_tensor.*|_v_\d+|ortshared.*)\Z|/[xy](:\d+)?\Z", re.I
)
_CONSTANT = re.compile(r"const(?!r|ell|it)", re.I)
"""As in `Const_1` and `pseudo_qconst`, but not in `reconstruction` or `constraint`."""
_KEY_OF_A_CONSTANT = re.compile(r"(\w+\.){2,}([a-z]+_)*const(ant)?")
"""An author's `layers.0.gate_const`. An exporter's would have a number at its end."""
_WEIGHT_WORD = re.compile(r"weights?|kernel|bias|gamma|beta|[wb](_\d+)?|(weight|bias)_\w+", re.I)
_WEIGHT_NAME = re.compile(r"(weights?|bias(es)?|gamma|beta|kernel|slope|\.[wb]_\d+)(:\d+)?\Z", re.I)
_SCALE_NAME = re.compile(r"(weight|gamma|kernel|\.w_0)(:\d+)?\Z", re.I)
_BUFFER_NAME = re.compile(r"(_buffer|(running|moving)_(mean|var|variance))(:\d+)?\Z")
_TEMPORARY = re.compile(r"(?<![a-z])(tmp|auto|generated|initializer)(?![a-z])", re.I)
_FLAT_WEIGHT = re.compile(r"(\w+?)_(weights?|kernel|bias|[wb])", re.I)
_LAST_WORD = re.compile(r"[._][a-z]+(_\d+)?\Z")
_INDEX = re.compile(r"0|[1-9][0-9]{0,5}")
_PLAIN_WORDS = re.compile(r"[a-z]+(_[a-z]+)*_?\d*")
# Paddle's `block.w_0` is one tensor of an operator, and no module of its own.
_PADDLE_SUFFIX = re.compile(r"[wb]_\d+")


@lru_cache(maxsize=4096)
def is_made_up(name: str) -> bool:
    """Whether an exporter invented the name."""
    is_constant = _CONSTANT.search(name) and not _KEY_OF_A_CONSTANT.fullmatch(name)
    return bool(is_constant or _MADE_UP.search(name))


def is_own_name(name: str) -> bool:
    """Whether an author chose the name, as far as can be told."""
    return not (is_made_up(name) or "/" in name or _TEMPORARY.search(name))


def is_weight_name(name: str) -> bool:
    return bool(_WEIGHT_NAME.search(name))


def is_scale_name(name: str) -> bool:
    """Whether a vector of this name is likely to multiply, as the weight of a norm does."""
    return bool(_SCALE_NAME.search(name))


def is_buffer_name(name: str) -> bool:
    return bool(_BUFFER_NAME.search(name))


@lru_cache(maxsize=4096)
def module_path(name: str) -> Path:
    """A name as a path of identifiers and indices."""
    words = [w if _INDEX.fullmatch(w) else identifier(w, "item") for w in name_path(name)]
    if words and is_index(words[0]):
        words.insert(0, UNNAMED_LIST)
    if len(words) > MAX_DEPTH:
        del words[MAX_DEPTH - 1 : -1]
    return tuple(words)


def scope_in(name: str) -> Path | None:
    """The scope in a name such as `/encoder/layer.0/Add`."""
    scope, slash, _ = name.rpartition("/")
    return module_path(scope) if slash else None


def is_later_call(scope: Path, first: Path) -> bool:
    """torch's older exporter calls the second call of `rotary` `rotary_1`."""
    if len(scope) != 1 or len(first) != 1:
        return False
    stem, _, number = scope[0].rpartition("_")
    return stem == first[0] and is_index(number)


@lru_cache(maxsize=4096)
def tensor_key(name: str) -> Path:
    """The key that a stored tensor asks for. It is empty if the name was made up."""
    path = () if is_made_up(name) else module_path(name)
    if path and (is_index(path[-1]) or _PADDLE_SUFFIX.fullmatch(path[-1])):
        return (*path[:-2], identifier("_".join(path[-2:]), "weight"))
    return path


def is_state_key(name: str) -> bool:
    """Whether a name reads as a key of a `state_dict`, and not as the output of a node."""
    return "/" not in name and len(tensor_key(name)) > 1


def is_own_key(name: str) -> bool:
    """Whether the author of the model knows a tensor by this name, and so in its own shape."""
    return "/" not in name and bool(tensor_key(name))


def is_bias_of(name: str, weight: str) -> bool:
    """Whether a tensor may join the layer of a weight, as `fc_offset` joins `fc_weights`."""
    return not is_own_key(name) or _LAST_WORD.sub("", name) == _LAST_WORD.sub("", weight)


def is_item_key(name: str) -> bool:
    """Whether it is the key of an item of a `ParameterList`, as `alphas.0` is."""
    words = name.split(".")
    return len(words) > 1 and is_index(words[-1]) and not is_index(words[-2])


def is_weight_word(word: str) -> bool:
    return bool(_WEIGHT_WORD.fullmatch(word))


def layer_of(name: str) -> Path:
    """The layer that a name such as `encoder.fc.weight` puts its tensor in, if any."""
    path = () if is_made_up(name) else module_path(name)
    return path[:-1] if path and is_weight_word(path[-1]) else ()


def flat_layer_of(name: str) -> str:
    """The layer in a name such as `fc1_weight`, if any."""
    match = _FLAT_WEIGHT.fullmatch(name)
    return identifier(match[1], "layer") if match else ""


def layer_named_by_node(name: str) -> str:
    """A node's name, if it would do for an attribute."""
    return identifier(name, "layer") if _PLAIN_WORDS.fullmatch(name) else ""
