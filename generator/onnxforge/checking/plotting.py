"""The chart of `onnxforge bench --plot`."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import matplotlib
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure

from onnxforge.core.errors import OutputError


def check_plot_file(file: Path) -> None:
    """Before the timing, which takes minutes."""
    if file.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise OutputError(f"cannot draw {file}: its name must end in .svg, .png, .pdf or the like")
    if not file.parent.is_dir() or file.is_dir():
        raise OutputError(f"cannot write {file}: it needs a file's name in an existing folder")


def plot(times: Mapping[str, Mapping[str, float]], file: Path) -> None:
    """Bars for each model: multiples of onnxruntime's latency, or milliseconds without that."""
    relative = all("onnxruntime" in each for each in times.values())
    figure = Figure(figsize=(7, 1.2 + 0.45 * len(times)), layout="constrained")
    axes = figure.subplots()
    for engine, shift, color in (("eager", -0.2, "#9aa5b1"), ("optimized", 0.2, "#1f6fb2")):
        widths = [t[engine] / (t["onnxruntime"] if relative else 1e-3) for t in times.values()]
        places = [index + shift for index in range(len(times))]
        bars = axes.barh(places, widths, 0.4, label=engine, color=color)
        axes.bar_label(bars, fmt="%.2f", padding=3, fontsize=8)
    if relative:
        axes.axvline(1, color="black", linewidth=0.8, label="onnxruntime", zorder=0)
    axes.set_yticks(range(len(times)), [Path(name).name for name in times], parse_math=False)
    axes.set_xlabel("latency as a multiple of onnxruntime's" if relative else "latency in ms")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    try:
        with matplotlib.rc_context({"svg.fonttype": "none"}):
            figure.savefig(file)
    except OSError as error:
        raise OutputError(f"cannot write {file}: {error.strerror}") from error
