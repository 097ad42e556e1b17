// 3x3 convolutions as Winograd's F(4x4, 3x3): 36 products for a tile of 16 pixels, instead of 144.
#pragma once
#include "products.h"

struct Winograd {
  Window window;
  const float *weights, *plain_weights, *bias;
  float* out;
  int64 columns;
  float* room;  // For each worker, a block of tiles before and after the products.
  int64 block, workers;  // The most that there is room for.
  Chain epilogue;

  int64 across() const { return ceil_div(window.x.places, 4); }
  int64 down() const { return ceil_div(window.y.places, 4); }
  // The extra line keeps the 36 planes from competing for one set of the cache.
  int64 plane(int64 width) const { return block * width + 16; }
};

__device__ void spread_line(Floats* d, int step) {
  const Floats a = d[0], b = d[step], c = d[2 * step], e = d[3 * step], f = d[4 * step];
  const Floats p = f - 4 * c, q = e - 4 * b, r = f - c, s = 2 * (e - b);
  d[0] = 4 * (a - c) + r, d[step] = p + q, d[2 * step] = p - q;
  d[3 * step] = r + s, d[4 * step] = r - s, d[5 * step] += 4 * b - 5 * e;
}
__device__ void gather_line(Floats* d, int step) {
  const Floats p = d[step] + d[2 * step], q = d[step] - d[2 * step];
  const Floats r = d[3 * step] + d[4 * step], s = d[3 * step] - d[4 * step];
  d[0] += p + r, d[step] = q + 2 * s, d[2 * step] = p + 4 * r;
  d[3 * step] = q + 8 * s + d[5 * step];
}

__device__ bool is_large_pixel(const float* pixel, int64 channels, float squares) {
  for (int64 next = 0; next < channels; next += LANES) {
    const Floats some = at(pixel + least(next, channels - LANES));
    if (sum_of_lanes(some * some) >= squares * 0x1p-16f) return true;
  }
  return false;
}

// The transforms mix all pixels of a tile, so the rounding error of its largest one, or a NaN or an
// infinity, reaches results whose windows do not hold that pixel. This tells whether the tile's sum
// of squares is finite, and within 2^16 of that of each window. Each holds one of the four middle
// pixels, or the pixel of the image that is nearest to it.
static bool is_even_tile(const Window& w, const float* image, int64 top, int64 left, float squares) {
  bool is_even = squares < infinity();
  for (int middle = 0; middle < 4; middle++) {
    const float* pixel = image + clamped(top + 2 + middle / 2, 0LL, w.y.size - 1) * w.y.step +
                         clamped(left + 2 + middle % 2, 0LL, w.x.size - 1) * w.x.step;
    is_even &= is_large_pixel(pixel, w.channels, squares);
  }
  return is_even;
}

// Gives whether the tile is even.
static bool spread_tile(const Winograd& a, int64 tile, float* to) {
  const Window& w = a.window;
  const float *image = w.data + tile / a.across() / a.down() * w.image_step, *pixels[36];
  const int64 top = tile / a.across() % a.down() * 4 - w.y.padding;
  const int64 left = tile % a.across() * 4 - w.x.padding, plane = a.plane(w.channels);
  for (int64 i = 0, v = top; i < 6; i++, v++)
    for (int64 j = 0, u = left; j < 6; j++, u++)
      pixels[6 * i + j] = uint64(v) < uint64(w.y.size) && uint64(u) < uint64(w.x.size)
                              ? image + v * w.y.step + u * w.x.step : w.outside;
  Floats squares = {};
  for (int64 next = 0; next < w.channels; next += LANES) {
    const int64 channel = least(next, w.channels - LANES);
    Floats d[36];
    UNROLLED for (int i = 0; i < 6; i++) {
      Floats of_line = {};
      UNROLLED for (int j = 0; j < 6; j++) {
        d[6 * i + j] = at(pixels[6 * i + j] + channel);
        of_line += d[6 * i + j] * d[6 * i + j];
      }
      squares += of_line;
      spread_line(d + 6 * i, 1);
    }
    UNROLLED for (int j = 0; j < 6; j++) {
      spread_line(d + j, 6);
      UNROLLED for (int i = 0; i < 6; i++) at(to + (6 * i + j) * plane + channel) = d[6 * i + j];
    }
  }
  return is_even_tile(w, image, top, left, sum_of_lanes(squares));
}

