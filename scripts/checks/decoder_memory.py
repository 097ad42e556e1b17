"""The memory in which a language model generates, beyond that of torch itself. It needs Linux.

    python -m scripts.checks.decoder_memory FOLDER [--optimize]

FOLDER is a converted decoder. It generates 16 tokens after each of two short prompts.
"""

from __future__ import annotations

import importlib
import sys
from pathlib import Path

import torch


def megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def main(folder: Path, *, optimize: bool) -> None:
    anonymous, resident = megabytes("RssAnon"), megabytes("VmHWM")
    sys.path.insert(0, str(folder.parent))
    package = importlib.import_module(folder.name)
    model = package.load(optimize=optimize)
    for length in (20, 24):
        package.generate(model, torch.arange(length)[None], max_new_tokens=16, stop_ids=[])
    weights = (folder / "weights.safetensors").stat().st_size / 1e6
    held, peak = megabytes("RssAnon") - anonymous, megabytes("VmHWM") - resident
    print(f"{held:.0f} MB held, which is {held / weights:.2f} times the weights")
    print(f"{peak:.0f} MB at the peak, with the pages of torch's own code that ran")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), optimize="--optimize" in sys.argv)
