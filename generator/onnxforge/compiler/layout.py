"""The layout of generated files: ruff's, but with short items of a list side by side."""

from __future__ import annotations

import ast
import importlib.util
import subprocess
import sys
import tempfile
from pathlib import Path

from onnxforge.core.errors import OnnxForgeError

_WIDTH = 100
_LONGEST_ITEM = 72


def laid_out(files: dict[str, str], settings: Path) -> dict[str, str]:
    """`settings` is the file that configures ruff."""
    if importlib.util.find_spec("ruff") is None:
        raise OnnxForgeError('`generate` needs ruff: pip install -e ".[dev]"')
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, source in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(source.encode())
        options = ["--quiet", "--no-cache", "--config", str(settings), "."]
        sort = ["check", "--select", "I", "--fix", "--config", "lint.isort.no-sections = true"]
        for command in (sort, ["format"]):
            ruff = [sys.executable, "-m", "ruff", *command, *options]
            result = subprocess.run(ruff, cwd=folder, capture_output=True, text=True, check=False)
            if result.returncode:
                raise OnnxForgeError(f"ruff failed:\n{result.stdout}{result.stderr}")
        formatted = {name: (folder / name).read_bytes().decode() for name in files}
    return {name: _packed(text) if _may_pack(name) else text for name, text in formatted.items()}


def differ_only_in_layout(first: str, second: str) -> bool:
    try:
        return first == second or _meaning(first) == _meaning(second)
    except (SyntaxError, ValueError):
        return False


def _meaning(source: str) -> tuple[set[str], list[str]]:
    """What a module imports, in any order, and its other statements."""
    imports, statements = set[str](), []
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "level", 0) * "." + (getattr(node, "module", "") or "")
            imports |= {f"{module} {ast.unparse(name)}" for name in node.names}
        else:
            statements.append(ast.dump(node))
    return imports, statements


def _may_pack(name: str) -> bool:
    """Helpers stay as their author wrote them, and the index has a line for each operator."""
    return name.endswith(".py") and not name.startswith(("library/", "index."))


def _packed(source: str) -> str:
    lines: list[str] = []
    is_open = False
    for line in source.splitlines():
        is_item = _is_short_item(line)
        joined = f"{lines[-1]} {line.strip()}" if is_open and is_item else ""
        if joined and len(joined) <= _WIDTH and _margin(lines[-1]) == _margin(line):
            lines[-1] = joined
        else:
            lines.append(line)
        is_open = is_item
    return "\n".join([*lines, ""])


def _is_short_item(line: str) -> bool:
    """A whole element of a list. A rule keeps a line of its own."""
    item = line.strip()
    is_whole = item.endswith(",") and not item.startswith((")", "]", "}", "else ", "and ", "or "))
    return is_whole and len(item) <= _LONGEST_ITEM and "lambda" not in item


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip())
