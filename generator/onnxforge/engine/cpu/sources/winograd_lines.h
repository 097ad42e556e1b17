// Convolutions along one axis, by Winograd's method at the points 0, 1, -1, 2, -2, 1/2, -1/2 and
// infinity. Eight products give a tile of 9 - k results of a filter of k taps, for k up to 5. A
// longer filter is cut into groups of four taps, which read successive tiles.
#pragma once
#include "winograd.h"

constexpr int POINTS = 8;

// With a dilation, as many tiles lie interleaved. They are numbered by their first pixels.
struct LineWinograd {
  Window window;
  const float *weights, *plain_weights, *bias;
  float* out;
  int64 columns, results, groups;  // The columns are whole vectors.
  float* room;  // For each worker, a block of tiles before the products, and a panel after them.
  int64 block, workers;  // A block is a multiple of the dilation.
  Chain epilogue;

  int64 dilation() const { return window.x.dilation; }
  int64 tiles() const { return ceil_div(window.x.places, results * dilation()) * dilation(); }
  int64 place(int64 tile) const {
    return tile / dilation() * dilation() * results + tile % dilation();
  }
  int64 extra_tiles() const { return (groups - 1) * dilation(); }
  int64 plane_in() const { return (block + extra_tiles()) * window.channels + 16; }
  int64 plane_out() const { return block * PANEL + 16; }

  float* result(int64 image, int64 place) const {
    return out + (image * window.x.places + place) * columns;
  }
  // What the result at `place` reads with one tap.
  const float* pixel(int64 image, int64 place, int64 tap) const {
    const int64 u = place + tap * dilation() - window.x.padding;
    if (uint64(u) >= uint64(window.x.size)) return window.outside;
    return window.data + image * window.image_step + u * window.x.step;
  }
};

// Gives the sum of squares of the tile.
static float spread_line_tile(const LineWinograd& a, int64 image, int64 place, float* to) {
  const int64 channels = a.window.channels, plane = a.plane_in();
  const float* pixels[POINTS];
  UNROLLED for (int i = 0; i < POINTS; i++) pixels[i] = a.pixel(image, place, i);
  Floats squares = {};
  for (int64 next = 0; next < channels; next += LANES) {
    const int64 channel = least(next, channels - LANES);
    Floats d[POINTS], own_squares = {};
    UNROLLED for (int i = 0; i < POINTS; i++)
      d[i] = at(pixels[i] + channel), own_squares += d[i] * d[i];
    squares += own_squares;
    const auto at_pair = [&](int index, float point, float middle, float lowest) {
      const Floats even = d[6] - middle * d[4] + lowest * d[2];
      const Floats odd = d[5] - middle * d[3] + lowest * d[1];
      at(to + index * plane + channel) = even + point * odd;
      at(to + (index + 1) * plane + channel) = even - point * odd;
    };
    at(to + channel) = d[6] - d[0] + 5.25f * (d[2] - d[4]);
    at_pair(1, 1, 4.25f, 1), at_pair(3, 2, 1.25f, 0.25f), at_pair(5, 0.5f, 5, 4);
    at(to + 7 * plane + channel) = d[7] - d[1] + 5.25f * (d[3] - d[5]);
  }
  return sum_of_lanes(squares);
}

// As `is_even_tile`. Each window holds one of the pixels that this looks at.
static bool is_even_line_tile(const LineWinograd& a, int64 image, int64 place, float squares) {
  const int64 taps = a.window.x.taps;
  bool is_even = squares < infinity();
  for (int64 first = 0; first < a.results; first += taps) {
    const float* pixel = a.pixel(image, place, least(first + taps, a.results) - 1);
    is_even &= is_large_pixel(pixel, a.window.channels, squares);
  }
  return is_even;
}

// Inlined, it would keep its vectors on the stack, behind the stores that wait for memory.
__attribute__((noinline))
static void gather_line_tile(const LineWinograd& a, const float* from, int64 count, int64 first,
                             float* out) {
  const float* bias = a.bias + first;
  const int64 columns = least(int64(PANEL), a.columns - first);
  const int64 plane = a.plane_out(), step = a.dilation() * a.columns, last = a.results - 1;
  for (int64 column = 0; column < columns; column += LANES) {
    Floats d[POINTS], sums[3], differences[3];
    UNROLLED for (int i = 0; i < POINTS; i++) d[i] = at(from + i * plane + column);
    UNROLLED for (int i = 0; i < 3; i++)
      sums[i] = d[2 * i + 1] + d[2 * i + 2], differences[i] = d[2 * i + 1] - d[2 * i + 2];
    const Floats shift = at(bias + column);
    UNROLLED for (int i = 0; i < POINTS - 1; i++) {
      if (i == count) break;
      const Floats* pairs = i % 2 ? differences : sums;
      Floats y = pairs[0] + float(1 << i) * pairs[1] + 1.0f / (1 << i) * pairs[2];
      if (i == 0) y += d[0];
      if (i == last) y += d[7];
      at(out + i * step + column) = y + shift;
    }
  }
}