static void gather_tile(const Winograd& a, int64 tile, const float* from, bool is_even) {
  const Window& w = a.window;
  const int64 top = tile / a.across() % a.down() * 4, left = tile % a.across() * 4;
  const int64 first = (tile / a.across() / a.down() * w.y.places + top) * w.x.places + left;
  const int64 height = least(4LL, w.y.places - top), width = least(4LL, w.x.places - left);
  const int64 columns = a.columns, plane = a.plane(columns), line = w.x.places * columns;
  for (int64 i = 0; !is_even && i < height; i++) {  // The plain convolution.
    const float* table[9 * ROWS];
    w.locate(first + i * w.x.places, width, table);
    multiply_block<OfFloats>({table, 9, w.channels, a.plain_weights, a.bias,
                              a.out + first * columns + i * line, columns, columns}, width);
  }
  for (int64 next = 0; is_even && next < columns; next += LANES) {
    const int64 column = least(next, columns - LANES);
    float* out = a.out + first * columns + column;
    Floats d[36];
    UNROLLED for (int j = 0; j < 6; j++) {
      UNROLLED for (int i = 0; i < 6; i++) d[6 * i + j] = at(from + (6 * i + j) * plane + column);
      gather_line(d + j, 6);
    }
    const Floats bias = at(a.bias + column);
    UNROLLED for (int i = 0; i < 4; i++) {
      gather_line(d + 6 * i, 1);
      UNROLLED for (int j = 0; j < 4; j++)
        if (i < height && j < width) at(out + i * line + j * columns) = d[6 * i + j] + bias;
    }
  }
  for (int64 i = 0; i < height; i++) a.epilogue.apply(first + i * w.x.places, width, 0, columns);
}

static void winograd_block(const Winograd& a, int64 first, int64 count, float* in, int threads) {
  const int64 depth = a.window.channels, columns = a.columns;
  const int64 work = threads > 1 ? 2 * WORTH_THREADS : 0;
  float* products = in + 36 * a.plane(depth);
  bool is_even[TABLE];
  IN_PARALLEL(work)
  for (int64 i = 0; i < count; i++) is_even[i] = spread_tile(a, first + i, in + i * depth);
  IN_PARALLEL(work)
  for (int point = 0; point < 36; point++) {
    const float* table[TABLE];
    for (int64 i = 0; i < count; i++) table[i] = in + point * a.plane(depth) + i * depth;
    const float* weights = a.weights + point * ceil_div(columns, PANEL) * PANEL * depth;
    multiply_block<OfFloats>(
        {table, 1, depth, weights, 0, products + point * a.plane(columns), columns, columns}, count);
  }
  IN_PARALLEL(work)
  for (int64 i = 0; i < count; i++) gather_tile(a, first + i, products + i * columns, is_even[i]);
}

STEP(winograd, Winograd) {
  const int64 tiles = a.window.images * a.down() * a.across();
  const int64 room = 36 * (a.plane(a.window.channels) + a.plane(a.columns));
  // For a small image, reading the larger weights costs more than the products that they spare.
  if (least(a.window.y.places, a.window.x.places) < 7 || a.window.pixels() < 144)
    return float_product({a.window, a.plain_weights, a.bias, a.out, a.columns, a.epilogue},
                         threads);
  // With few tiles, the threads work on one block together.
  const bool has_few = tiles < 2 * a.workers * a.block;
  const int inner = has_few ? threads : 1;
  int64 next = 0;
  threads = has_few ? 1 : least(int64(threads), a.workers);
  const auto work = [&](int worker) {
    for (int64 first; (first = __atomic_fetch_add(&next, a.block, __ATOMIC_RELAXED)) < tiles;)
      winograd_block(a, first, least(a.block, tiles - first), a.room + worker * room, inner);
  };
  if (threads == 1) return work(0);
  IN_PARALLEL(2 * WORTH_THREADS)
  for (int worker = 0; worker < threads; worker++) work(worker);
}
