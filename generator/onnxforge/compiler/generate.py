"""`onnxforge generate`: writing `generated/`, or checking that it is current."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from onnxforge.compiler.layout import differ_only_in_layout, laid_out
from onnxforge.compiler.library import Library
from onnxforge.compiler.package import compile_package
from onnxforge.compiler.parsing import read_specs
from onnxforge.compiler.products.catalog import builder_module, node_kind_module
from onnxforge.compiler.products.manual import library_page
from onnxforge.compiler.products.table import operator_table
from onnxforge.compiler.spec import Spec
from onnxforge.core.errors import OutputError
from onnxforge.core.locations import builtin_specs

PACKAGE = Path("generated/onnxforge/generated")


def find_checkout(start: Path) -> Path | None:
    """The checkout around `start`, or else the one that this package runs from, if any."""
    for folder in (start, *start.parents, builtin_specs().parent):
        if (folder / "specs" / "schema.json").is_file() and (folder / "pyproject.toml").is_file():
            return folder
    return None


def generate(checkout: Path, *, check: bool = False) -> list[Path]:
    """Bring the generated files up to date, and list those that were not. `check` only lists."""
    specs, library = read_specs(checkout / "specs"), Library(checkout / "specs")
    files = laid_out(_package(specs, library), checkout / "pyproject.toml")
    wanted = {PACKAGE / name: source for name, source in files.items()}
    wanted[Path("docs/operators.md")] = operator_table([spec.signature for spec in specs])
    wanted[Path("docs/library.md")] = library_page(library)
    return _update(checkout, wanted, operator.eq, check=check)


def generate_installed(*, check: bool = False) -> list[Path]:
    """The same for an installed package. It has no formatter, so layout does not count."""
    specs = builtin_specs()
    files = _package(read_specs(specs), Library(specs))
    wanted = {Path("generated", name): source for name, source in files.items()}
    return _update(specs.parent, wanted, differ_only_in_layout, check=check)


def _package(specs: Sequence[Spec], library: Library) -> dict[str, str]:
    catalogs = {"node_kind.py": node_kind_module(specs), "builder.py": builder_module(specs)}
    return compile_package(specs, library) | catalogs


def _update(
    root: Path, wanted: Mapping[Path, str], are_alike: Callable[[str, str], bool], *, check: bool
) -> list[Path]:
    def is_current(file: Path, text: str) -> bool:
        return file.is_file() and are_alike(file.read_bytes().decode(errors="replace"), text)

    present = (file for file in (root / "generated").rglob("*") if file.is_file())
    orphans = {f.relative_to(root) for f in present if "__pycache__" not in f.parts} - {*wanted}
    changed = [path for path, text in wanted.items() if not is_current(root / path, text)]
    try:
        for path in () if check else orphans:
            (root / path).unlink()
        for path in () if check else changed:
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(wanted[path].encode())
    except OSError as error:
        raise OutputError(f"cannot write {error.filename}: {error.strerror}") from error
    return sorted([*changed, *orphans])
