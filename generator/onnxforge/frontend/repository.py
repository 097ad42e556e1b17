"""A whole model: a folder or a repository of the hub, with its ONNX files and their settings."""

from __future__ import annotations

import json
import os
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from onnxforge.core.errors import ModelError
from onnxforge.frontend import hub

DEFAULT = "default"
COMPANIONS = (
    "tokenizer.json", "tokenizer_config.json", "chat_template.jinja", "config.json",
    "generation_config.json", "genai_config.json", "preprocessor_config.json",
)  # fmt: skip

_STEM = re.compile(
    r"(encoder_model|decoder_model_merged|decoder_with_past_model|decoder_model|model)(?:[_.-](.+))?"
)
_DECODERS = ("decoder_model_merged", "model", "decoder_model")
"""The best first. The last has no cache."""


@dataclass(frozen=True)
class WholeModel:
    address: str
    decoder: str
    """The path or address of the one file, or of the decoder's."""
    encoder: str | None
    companions: Mapping[str, bytes]
    stated: Mapping[str, Any] = field(default_factory=dict)
    """The settings that the model's own file holds."""

    def settings(self, name: str) -> dict[str, Any]:
        try:
            content = json.loads(self.companions.get(name, b"{}"))
        except ValueError as error:
            raise ModelError(f"{name} of {self.address} is not JSON: {error}") from error
        if not isinstance(content, dict):
            raise ModelError(f"{name} of {self.address} holds no settings")
        return content


def is_whole_model(source: object) -> bool:
    if isinstance(source, str) and source.startswith("hf://"):
        return hub.names_a_folder(source)
    return isinstance(source, str | os.PathLike) and Path(source).is_dir()


def open_whole_model(source: str | os.PathLike[str], variant: str | None) -> WholeModel:
    address = os.fspath(source).rstrip("/") or "/"
    is_remote = address.startswith("hf://")
    names = hub.list_files(address) if is_remote else _list_files(Path(address))
    files = _chosen(_variants(names), variant, address)
    decoder = next((files[role] for role in _DECODERS if role in files), None)
    encoder = files.get("encoder_model")
    if decoder is None and "decoder_with_past_model" in files:
        raise ModelError(f"{address} has a decoder for later steps only, and none for the first")
    if decoder is None:
        decoder, encoder = next(iter(files.values())), None
    companions = {}
    for folder in reversed(PurePosixPath(decoder).parents):  # The nearest wins.
        for name in (name for name in COMPANIONS if str(folder / name) in names):
            location = f"{address}/{folder / name}"
            companions[name] = _read(hub.download(location) if is_remote else Path(location))
    encoder = encoder and f"{address}/{encoder}"
    return WholeModel(address, f"{address}/{decoder}", encoder, companions)


def _list_files(folder: Path) -> list[str]:
    files = (file for depth in range(4) for file in folder.glob("*/" * depth + "*.*"))
    names = (file.relative_to(folder).as_posix() for file in files)
    return sorted(name for name in names if not re.search(r"(^|/)\.", name))


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise ModelError(f"cannot read {file}: {error.strerror}") from error


def _variants(names: Sequence[str]) -> dict[str, dict[str, str]]:
    """The files of each variant, by their roles. Its name has what sets its files apart."""
    files = [PurePosixPath(name) for name in names if name.lower().endswith(".onnx")]
    is_scattered = len({file.parent for file in files}) > 1
    variants: dict[str, dict[str, str]] = defaultdict(dict)
    for file in files:
        match = _STEM.fullmatch(file.stem)
        role, suffix = (match[1], match[2] or "") if match else ("model", file.stem)
        words = [*(file.parent.parts if is_scattered else ()), *[suffix] * bool(suffix)]
        variants["/".join(words) or DEFAULT][role] = str(file)
    return variants


def _chosen(
    variants: Mapping[str, dict[str, str]], wanted: str | None, address: str
) -> dict[str, str]:
    if not variants:
        raise ModelError(f"{address} holds no .onnx file")
    choices = ", ".join(sorted(variants))
    if wanted is None and len(variants) > 1 and DEFAULT not in variants:
        raise ModelError(f"{address} has several variants; choose with --variant: {choices}")
    name = wanted or (DEFAULT if DEFAULT in variants else next(iter(variants)))
    if name not in variants:
        raise ModelError(f"{address} has no variant {name!r}; it has {choices}")
    files = variants[name]
    has_encoder = any("encoder_model" in each for each in variants.values())
    if has_encoder and "encoder_model" not in files:
        raise ModelError(f"the variant {name!r} of {address} has no encoder; there are {choices}")
    return files
