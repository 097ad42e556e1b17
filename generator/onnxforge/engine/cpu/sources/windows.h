// A window that slides over images whose channels lie side by side.
#pragma once
#include "vectors.h"

struct Window {
  const float *data, *outside;  // A pixel of `outside` stands in for the padding.
  int64 images, image_step, channels;
  struct Axis { int64 size, step, places, taps, stride, dilation, padding; } y, x;

  int64 pixels() const { return images * y.places * x.places; }
  int64 taps() const { return y.taps * x.taps; }
  // Whether each result reads one pixel, and those lie at even steps.
  bool is_flat() const {
    const bool keeps_size = y.places == y.size && x.places == x.size;
    if (taps() > 1 || !keeps_size || y.padding || x.padding) return false;
    const int64 line = x.size * x.step;
    return (y.size == 1 || y.step == line) && (images == 1 || image_step == y.size * line);
  }

  // For each tile of ROWS output pixels and each tap, the pixels that are read.
  void locate(int64 first, int64 count, const float** table) const {
    if (is_flat()) {
      for (int64 i = 0; i < count; i++) table[i] = data + (first + i) * x.step;
      return;
    }
    int64 column = first % x.places, row = first / x.places % y.places;
    const float* image = data + first / x.places / y.places * image_step;
    for (int64 i = 0; i < count; i++) {
      const float** entry = table + i / ROWS * ROWS * taps() + i % ROWS;
      const int64 top = row * y.stride - y.padding, left = column * x.stride - x.padding;
      for (int64 j = 0, v = top; j < y.taps; j++, v += y.dilation)
        for (int64 k = 0, u = left; k < x.taps; k++, u += x.dilation, entry += ROWS)
          *entry = uint64(v) < uint64(y.size) && uint64(u) < uint64(x.size)
                       ? image + v * y.step + u * x.step : outside;
      if (++column < x.places) continue;
      column = 0;
      if (++row == y.places) row = 0, image += image_step;
    }
  }
};
constexpr int TABLE = 6144;  // Entries, which bounds the taps of a window.
constexpr int MAX_LINES = 7;

struct Channelwise {
  Window window;
  const float *weights, *bias;  // Without weights, the largest is taken.
  float* out;
  Chain epilogue;
};

template <int HEIGHT, int VECTORS, bool LARGEST>
__device__ void channel_tile(const Channelwise& a, const float** table, int64 channel, float* out) {
  const int64 channels = a.window.channels, taps = a.window.taps();
  Floats sum[HEIGHT][VECTORS];
  UNROLLED for (int r = 0; r < HEIGHT; r++) UNROLLED for (int v = 0; v < VECTORS; v++)
    sum[r][v] = LARGEST ? Floats{} - infinity() : at(a.bias + channel + v * LANES);
  for (int64 tap = 0; tap < taps; tap++, table += ROWS)
    UNROLLED for (int r = 0; r < HEIGHT; r++) UNROLLED for (int v = 0; v < VECTORS; v++) {
      const Floats x = at(table[r] + channel + v * LANES);
      if (LARGEST) sum[r][v] = (x > sum[r][v]) | (x != x) ? x : sum[r][v];
      else sum[r][v] += x * at(a.weights + tap * channels + channel + v * LANES);
    }
  UNROLLED for (int r = 0; r < HEIGHT; r++) UNROLLED for (int v = 0; v < VECTORS; v++)
    at(out + r * channels + channel + v * LANES) = sum[r][v];
}

template <int HEIGHT, bool LARGEST>
void all_channels(const Channelwise& a, const float** table, float* out) {
  const int64 channels = a.window.channels;
  int64 channel = 0;
  for (; channel + 2 * LANES <= channels; channel += 2 * LANES)
    channel_tile<HEIGHT, 2, LARGEST>(a, table, channel, out);
  for (; channel < channels; channel += LANES)  // The last vector may overlap the one before.
    channel_tile<HEIGHT, 1, LARGEST>(a, table, least(channel, channels - LANES), out);
}

