// Linear layers and convolutions, as products of a window's pixels with packed weights.
#pragma once
#include "pieces.h"
#include "windows.h"

struct Product {
  Window window;
  const float *weights, *bias;
  float* out;
  int64 columns;
  Chain epilogue;
};

// How a product is cut into blocks.
struct Blocking {
  int64 row_multiple, most_rows, most_columns, blocks_for_thread;
};

static void multiply(const Product& a, int threads, void (*multiply_one)(const Tile&, int64),
                     const Blocking& cut) {
  const int64 pixels = a.window.pixels(), taps = a.window.taps(), depth = a.window.channels;
  int64 down = ceil_div(pixels, least(cut.most_rows, TABLE / ROWS / taps * ROWS));
  const int64 height = ceil_div(ceil_div(pixels, down), cut.row_multiple) * cut.row_multiple;
  down = ceil_div(pixels, height);
  const int64 wanted = greatest(ceil_div(cut.blocks_for_thread * threads, down),
                                ceil_div(a.columns, cut.most_columns));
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
    const float *weights = a.weights + column * taps * depth, *bias = a.bias ? a.bias + column : 0;
    float* out = a.out + row * a.columns + column;
    multiply_one({table, taps, depth, weights, bias, out, a.columns, columns}, rows);
    a.epilogue.apply(row, rows, column, columns);
  }
}

template <typename Of>
void multiply_in_tiles(const Product& a, int threads) {
  // A block of rows stays in the second cache while the weights stream past it.
  const int64 most_rows = clamped(49152 / a.window.channels, 72LL, 192LL);
  multiply(a, threads, multiply_block<Of>, {ROWS, most_rows, 256, 8});
}

// For one or two rows, reading the weights takes all the time. Each panel is read in parts at once.
static void multiply_single_rows(const Tile& t, int64 height) {
  constexpr int PARTS = LANES == 16 ? 2 * STREAMS : STREAMS, AHEAD = 256;
  const int64 length = t.depth / PARTS;
  for (int64 column = 0; column < t.columns; column += PANEL)
    for (int64 row = 0; row < height; row++) {
      const float *x = t.table[row], *panel = t.panel + column * t.depth;
      Floats sums[2][PANEL_VECTORS] = {};
      const auto add = [&](Floats* sum, int64 k) {
        UNROLLED for (int v = 0; v < PANEL_VECTORS; v++) {
          const float* weights = panel + k * PANEL + v * LANES;
          if (v * LANES % 16 == 0) __builtin_prefetch(weights + AHEAD, 0, 2);
          sum[v] += repeated(x + k) * at(weights);
        }
      };
      for (int64 k = 0; k < length; k++)
        UNROLLED for (int s = 0; s < PARTS; s++) add(sums[s % 2], s * length + k);
      for (int64 k = PARTS * length; k < t.depth; k++) add(sums[0], k);
      for (int64 v = 0, c = column; v < PANEL_VECTORS && c < t.columns; v++, c += LANES)
        store_lanes(t.out + row * t.out_step + c, sums[0][v] + sums[1][v] + at(t.start + c),
                    t.columns - c);
    }
}

STEP(float_product, Product) {
  const int64 pixels = a.window.pixels(), taps = a.window.taps(), depth = a.window.channels;
  const int64 most_rows = least(288LL, TABLE / taps / 96 * 96);  // Whole squares, and whole tiles.
  if (pixels <= 2 && taps == 1 && depth >= 256)
    multiply(a, threads, multiply_single_rows, {ROWS, ROWS, 256, 8});
  else if (suits_pieces(least(pixels, most_rows), taps, depth, a.columns))
    multiply(a, threads, multiply_floats, {32, most_rows, 512, threads > 1 ? 2 : 1});
  else
    multiply_in_tiles<OfFloats>(a, threads);
}
STEP(pair_product, Product) { multiply_in_tiles<OfPairs>(a, threads); }
STEP(small_byte_product, Product) { multiply_in_tiles<OfSmallBytes>(a, threads); }
