// Products of 8-bit codes, in the matrix registers of AMX where the CPU has them.
#pragma once
#include "products.h"

#ifdef MATRIX_REGISTERS
// Four registers hold sums, two hold codes, and two hold weights.
// For dense rows of whole registers. The last rows of a block may overlap those before them.
static void multiply_matrices(const Tile& t, int64 height) {
  if (height < 16 || t.columns % 32) return multiply_block<OfBytes>(t, height);
  const MatrixRegisters in_use;
  const float zeros[32] = {};
  const int64 depth = t.depth, out_step = t.out_step;
  const int64 fetches = ceil_div(32, ceil_div(height, 32));
  for (int64 column = 0; column < t.columns; column += 32) {
    const float* start = t.start ? t.start + column : zeros;
    const float* weights = t.panel + column / PANEL * PANEL * depth + column % PANEL;
    // Each half of a panel fetches half of the next.
    const char* ahead = (const char*)(t.panel + (column + PANEL) * depth);
    for (int64 row = 0; row < height; row += 32) {
      const int64 upper = least(row, height - 16), lower = least(row + 16, height - 16);
      load_matrix<0>(start, 0), load_matrix<1>(start + 16, 0);
      load_matrix<2>(start, 0), load_matrix<3>(start + 16, 0);
      for (int64 k = 0; k < depth; k += 16) {
        load_matrix<4>(t.table[upper] + k, depth);
        load_matrix<6>(weights + k * PANEL, PANEL), add_byte_product<0, 4, 6>();
        load_matrix<7>(weights + k * PANEL + 16, PANEL), add_byte_product<1, 4, 7>();
        load_matrix<5>(t.table[lower] + k, depth);
        add_byte_product<2, 5, 6>(), add_byte_product<3, 5, 7>();
        for (int64 i = 0; i < fetches; i++, ahead += 64) __builtin_prefetch(ahead, 0, 2);
      }
      float *above = t.out + upper * out_step + column, *below = t.out + lower * out_step + column;
      store_matrix<0>(above, out_step), store_matrix<1>(above + 16, out_step);
      store_matrix<2>(below, out_step), store_matrix<3>(below + 16, out_step);
    }
  }
}

STEP(byte_product, Product) {
  if (a.window.channels % 16 || !has_matrix_registers())
    return multiply_in_tiles<OfBytes>(a, threads);
  multiply(a, threads, multiply_matrices, {32, 192, 256, 8});
}
#else
STEP(byte_product, Product) { multiply_in_tiles<OfBytes>(a, threads); }
#endif