// A depthwise convolution of WIDTH neighbouring pixels, which reads each pixel of a line only once.
template <int TAPS, int STRIDE, int WIDTH>
void slide(const Channelwise& a, int64 line, int64 first, float* out) {
  constexpr int SPAN = (WIDTH - 1) * STRIDE + TAPS;
  const Window& w = a.window;
  const float* image = w.data + line / w.y.places * w.image_step;
  const int64 top = line % w.y.places * w.y.stride - w.y.padding, channels = w.channels;
  const int64 left = first * STRIDE - w.x.padding, count = w.x.places - first;
  const float* pixels[MAX_LINES][SPAN];
  for (int64 j = 0, v = top; j < w.y.taps; j++, v += w.y.dilation)
    for (int64 k = 0, u = left; k < SPAN; k++, u++)
      pixels[j][k] = uint64(v) < uint64(w.y.size) && uint64(u) < uint64(w.x.size)
                         ? image + v * w.y.step + u * w.x.step : w.outside;
  for (int64 next = 0; next < channels; next += LANES) {
    const int64 channel = least(next, channels - LANES);
    const float* weights = a.weights + channel;
    Floats sum[WIDTH];
    UNROLLED for (int i = 0; i < WIDTH; i++) sum[i] = at(a.bias + channel);
    for (int64 j = 0; j < w.y.taps; j++, weights += TAPS * channels) {
      Floats taps[TAPS];
      UNROLLED for (int t = 0; t < TAPS; t++) taps[t] = at(weights + t * channels);
      UNROLLED for (int k = 0; k < SPAN; k++) {
        const Floats x = at(pixels[j][k] + channel);
        UNROLLED for (int i = 0; i < WIDTH; i++)
          if (k >= i * STRIDE && k < i * STRIDE + TAPS) sum[i] += x * taps[k - i * STRIDE];
      }
    }
    UNROLLED for (int i = 0; i < WIDTH; i++)
      if (i < count) at(out + i * channels + channel) = sum[i];
  }
}

template <int TAPS, int STRIDE>
void slide_over_lines(const Channelwise& a, int threads) {
  const Window& w = a.window;
  const int64 width = 8 * greatest(512 / w.channels, 1LL), across = ceil_div(w.x.places, width);
  IN_PARALLEL(w.pixels() * w.channels * w.taps() / 8)
  for (int64 task = 0; task < w.images * w.y.places * across; task++) {
    // Down a strip of the image, since a line reads much of what the one above has read.
    const int64 strip = task / w.y.places, first = strip % across * width;
    const int64 line = strip / across * w.y.places + task % w.y.places;
    const int64 end = least(first + width, w.x.places);
    for (int64 x = first; x < end; x += 8) {
      float* out = a.out + (line * w.x.places + x) * w.channels;
      (end - x > 4 ? slide<TAPS, STRIDE, 8> : slide<TAPS, STRIDE, 4>)(a, line, x, out);
    }
    a.epilogue.apply(line * w.x.places + first, end - first, 0, w.channels);
  }
}

STEP(channelwise, Channelwise) {
  if (const auto& x = a.window.x; a.weights && x.dilation == 1 && a.window.y.taps <= MAX_LINES) {
    if (x.taps == 3 && x.stride == 1) return slide_over_lines<3, 1>(a, threads);
    if (x.taps == 5 && x.stride == 1) return slide_over_lines<5, 1>(a, threads);
    if (x.taps == 7 && x.stride == 1) return slide_over_lines<7, 1>(a, threads);
    if (x.taps == 3 && x.stride == 2) return slide_over_lines<3, 2>(a, threads);
    if (x.taps == 5 && x.stride == 2) return slide_over_lines<5, 2>(a, threads);
  }
  const int64 pixels = a.window.pixels(), channels = a.window.channels, taps = a.window.taps();
  const int64 block = ROWS * clamped(768 / channels, 1LL, TABLE / ROWS / taps);
  const auto whole = a.weights ? all_channels<ROWS, false> : all_channels<ROWS, true>;
  const auto single = a.weights ? all_channels<1, false> : all_channels<1, true>;
  IN_PARALLEL(pixels * channels * taps / 4)
  for (int64 first = 0; first < pixels; first += block) {
    const float* table[TABLE];
    const int64 count = least(block, pixels - first);
    a.window.locate(first, count, table);
    int64 i = 0;
    for (; i + ROWS <= count; i += ROWS) whole(a, table + i * taps, a.out + (first + i) * channels);
    for (int64 j = i; j < count; j++)
      single(a, table + i * taps + j - i, a.out + (first + j) * channels);
    a.epilogue.apply(first, count, 0, channels);
  }
}
