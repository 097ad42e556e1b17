"""A plan for the CPU: steps whose sizes and addresses are words, which C++ runs without Python."""

import ctypes
import struct
from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor

from ..graph.calls import Call, Evaluator, Miss, WrongGuess, leaves, mapped
from ..passes.chains import Chain
from ..passes.matching import C_TYPES
from ..sizes import Sizes, Varying
from .memory import ALIGNMENT, Buffer, Place, Scratch, allocate, in_huge_pages

_NO_BASE, _SCRATCH, _OTHER_BASES = range(3)


@dataclass(frozen=True)
class Loop:
    """A chain, compiled for operands that each repeat (0), are dense (1) or are strided (2)."""

    body: str
    types: tuple[torch.dtype, ...]
    kinds: tuple[int, ...]

    def source(self, name: str) -> str:
        lines, elements = [], []
        for i, (dtype, kind) in enumerate(zip(self.types, self.kinds, strict=True)):
            kind_name, row = C_TYPES[dtype], f"data[{i}] + row * row_bytes[{i}]"
            lines.append(f"{kind_name}* p{i} = ({kind_name}*)({row});")
            if kind == 0:
                lines.append(f"const {kind_name} x{i} = *p{i};")
            if kind == 2:
                lines.append(f"const int64 step{i} = column_bytes[{i}] / {dtype.itemsize};")
            elements.append((f"x{i}", f"p{i}[i]", f"p{i}[i * step{i}]")[kind])
        return Chain(self.body, self.types).element_function(f"{name}_element") + (
            f'extern "C" void {name}(int64 rows, int64 columns, char* const* data,\n'
            "    const int64* row_bytes, const int64* column_bytes) {\n"
            f"  for (int64 row = 0; row < rows; row++) {{\n    {' '.join(lines)}\n"
            "#pragma omp simd\n    for (int64 i = 0; i < columns; i++)\n"
            f"      {elements[0]} = {name}_element({', '.join(elements[1:])});\n  }}\n}}\n"
        )


@dataclass(eq=False)
class Step:
    """A C++ function by name with the words of its argument, or a torch call with its results."""

    function: str | Call
    arguments: Any
    results: Sequence[Place] = ()

    @property
    def buffers(self) -> list[Buffer]:
        places = (x for x in leaves([self.arguments, self.results]) if isinstance(x, Place))
        return [place.buffer for place in places]


