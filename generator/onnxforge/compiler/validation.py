"""Checking a spec against `specs/schema.json`."""

from __future__ import annotations

import json
from functools import cache

import jsonschema

from onnxforge.compiler.document import Document
from onnxforge.core.errors import suggestion
from onnxforge.core.locations import builtin_specs

_FORMS = {"array": "a list, as in [a, b]", "object": "a mapping, as in {key: value}"}


@cache
def _validator() -> jsonschema.Draft202012Validator:
    return jsonschema.Draft202012Validator(
        json.loads((builtin_specs() / "schema.json").read_text())
    )


def validate(document: Document) -> None:
    errors = _validator().iter_errors(document.data)
    # A misspelled key also makes a required one missing, and is the more useful of the two.
    error = min(errors, key=lambda e: e.validator != "additionalProperties", default=None)
    if error is None:
        return
    keys = tuple(error.absolute_path)
    if error.validator == "additionalProperties":
        assert isinstance(error.schema, dict) and isinstance(error.instance, dict)
        known = error.schema["properties"]
        key = next(key for key in error.instance if key not in known)
        raise document.place(*keys, key).error(f"unknown key {key!r}{suggestion(key, known)}")
    if error.validator == "type" and (form := _FORMS.get(str(error.validator_value))):
        raise document.place(*keys).error(f"it must be {form}, not {error.instance!r}")
    hint = ""
    if error.validator == "enum" and isinstance(error.validator_value, list):
        words = [choice for choice in error.validator_value if isinstance(choice, str)]
        hint = suggestion(str(error.instance), words)
    raise document.place(*keys).error(error.message + hint)
