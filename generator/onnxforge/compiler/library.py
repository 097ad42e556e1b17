"""The Python functions that a spec's expressions may call."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from onnxforge.compiler.document import Place
from onnxforge.core.definitions import Definition, top_level_definitions
from onnxforge.core.locations import library_folders


class Side(StrEnum):
    """A folder of `specs/`. An expression sees only the functions of its own side."""

    KERNELS = "kernels"
    REFERENCE = "reference"
    RULES = "rules"
    DRAWS = "draws"


@dataclass(frozen=True)
class Function:
    module: str
    definition: Definition

    @property
    def takes_draw(self) -> bool:
        node = self.definition.node
        return isinstance(node, ast.FunctionDef) and [a.arg for a in node.args.args[:1]] == ["draw"]

    @property
    def gives_nothing(self) -> bool:
        returns = getattr(self.definition.node, "returns", None)
        return isinstance(returns, ast.Constant) and returns.value is None

    @property
    def gives_tensor(self) -> bool:
        """Whether its result may stand for a tensor, which is unknown until run time."""
        returns = getattr(self.definition.node, "returns", None)
        return returns is not None and "Value" in ast.unparse(returns)


def _modules(folders: list[str]) -> dict[str, Path]:
    return {file.stem: file for folder in folders for file in sorted(Path(folder).glob("*.py"))}


class Library:
    def __init__(self, built_in: Path, users: Path | None = None) -> None:
        """A user's file replaces the built-in one of the same name."""
        self.is_users = users is not None
        self.users_files = [
            (side, file) for side in Side if users for file in sorted(users.glob(f"{side}/*.py"))
        ]
        self.files = {side: _modules(library_folders(side, built_in)) for side in Side}
        for side, file in self.users_files:
            self.files[side][file.stem] = file
        self.functions: dict[Side, dict[str, Function]] = {side: {} for side in Side}
        self.public: dict[Side, list[str]] = {side: [] for side in Side}
        """The names in each module's `__all__`, which the manual describes."""
        for side, files in self.files.items():
            for module, file in files.items():
                self._index(side, module, file)

    def _index(self, side: Side, module: str, file: Path) -> None:
        try:
            definitions = top_level_definitions(file.read_text(encoding="utf-8-sig"))
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None) or 1
            raise Place(file, line).error(f"invalid Python: {error}") from None
        for name, definition in definitions.items():
            if name == "__all__":
                parts = ast.walk(definition.node)
                self.public[side] += [str(x.value) for x in parts if isinstance(x, ast.Constant)]
                continue
            # Kernels are copied into one file, so even their private names must differ.
            if definition.is_import or (name.startswith("_") and side is not Side.KERNELS):
                continue
            # In `emit`, the side of a name decides when it runs.
            rivals = (Side.KERNELS, Side.RULES) if side is Side.RULES else (side,)
            for rival in rivals:
                if other := self.functions[rival].get(name):
                    place = Place(file, definition.node.lineno)
                    raise place.error(f"{name!r} is also defined in {rival}/{other.module}.py")
            self.functions[side][name] = Function(module, definition)
