"""Where the built-in specs are."""

from __future__ import annotations

from pathlib import Path


def builtin_specs() -> Path:
    """The folder of the built-in specs: inside an installed package, or in the checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "specs"
    return installed if installed.is_dir() else package.parent.parent / "specs"


def library_folders(side: str, specs: Path | None = None) -> list[str]:
    """The folders of one side's Python modules: the shared one, and each family's own."""
    specs = specs or builtin_specs()
    return [str(folder) for folder in (specs / side, *sorted(specs.glob(f"*/{side}/")))]
