#!/usr/bin/env python3
"""g++, pretending to compile for another x86 processor, which its first argument names.

The source sees that processor's feature macros, and so takes its branches. The machine code is
plain x86-64, and each `asm` statement becomes calls of the portable instructions below.
"""

import re
import subprocess
import sys

# Operands are in the order of GNU's assembler, with the destination last.
INSTRUCTIONS = r"""
template <typename Lane, typename Vector> Lane lane_of(const Vector& vector, int index) {
  Lane lane;
  __builtin_memcpy(&lane, (const char*)&vector + index * sizeof(Lane), sizeof(Lane));
  return lane;
}
template <typename V> void vbroadcastss(const float& word, V& out) {
  for (int i = 0; i < sizeof(V); i += 4) __builtin_memcpy((char*)&out + i, &word, 4);
}
template <typename V> void vpaddd(const V& second, const V& first, V& out) { out = first + second; }
template <typename V> void vpmaddwd(const V& second, const V& first, V& out) {
  V sums = {};
  for (int i = 0; i < sizeof(V) / 2; i++)
    sums[i / 2] += lane_of<short>(first, i) * lane_of<short>(second, i);
  out = sums;
}
template <typename V> void vpaddw(const V& second, const V& first, V& out) {
  short sums[sizeof(V) / 2];
  for (int i = 0; i < sizeof(V) / 2; i++)
    sums[i] = lane_of<short>(first, i) + lane_of<short>(second, i);
  __builtin_memcpy(&out, sums, sizeof(V));
}
template <typename V> void vpmaddubsw(const V& second, const V& first, V& out) {
  short sums[sizeof(V) / 2] = {};
  for (int i = 0; i < sizeof(V); i++)
    sums[i / 2] += lane_of<unsigned char>(first, i) * lane_of<signed char>(second, i);
  __builtin_memcpy(&out, sums, sizeof(V));
}
template <typename V> void vpdpbusd(const V& second, const V& first, V& out) {
  for (int i = 0; i < sizeof(V); i++)
    out[i / 4] += lane_of<unsigned char>(first, i) * lane_of<signed char>(second, i);
}
"""
ASM = re.compile(r'\basm\("([^"]*)" (:.*)\);')
OPERAND = re.compile(r'"[^"]*"\(([^)]*)\)')
FEATURE = re.compile(r"^#define (__AVX\w*|__FP_FAST_FMAF) 1$", re.MULTILINE)


def as_calls(statement):
    template, operands = statement[1].replace("%{vex%}", ""), OPERAND.findall(statement[2])
    instructions = [text.split(maxsplit=1) for text in template.split(";")]
    calls = " ".join(f"{name}({arguments});" for name, arguments in instructions)
    return re.sub(r"%(\d)", lambda number: operands[int(number[1])], calls)


def main(arguments):
    processor = arguments.pop(0)
    list_macros = ["g++", f"-march={processor}", "-dM", "-E", "-x", "c++", "-"]
    macros = subprocess.run(list_macros, input="", text=True, capture_output=True, check=True)
    features = [f"-D{name}" for name in FEATURE.findall(macros.stdout)]
    source = INSTRUCTIONS + ASM.sub(as_calls, sys.stdin.read())
    command = ["g++", *arguments, *features, "-O0", "-march=x86-64"]
    return subprocess.run(command, input=source, text=True).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
