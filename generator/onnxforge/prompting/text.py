"""Between text and tokens, by a folder's `tokenizer.json`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from onnxforge.core.errors import OnnxForgeError
from onnxforge.core.extras import library


class Tokens:
    def __init__(self, folder: Path) -> None:
        self.folder, file = folder, folder / "tokenizer.json"
        if not file.is_file():
            raise OnnxForgeError(
                f"{folder} has no tokenizer.json; copy the model's there, or convert the folder or "
                "the repository that holds it"
            )
        self.library = library("tokenizers", "run")
        try:
            self.tokenizer = self.library.Tokenizer.from_str(file.read_text(encoding="utf-8-sig"))
        except Exception as error:  # The library raises nothing narrower.
            raise OnnxForgeError(f"cannot read {file}: {error}") from error
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()

    def encode(self, text: str, *, chat: bool) -> list[int]:
        whole = self._as_chat(text) if chat else text
        return list(self.tokenizer.encode(whole, add_special_tokens=not chat).ids)

    def pieces(self, before: Sequence[int], ids: Iterable[int]) -> Iterator[str]:
        """A token's text may depend on those `before` it, and a character may take several."""
        stream = self.library.decoders.DecodeStream(list(before), skip_special_tokens=True)
        return filter(None, (stream.step(self.tokenizer, token) for token in ids))

    def _as_chat(self, text: str) -> str:
        """Templates use what transformers adds to Jinja, such as `strftime_now`."""
        renderer = library("transformers", "run").TokenizersBackend(tokenizer_object=self.tokenizer)
        own, shared = self.folder / "chat_template.jinja", self.folder / "tokenizer_config.json"
        try:
            settings = json.loads(shared.read_bytes()) if shared.is_file() else {}
            template = own.read_text("utf-8-sig") if own.is_file() else settings["chat_template"]
            if isinstance(template, list):
                template = {each["name"]: each["template"] for each in template}["default"]
            special = {
                name: token["content"] if isinstance(token, dict) else token
                for name, token in settings.items()
                if name.endswith("_token")
            }
            options = {"chat_template": template, "add_generation_prompt": True, "tokenize": False}
            messages = [{"role": "user", "content": text}]
            return str(renderer.apply_chat_template(messages, **options, **special))
        except KeyError:
            raise OnnxForgeError(f"{self.folder} has no chat template; leave out --chat") from None
        except Exception as error:  # The template is the model's own code.
            raise OnnxForgeError(
                f"cannot use the chat template of {self.folder}: {error}"
            ) from error
