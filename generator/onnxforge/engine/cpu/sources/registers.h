// The eight matrix registers of AMX. Each holds 16 by 16 words.
#pragma once
#include "vectors.h"

#if defined(__AMX_INT8__) && defined(__AVX512VNNI__) && defined(__linux__)
#define MATRIX_REGISTERS
extern "C" long syscall(long, ...);

// Linux wants to be told before a process first uses these registers.
static bool has_matrix_registers() {
  constexpr long ARCH_PRCTL = 158, REQUEST_PERMISSION = 0x1023, TILE_DATA = 18;
  static const bool is_permitted = !syscall(ARCH_PRCTL, REQUEST_PERMISSION, TILE_DATA);
  return is_permitted;
}

// The registers are in use while one of these lives.
struct MatrixRegisters {
  MatrixRegisters() {
    struct alignas(64) { uint8 palette, unused[15]; uint16 bytes[16]; uint8 rows[16]; } shapes = {1};
    for (int i = 0; i < 8; i++) shapes.bytes[i] = 64, shapes.rows[i] = 16;
    asm volatile("ldtilecfg %0" : : "m"(shapes));
  }
  ~MatrixRegisters() { asm volatile("tilerelease"); }
};

template <int TO> __device__ void load_matrix(const void* from, int64 row_words = 16) {
  asm volatile("tileloadd (%0,%1,4), %%tmm%c2" : : "r"(from), "r"(row_words), "i"(TO) : "memory");
}
template <int FROM> __device__ void store_matrix(void* to, int64 row_words) {
  asm volatile("tilestored %%tmm%c2, (%0,%1,4)" : : "r"(to), "r"(row_words), "i"(FROM) : "memory");
}
// A word on the left is four unsigned bytes, and one on the right four signed ones.
template <int SUM, int LEFT, int RIGHT> __device__ void add_byte_product() {
  asm volatile("tdpbusd %%tmm%c2, %%tmm%c1, %%tmm%c0" : : "i"(SUM), "i"(LEFT), "i"(RIGHT));
}
// A word is two bfloat16, and the sums are floats.
template <int SUM, int LEFT, int RIGHT> __device__ void add_bfloat_product() {
  asm volatile("tdpbf16ps %%tmm%c2, %%tmm%c1, %%tmm%c0" : : "i"(SUM), "i"(LEFT), "i"(RIGHT));
}
#endif
