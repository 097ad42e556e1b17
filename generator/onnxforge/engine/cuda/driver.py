"""Compiling and launching kernels with the NVRTC inside torch, so that no toolkit is needed.

`torch.cuda.jiterator` would convert all operands and the result to one type, which rules out a
comparison, a Where or a Cast within a chain.
"""

import ctypes
import sys
from ctypes import byref, c_char_p, c_size_t, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

import torch

from ..sources import CompileError, source_text
from .kernels import KERNEL_SOURCES, Launch, entry_point

DEVICE_PRELUDE = ("cuda/sources/device_math.cuh", "elementwise.h", *KERNEL_SOURCES)


@cache
def nvrtc_library() -> ctypes.CDLL:
    major = (torch.version.cuda or "13").partition(".")[0]
    name = f"nvrtc64_{major}0_0.dll" if sys.platform == "win32" else f"libnvrtc.so.{major}"
    try:
        return ctypes.CDLL(name)
    except OSError:
        # The wheels keep it out of the loader's sight, and it opens its builtins by name.
        for file in Path(torch.__file__).parents[1].glob(f"nvidia/*/lib/{name}"):
            for companion in file.parent.glob("libnvrtc-builtins.so.*"):
                ctypes.CDLL(str(companion))
            return ctypes.CDLL(str(file))
        raise


def compile_cubin(source: str, architecture: str) -> bytes:
    nvrtc, program, size = nvrtc_library(), c_void_p(), c_size_t()
    text = (source_text(*DEVICE_PRELUDE) + source).encode()
    _check(nvrtc.nvrtcCreateProgram, byref(program), text, b"kernel.cu", 0, None, None)
    try:
        options = [f"--gpu-architecture={architecture}".encode(), b"--std=c++17", b"--fmad=false"]
        if nvrtc.nvrtcCompileProgram(program, len(options), (c_char_p * len(options))(*options)):
            _check(nvrtc.nvrtcGetProgramLogSize, program, byref(size))
            log = ctypes.create_string_buffer(size.value)
            _check(nvrtc.nvrtcGetProgramLog, program, log)
            raise CompileError(f"NVRTC failed: {log.value.decode(errors='replace').strip()}")
        _check(nvrtc.nvrtcGetCUBINSize, program, byref(size))
        cubin = ctypes.create_string_buffer(size.value)
        _check(nvrtc.nvrtcGetCUBIN, program, cubin)
        return cubin.raw
    finally:
        nvrtc.nvrtcDestroyProgram(byref(program))


def launch_on_gpu(device_functions: str, launch: Launch, device: torch.device) -> None:
    with torch.cuda.device(device):
        _have_context(device)
        function = _loaded(device_functions, launch.source, launch.name, device)
        argument = ctypes.create_string_buffer(launch.argument)
        arguments = (c_void_p * 1)(ctypes.addressof(argument))
        stream = c_void_p(torch.cuda.current_stream().cuda_stream)
        grid, block = (launch.blocks, 1, 1), (launch.threads, 1, 1)
        _check(_driver().cuLaunchKernel, function, *grid, *block, 0, stream, arguments, None)


def _have_context(device: torch.device) -> None:
    """A thread has none until it calls CUDA's runtime, which `torch.cuda.device` may not do."""
    context = c_void_p()
    _check(_driver().cuCtxGetCurrent, byref(context))
    if not context:
        torch.cuda.synchronize(device)


@cache
def _loaded(device_functions: str, source: str, name: str, device: torch.device) -> c_void_p:
    major, minor = torch.cuda.get_device_capability(device)
    cubin = compile_cubin(device_functions + source + entry_point(name), f"sm_{major}{minor}")
    module, function = c_void_p(), c_void_p()
    _check(_driver().cuModuleLoadData, byref(module), cubin)
    _check(_driver().cuModuleGetFunction, byref(function), module, name.encode())
    return function


@cache
def _driver() -> ctypes.CDLL:
    return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")


def _check(function: Any, *arguments: Any) -> None:
    if status := function(*arguments):
        raise RuntimeError(f"{function.__name__} failed with status {status}")
