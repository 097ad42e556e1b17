// Linear layers and convolutions, as products of a window's pixels with packed weights.
#pragma once
#include "tiles.h"
#include "windows.h"

struct Product {
  Window window;
  const float *weights, *bias;
  float* out;
  int64 columns;
  Chain epilogue;
};

template <typename Of, void (*BLOCK)(const Tile&, int64) = multiply_block<Of>, int TILE_ROWS = ROWS>
void multiply(const Product& a, int threads) {
  const int64 pixels = a.window.pixels(), taps = a.window.taps(), depth = a.window.channels;
  // A block of rows stays in the second cache while the weights stream past it.
  const int64 most = least(clamped(49152 / depth, 72LL, 192LL), TABLE / ROWS / taps * ROWS);
  int64 down = ceil_div(pixels, most);
  const int64 height = ceil_div(ceil_div(pixels, down), TILE_ROWS) * TILE_ROWS;
  down = ceil_div(pixels, height);
  const int64 wanted = greatest(ceil_div(8 * threads, down), ceil_div(a.columns, 256));
  const int64 width = ceil_div(ceil_div(a.columns, wanted), PANEL) * PANEL;
  const int64 across = ceil_div(a.columns, width);
  IN_PARALLEL((pixels + 4) * a.columns * taps * depth / 8)
  for (int64 task = 0; task < down * across; task++) {
    // Threads divide the larger operand among them, and share the smaller.
    const bool by_rows = pixels >= a.columns * taps;
    const int64 row = (by_rows ? task / across : task % down) * height;
    const int64 column = (by_rows ? task % across : task / down) * width;
    const int64 rows = least(height, pixels - row), columns = least(width, a.columns - column);
    const float* table[TABLE];
    a.window.locate(row, rows, table);
    BLOCK({table, taps, depth, a.weights + column * taps * depth, a.bias ? a.bias + column : 0,
           a.out + row * a.columns + column, a.columns, columns}, rows);
    a.epilogue.apply(row, rows, column, columns);
  }
}
STEP(float_product, Product) { multiply<OfFloats>(a, threads); }
STEP(pair_product, Product) { multiply<OfPairs>(a, threads); }
