"""Compiling a folder of specs into the files of a Python package."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from onnxforge.compiler.library import Function, Library, Side
from onnxforge.compiler.names import Names
from onnxforge.compiler.products.catalog import index_module
from onnxforge.compiler.products.cuda import cuda_file
from onnxforge.compiler.products.kernels import kernel_module
from onnxforge.compiler.products.reference import reference_module
from onnxforge.compiler.products.rules import rules_module
from onnxforge.compiler.products.source import header
from onnxforge.compiler.spec import Spec

_PACKAGES = ("", "operators/", "kernels/", "reference/", "library/")


def compile_package(specs: Sequence[Spec], library_folders: Sequence[Path]) -> dict[str, str]:
    """The source of each file, by its path inside the package."""
    library = Library(library_folders)
    packages = (*_PACKAGES, *(f"library/{side}/" for side in Side))
    files = {f"{package}__init__.py": header("specs/") for package in packages}
    files["index.py"] = index_module(specs)
    for side, modules in library.files.items():
        for module, file in modules.items():
            source = file.read_text(encoding="utf-8-sig")
            files[f"library/{side}/{module}.py"] = header(f"specs/{side}/{module}.py") + source
    kernels = dict(library.functions[Side.KERNELS])
    for spec in specs:
        names = Names(spec, library)
        files[f"operators/{spec.module}.py"] = rules_module(names)
        if spec.torch:
            files[f"kernels/{spec.module}.py"] = kernel_module(names)
        if spec.cuda:
            files[f"cuda/{spec.module}.cuh"] = cuda_file(spec)
        if spec.numpy:
            files[f"reference/{spec.module}.py"] = reference_module(names)
        for side in list(names.used_helpers):
            imports, definitions = names.helper_source(side)
            parts = [header(spec.origin), *sorted(imports), *definitions]
            files[f"library/{side}/_{spec.module}.py"] = "\n".join(parts) + "\n"
        _claim_kernel_names(names, kernels)
    return files


def _claim_kernel_names(names: Names, kernels: dict[str, Function]) -> None:
    """Kernels are copied into one `ops.py`, where two of one name would be confused."""
    for name, definition in names.helper_definitions(Side.KERNELS).items():
        own = Function(f"_{names.spec.module}", definition)
        if not definition.is_import and (other := kernels.setdefault(name, own)) is not own:
            message = f"the helper {name!r} has the name of a kernel in {other.module}"
            raise names.spec.place.error(message)
