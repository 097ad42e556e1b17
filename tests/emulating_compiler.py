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
  short sums[sizeof(V) / 2];
  for (int i = 0; i < sizeof(V); i += 2) {
    int sum = 0;
    for (int j = i; j < i + 2; j++)
      sum += lane_of<unsigned char>(first, j) * lane_of<signed char>(second, j);
    sums[i / 2] = sum > 32767 ? 32767 : sum < -32768 ? -32768 : sum;
  }
  __builtin_memcpy(&out, sums, sizeof(V));
}
template <typename V> void vpdpbusd(const V& second, const V& first, V& out) {
  for (int i = 0; i < sizeof(V); i++)
    out[i / 4] += lane_of<unsigned char>(first, i) * lane_of<signed char>(second, i);
}

// The matrix registers of AMX. Their operands are in the order of the statement's inputs.
static thread_local unsigned matrices[8][16][16];
extern "C" long permitted(long, ...) { return 0; }
#define syscall permitted
template <typename Shapes> void ldtilecfg(const Shapes&) {}
inline void tilerelease() { __builtin_memset(matrices, 0xff, sizeof(matrices)); }
inline void tileloadd(const void* from, long step, int to) {
  for (int i = 0; i < 16; i++) __builtin_memcpy(matrices[to][i], (const int*)from + i * step, 64);
}
inline void tilestored(void* to, long step, int from) {
  for (int i = 0; i < 16; i++) __builtin_memcpy((int*)to + i * step, matrices[from][i], 64);
}
inline void tdpbusd(int sum, int left, int right) {
  for (int i = 0; i < 16; i++)
    for (int k = 0; k < 64; k++)
      for (int j = 0; j < 16; j++)
        matrices[sum][i][j] += lane_of<unsigned char>(matrices[left][i], k) *
                               lane_of<signed char>(matrices[right][k / 4][j], k % 4);
}
inline void tdpbf16ps(int sum, int left, int right) {
  typedef unsigned Words __attribute__((vector_size(64), aligned(4)));
  typedef float Row __attribute__((vector_size(64), aligned(4)));
  for (int i = 0; i < 16; i++) {
    Row even = {}, odd = {};
    for (int k = 0; k < 16; k++) {
      const Words a = Words{} + matrices[left][i][k], b = *(Words*)matrices[right][k];
      even += Row(a << 16) * Row(b << 16);
      odd += Row(a >> 16 << 16) * Row(b >> 16 << 16);
    }
    *(Row*)matrices[sum][i] += even + odd;
  }
}
"""
MATRIX_ASM = re.compile(r'\basm volatile\("(\w+)[^"]*"(.*)\);')
ASM = re.compile(r'\basm\("([^"]*)" (:.*)\);')
OPERAND = re.compile(r'"[^"]*"\(([^)]*)\)')
FEATURE = re.compile(r"^#define (__AVX\w*|__AMX\w*|__FP_FAST_FMAF) 1$", re.MULTILINE)


def as_calls(statement):
    template, operands = statement[1].replace("%{vex%}", ""), OPERAND.findall(statement[2])
    instructions = [text.split(maxsplit=1) for text in template.split(";")]
    calls = " ".join(f"{name}({arguments});" for name, arguments in instructions)
    return re.sub(r"%(\d)", lambda number: operands[int(number[1])], calls)


def as_matrix_call(statement):
    return f"{statement[1]}({', '.join(OPERAND.findall(statement[2]))});"


def main(arguments):
    processor = arguments.pop(0)
    list_macros = ["g++", f"-march={processor}", "-dM", "-E", "-x", "c++", "-"]
    macros = subprocess.run(list_macros, input="", text=True, capture_output=True, check=True)
    features = [f"-D{name}" for name in FEATURE.findall(macros.stdout)]
    source = INSTRUCTIONS + MATRIX_ASM.sub(as_matrix_call, ASM.sub(as_calls, sys.stdin.read()))
    command = ["g++", *arguments, *features, "-O0", "-march=x86-64"]
    return subprocess.run(command, input=source, text=True).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