// The plain convolution, for a tile that is not even.
static void convolve_line_tile(const LineWinograd& a, int64 image, int64 place, int64 count,
                               int64 column, float* out) {
  const int64 taps = a.window.x.taps, depth = a.window.channels;
  const float* table[TABLE];
  for (int64 i = 0; i < count; i++)
    for (int64 tap = 0; tap < taps; tap++)
      table[(i / ROWS * taps + tap) * ROWS + i % ROWS] = a.pixel(image, place, i + tap);
  const int64 columns = least(int64(PANEL), a.columns - column);
  multiply_block<OfFloats>({table, taps, depth, a.plain_weights + column * taps * depth,
                            a.bias + column, out, a.dilation() * a.columns, columns}, count);
}

// The products of `count` transformed tiles with one panel. The first is at `place`.
static void multiply_line_tiles(const LineWinograd& a, int64 image, int64 place, int64 count,
                                int64 column, const float* in, float* products) {
  const int64 depth = a.window.channels, pixels = count * a.results;
  const int64 columns = least(int64(PANEL), a.columns - column);
  const float* table[TABLE];
  for (int point = 0; point < POINTS; point++, in += a.plane_in(), products += a.plane_out()) {
    for (int64 i = 0; i < count; i++)
      for (int64 group = 0; group < a.groups; group++)
        table[(i / ROWS * a.groups + group) * ROWS + i % ROWS] =
            in + (i + group * a.dilation()) * depth;
    const float* weights = a.weights + (column * POINTS + point * PANEL) * a.groups * depth;
    Tile tile = {table, a.groups, depth, weights, 0, products, PANEL, columns};
    // Small weights stay in the cache. So four points fetch the results, and four the next input.
    if (a.columns * depth <= 128 * 128 && column == 0) {
      const bool is_input = point >= 4;
      const int64 quarter = pixels * (is_input ? a.window.x.step : a.columns) / 4;
      const float* start = is_input ? a.pixel(image, place + pixels, 0) : a.result(image, place);
      tile.ahead = (const char*)(start + point % 4 * quarter);
      tile.ahead_step = ceil_div(4 * quarter, ceil_div(count, ROWS) * a.groups * depth);
    }
    multiply_block<OfFloats>(tile, count);
  }
}

// The tiles from `first` on, for the columns from `begin` to `end`.
static void winograd_line_block(const LineWinograd& a, int64 image, int64 first, int64 count,
                                int64 begin, int64 end, float* in) {
  const int64 length = a.window.x.places, dilation = a.dilation();
  float *products = in + POINTS * a.plane_in(), squares[TABLE];
  int64 places[TABLE];
  bool is_even[TABLE];
  for (int64 i = 0; i < count + a.extra_tiles(); i++) {
    places[i] = i < dilation ? a.place(first + i) : places[i - dilation] + a.results * dilation;
    squares[i] = spread_line_tile(a, image, places[i], in + i * a.window.channels);
  }
  for (int64 i = 0; i < count; i++) {
    for (int64 group = 1; group < a.groups; group++) squares[i] += squares[i + group * dilation];
    is_even[i] = is_even_line_tile(a, image, places[i], squares[i]);
  }
  for (int64 column = begin; column < end; column += PANEL) {
    multiply_line_tiles(a, image, places[0], count, column, in, products);
    for (int64 i = 0; i < count && places[i] < length; i++) {
      const bool is_whole = places[i] + (a.results - 1) * dilation < length;
      const int64 results = is_whole ? a.results : ceil_div(length - places[i], dilation);
      float* out = a.result(image, places[i]) + column;
      if (is_even[i]) gather_line_tile(a, products + i * PANEL, results, column, out);
      else convolve_line_tile(a, image, places[i], results, column, out);
    }
  }
  const int64 pixels = least(count * a.results, length - places[0]);
  a.epilogue.apply(image * length + places[0], pixels, begin, end - begin);
}

STEP(line_winograd, LineWinograd) {
  const int64 tiles = a.tiles(), images = a.window.images;
  if (a.window.x.places < 24 * a.results)  // Reading the larger weights would cost more.
    return float_product({a.window, a.plain_weights, a.bias, a.out, a.columns, a.epilogue},
                         threads);
  const int64 even_share = ceil_div(tiles, ceil_div(tiles, a.block));
  const int64 height = ceil_div(even_share, a.dilation()) * a.dilation();
  const int64 down = ceil_div(tiles, height);
  threads = least(int64(threads), a.workers);
  // Each part of the columns transforms the tiles again, so there are parts only for idle threads.
  const int64 wanted = ceil_div(2 * threads - 1, images * down);
  const int64 width = ceil_div(ceil_div(a.columns, wanted), PANEL) * PANEL;
  const int64 across = ceil_div(a.columns, width), room = POINTS * (a.plane_in() + a.plane_out());
  const int64 tasks = images * down * across;
  int64 next = 0;
  IN_PARALLEL(2 * WORTH_THREADS)
  for (int worker = 0; worker < threads; worker++)
    for (int64 task; (task = __atomic_fetch_add(&next, 1, __ATOMIC_RELAXED)) < tasks;) {
      const int64 first = task / across % down * height, column = task % across * width;
      winograd_line_block(a, task / across / down, first, least(height, tiles - first), column,
                          least(column + width, a.columns), a.room + worker * room);
    }
}
