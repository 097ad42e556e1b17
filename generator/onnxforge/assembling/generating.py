"""The files by which a language model's folder generates."""

from __future__ import annotations

import json
import logging
from collections.abc import Iterable, Mapping

from onnxforge.assembling.settings import generation_settings, is_language_model, unknown_inputs
from onnxforge.conversion import Conversion, template
from onnxforge.core.errors import listing
from onnxforge.frontend.repository import WholeModel

Files = Mapping[str, Iterable[bytes]]

_IMPORT = "from .model import Model\n"
_ENDING = '''

def for_transformers(model: nn.Module) -> Any:
    """The model as one of transformers', for beam search, `Trainer` and the rest."""
    from .adapter import adapted

    return adapted(model)
'''


def generation_files(decoder: Conversion, whole: WholeModel | None) -> Files:
    """Only the tokenizer and the settings, unless it is a model that `generate` can drive."""
    files = {name: [content] for name, content in whole.companions.items()} if whole else {}
    if not is_language_model(decoder, whole):
        return files
    if unknown := unknown_inputs(decoder, whole):
        logging.getLogger("onnxforge").info(
            f"the folder has no `generate`, since nothing says what to pass as {listing(unknown)}"
        )
        return files
    settings = generation_settings(decoder, whole)
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in settings.items())
    texts = {
        "__init__.py": _package(),
        "generation.py": template("generation.py"),
        "carrying.py": template("carrying.py"),
        "adapter.py": template("adapter.py"),
        "generation.json": "{\n" + ",\n".join(lines) + "\n}\n",
    }
    return files | {name: [text.encode()] for name, text in texts.items()}


def _package() -> str:
    text = template("package.py").replace(
        _IMPORT, f"from .generation import generate, stream\n{_IMPORT}"
    )
    names = '__all__ += ["for_transformers", "generate", "stream"]\n'
    return text.replace("\n_FOLDER =", f"{names}\n_FOLDER =", 1) + _ENDING
