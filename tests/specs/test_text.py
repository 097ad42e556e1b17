import io

import numpy as np
import pytest
from PIL import Image

from harness import (
    assert_gives,
    assert_same,
    run_converted,
    run_onnxruntime,
    single_node,
    source_of,
)
from onnxforge.core.errors import UnsupportedError

TEXTS = ["", "a", "a\n", "é", "É", "٣", "3", "a.b", "a{,2}", "aa", "\v", "[", "x y", "K", "-"]
PATTERNS = [
    r"\d", r"\w+", r"\W", r"\s", r"a$\n?", r"(?m)a$\n", r"a\z", r"(?i)é", r"\pL+", r"\p{Lu}",
    r"[^\p{Nd}a]", r"[[:alpha:]]+", r"[[:^alpha:]]", r"\Qa.b\E", r"a{,2}", r"\x{e9}", r"[[a]",
    r"(?P<n>a)+", r"x\b.*", r"\B", r"[]a-]", r"\PL",
]  # fmt: skip


def strings(*texts):
    return np.array(texts, object)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_patterns_mean_what_they_do_in_re2(pattern):
    model, inputs = single_node("RegexFullMatch", strings(*TEXTS), pattern=pattern)
    assert_same(run_converted(model, *inputs), run_onnxruntime(model, *inputs))


@pytest.mark.parametrize("pattern", [r"\p{Greek}", "a(?i)b", "("])
def test_a_pattern_that_python_cannot_say_is_refused(pattern):
    with pytest.raises(UnsupportedError, match="pattern"):
        source_of(single_node("RegexFullMatch", strings("a"), pattern=pattern)[0])


def test_an_empty_string_has_no_parts():
    model, inputs = single_node("StringSplit", strings("", "a,"), delimiter=",", _outputs=2)
    assert_gives(model, inputs, strings(["", ""], ["a", ""]), np.int64([0, 2]))


def test_any_whitespace_splits():
    model, inputs = single_node("StringSplit", strings(" a\tb c "), maxsplit=1, _outputs=2)
    assert_gives(model, inputs, strings(["a", "b c"]), np.int64([2]))


def test_a_letter_never_becomes_two():
    model, inputs = single_node("StringNormalizer", strings("éß"), case_change_action="UPPER")
    assert_gives(model, inputs, strings("Éß"))


def test_ngram_weights_are_in_the_order_of_the_pool():
    lengths = {"min_gram_length": 1, "max_gram_length": 1, "max_skip_count": 0}
    pool = {"pool_int64s": [1, 2], "ngram_counts": [0], "ngram_indexes": [1, 0]}
    model, inputs = single_node(
        "TfIdfVectorizer", np.int64([1, 2, 2]), mode="TFIDF", weights=[10, 100], **lengths, **pool
    )
    assert_gives(model, inputs, np.float32([200, 10]))


def test_a_broken_image_is_empty():
    assert_gives(*single_node("ImageDecoder", np.uint8([1, 2, 3])), np.zeros((0, 0, 3), "uint8"))


def test_a_deep_image_is_scaled_to_bytes():
    file = io.BytesIO()
    Image.fromarray(np.uint16([[300, 65535]])).save(file, "PNG")
    stream = np.frombuffer(file.getvalue(), np.uint8)
    model, inputs = single_node("ImageDecoder", stream, pixel_format="Grayscale")
    assert_gives(model, inputs, np.uint8([[[1], [255]]]))