class NativeProgram:
    """C++ reads the inputs where they are, and writes the results straight into new tensors.

    Only one that torch calls hold views of has a place in the scratch memory, and is copied.
    """

    backend = "C++"

    def __init__(
        self,
        steps: list[Step],
        inputs: list[Place],
        outputs: list[Place],
        sizes: Sizes,
        scratch: Scratch,
        library_with: Callable[[str], ctypes.CDLL],
        compile_loops: Callable[[list[Loop]], tuple[Any, dict[Loop, int]]],
    ) -> None:
        """Each output has a buffer to itself."""
        calls = [(s.function, s) for s in steps if isinstance(s.function, Call)]
        self.native = Counter(s.function for s in steps if isinstance(s.function, str))
        self.by_torch = Counter(call.name for call, _ in calls)
        self._inputs, self._outputs, self._scratch = inputs, outputs, scratch
        by_torch = {buffer for _, step in calls for buffer in step.buffers}
        outside = [x.buffer for x in (*inputs, *outputs) if x.buffer not in by_torch]
        self._base_of = {buffer: number for number, buffer in enumerate(outside, _OTHER_BASES)}
        self._bases = (ctypes.c_int64 * (_OTHER_BASES + len(outside)))()
        times = [
            [x.buffer for x in inputs],
            *(s.buffers for s in steps),
            [x.buffer for x in outputs],
        ]
        self._offsets, self._nbytes = allocate(times, self._base_of)
        self._constants = [buffer.constant for buffers in times for buffer in buffers]
        loops = [x for step in steps for x in leaves(step.arguments) if isinstance(x, Loop)]
        self._library, self._loops = compile_loops(list(dict.fromkeys(loops)))
        self._layers = library_with("run")
        changing = self._assemble(steps, library_with)
        seen = [*inputs, *outputs, *(x for _, s in calls for x in leaves([s.arguments, s.results]))]
        self._layouts = {x: self._layout(x) for x in seen if isinstance(x, Place)}
        formulas = [self._nbytes, seen, self._layouts]
        self._evaluator = Evaluator(sizes, [[x for _, x, _ in changing], formulas])
        self._relocate = self._relocation(changing)
        self._bound: Any = None
        scratch.users.add(self)

    def _assemble(
        self, steps: list[Step], library_with: Callable[[str], ctypes.CDLL]
    ) -> list[tuple[int, Any, int]]:
        """Make the words. Gives the index, the value and the base of those that differ by call."""
        words: list[Any] = []
        self._parts: list[Any] = []
        for step in steps:
            if isinstance(step.function, Call):
                self._parts.append(step)
                continue
            if not (self._parts and isinstance(self._parts[-1], list)):
                self._parts.append([8 * len(words), 0])
            address = address_of(library_with(step.function), step.function)
            arguments = [address, 0, *leaves(step.arguments)]
            arguments[1] = len(arguments) - 2
            words += map(self._word, arguments)
            self._parts[-1][1] = 8 * len(words)
        fixed = [0 if base or isinstance(x, Varying) else x for x, base in words]
        self._words = (ctypes.c_int64 * len(words))(*fixed)
        return [(i, x, base) for i, (x, base) in enumerate(words) if base or isinstance(x, Varying)]

    def _word(self, argument: Any) -> tuple[Any, int]:
        """A number, and the base that is added to it."""
        if isinstance(argument, Loop):
            return self._loops[argument], _NO_BASE
        if isinstance(argument, float):
            return struct.unpack("q", struct.pack("d", argument))[0], _NO_BASE
        if not isinstance(argument, Place):
            return argument if isinstance(argument, Varying) else int(argument or 0), _NO_BASE
        buffer = argument.buffer
        if buffer in self._base_of:
            return argument.offset, self._base_of[buffer]
        if buffer.constant is not None:
            return buffer.constant.data_ptr() + argument.offset, _NO_BASE
        return self._offsets[buffer] + argument.offset, _SCRATCH

    def _relocation(self, changing: list[tuple[int, Any, int]]) -> Callable[[], None]:
        """What fills those words in. Their formulas come first among the evaluator's."""
        numbers = self._evaluator.numbers
        count = len({x.text for _, x, _ in changing if isinstance(x, Varying)})
        fixed = dict.fromkeys(x for _, x, _ in changing if not isinstance(x, Varying))
        places = {x: number for number, x in enumerate(fixed, count)}
        self._varying_count, self._values = count, array("q", [0] * count + [*fixed, 0])
        self._table = array("q")
        for index, x, base in changing:
            self._table.extend(
                (index, numbers[x.text] if isinstance(x, Varying) else places[x], base)
            )
        table, values = (x.buffer_info()[0] for x in (self._table, self._values))
        addresses = table, values, ctypes.addressof(self._bases), ctypes.addressof(self._words)
        return partial(self._layers.relocate, *addresses, len(changing))

    def _layout(self, place: Place) -> tuple[Any, ...]:
        """Its sizes, its strides, and its offset in the elements of its storage."""
        view, buffer = place.view, place.buffer
        if buffer.constant is not None:
            return view.shape, view.strides, buffer.constant.storage_offset() + view.offset
        start = self._offsets.get(buffer, 0) // view.dtype.itemsize
        return view.shape, view.strides, start + view.offset

    def bind(self, sizes: tuple[int, ...]) -> bool:
        before = self._evaluator.values
        if not self._evaluator.bind(sizes):
            return False
        if self._bound is None or self._evaluator.values is not before:
            self.release()
            with torch.inference_mode(False):
                self._scratch.reserve(self._evaluator(self._nbytes) + ALIGNMENT)
                self._bound = self._bound_parts()
            self._bases[_SCRATCH] = self._scratch.memory.data_ptr()
            count = self._varying_count
            memoryview(self._values)[:count] = array("q", self._evaluator.values[:count])
        return True

    def release(self) -> None:
        self._bound = None

    def _bound_parts(self) -> tuple[list[Any], list[Any], list[Any]]:
        inputs = [self._base_of.get(x.buffer) or self._tensor(x) for x in self._inputs]
        outputs = [
            (self._base_of[x.buffer], self._evaluator(x.view.shape), x.view.dtype)
            if x.buffer in self._base_of
            else self._tensor(x)
            for x in self._outputs
        ]
        parts: list[Any] = []
        for part in self._parts:
            if isinstance(part, list):
                parts.append([ctypes.addressof(self._words) + offset for offset in part])
            else:
                arguments = mapped(Place, self._tensor, self._evaluator(part.arguments))
                targets = [self._tensor(place) for place in part.results]
                parts.append(partial(_call_torch, part.function, arguments, targets))
        return inputs, parts, outputs

    def _tensor(self, place: Place) -> Tensor:
        base, memory = place.buffer.constant, self._scratch.memory
        if base is None:
            base = memory[: len(memory) // ALIGNMENT * ALIGNMENT].view(place.view.dtype)
        return base.as_strided(*self._evaluator(self._layouts[place]))

    def __call__(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        targets, parts, outputs = self._bound
        bases, held, results = self._bases, [], []
        for target, x in zip(targets, inputs, strict=True):
            if type(target) is int:
                held.append(x := x.contiguous().resolve_conj().resolve_neg())
                bases[target] = x.data_ptr()
            else:
                target.copy_(x)
        for output in outputs:
            if type(output) is tuple:
                base, shape, dtype = output
                output = in_huge_pages(self._scratch.memory.new_empty(shape, dtype=dtype))
                bases[base] = output.data_ptr()
            results.append(output)
        self._relocate()
        run, threads = self._layers.run, torch.get_num_threads()
        for part in parts:
            if type(part) is list:
                if run(*part, threads):
                    raise Miss
            else:
                part()
        return [x.clone() if x is y else x for x, y in zip(results, outputs, strict=True)]


def address_of(library: ctypes.CDLL, name: str) -> int:
    return ctypes.c_void_p.from_buffer(getattr(library, name)).value or 0


def _call_torch(call: Call, arguments: dict[str, Any], targets: list[Tensor]) -> None:
    results = call.function(**arguments)
    results = (results,) if isinstance(results, Tensor) else list(leaves(results))
    if [x.shape for x in results] != [x.shape for x in targets]:
        raise WrongGuess(call.name) if call.is_guessed else Miss
    for target, result in zip(targets, results, strict=True):
        target.copy_(result)
