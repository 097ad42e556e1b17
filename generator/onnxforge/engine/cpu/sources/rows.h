// Operations on whole rows: norms, softmax, reductions, lookups and dynamic quantization.
#pragma once
#include "vectors.h"

__device__ float largest_of(const float* x, int64 count) {  // It may pass over a NaN.
  Floats wide = Floats{} - infinity(), other = wide;
  int64 i = 0;
  for (; i + 2 * LANES <= count; i += 2 * LANES) {
    wide = at(x + i) > wide ? at(x + i) : wide;
    other = at(x + i + LANES) > other ? at(x + i + LANES) : other;
  }
  float largest = largest_lane(other > wide ? other : wide);
  for (; i < count; i++) largest = x[i] > largest ? x[i] : largest;
  return largest;
}

// Short runs in float and their total in double keep a long sum accurate.
template <typename Term>
__device__ double total_of(int64 count, Term term) {
  double total = 0;
  for (int64 first = 0; first < count; first += 512) {
    const int64 end = least(first + 512, count);
    float sums[2 * LANES] = {};
    int64 i = first;
    for (; i + 2 * LANES <= end; i += 2 * LANES)
#pragma omp simd
      for (int lane = 0; lane < 2 * LANES; lane++) sums[lane] += term(i + lane);
#pragma omp simd
    for (int lane = 0; lane < int(end - i); lane++) sums[lane] += term(i + lane);
    total += sum_of_lanes(at(sums) + at(sums + LANES));
  }
  return total;
}

// Writes exp(x - largest), and gives the sum of that.
__device__ float exponentials(const float* x, float* y, int64 count, float largest) {
  return total_of(count, [=](int64 i) { return y[i] = moderate_exp(x[i] - largest); });
}

struct Rows {
  const float* x;
  float* out;
  int64 rows, columns;
  const float *scale, *shift;
  double epsilon;
};
STEP(softmax, Rows) {
  IN_PARALLEL(a.rows * a.columns * 4)
  for (int64 row = 0; row < a.rows; row++) {
    const float* x = a.x + row * a.columns;
    float* y = a.out + row * a.columns;
    const float factor = 1 / exponentials(x, y, a.columns, largest_of(x, a.columns));
    for (int64 i = 0; i < a.columns; i++) y[i] *= factor;
  }
}
STEP(layer_norm, Rows) {
  IN_PARALLEL(a.rows * a.columns * 2)
  for (int64 row = 0; row < a.rows; row++) {
    const int64 count = a.columns;
    const float *x = a.x + row * count, *scale = a.scale, *shift = a.shift;
    float* y = a.out + row * count;
    // Measured from the first element, a row of equal numbers has no rounding error to magnify.
    const float origin = x[0];
    const float mean = total_of(count, [=](int64 i) { return x[i] - origin; }) / count;
    const auto centered = [=](int64 i) { return x[i] - origin - mean; };
    const double squares = total_of(count, [=](int64 i) { return centered(i) * centered(i); });
    const float factor = 1 / sqrt(squares / count + a.epsilon);
#pragma omp simd
    for (int64 i = 0; i < count; i++) y[i] = centered(i) * factor * scale[i] + shift[i];
  }
}
STEP(rms_norm, Rows) {
  IN_PARALLEL(a.rows * a.columns)
  for (int64 row = 0; row < a.rows; row++) {
    const int64 count = a.columns;
    const float *x = a.x + row * count, *scale = a.scale;
    float* y = a.out + row * count;
    const float squares = total_of(count, [=](int64 i) { return x[i] * x[i]; });
    const float factor = 1 / sqrt(squares / count + a.epsilon);
#pragma omp simd
    for (int64 i = 0; i < count; i++) y[i] = x[i] * factor * scale[i];
  }
}

// Over the middle axis of [outer, length, inner]: the largest, or else the sum over `divisor`.
struct Reduction {
  const float* x;
  float* out;
  int64 outer, length, inner, largest, divisor;
};
STEP(reduction, Reduction) {
  constexpr int64 WIDTH = 128, RUN = 64;
  const int64 across = ceil_div(a.inner, WIDTH), inner = a.inner;
  IN_PARALLEL(a.outer * a.length * inner)
  for (int64 task = 0; task < a.outer * across; task++) {
    const int64 column = task % across * WIDTH, width = least(WIDTH, inner - column);
    const float* x = a.x + task / across * a.length * inner + column;
    float* y = a.out + task / across * inner + column;
    if (a.largest) {
      for (int64 i = 0; i < width; i++) y[i] = x[i];
      for (int64 k = 1; k < a.length; k++)
#pragma omp simd
        for (int64 i = 0; i < width; i++) y[i] = greatest(y[i], x[k * inner + i]);
    } else if (inner == 1) {
      *y = total_of(a.length, [=](int64 i) { return x[i]; }) / a.divisor;
    } else {
      double total[WIDTH] = {};
      for (int64 first = 0; first < a.length; first += RUN) {
        float sum[WIDTH] = {};
        for (int64 k = first; k < least(first + RUN, a.length); k++)
          for (int64 i = 0; i < width; i++) sum[i] += x[k * inner + i];
        for (int64 i = 0; i < width; i++) total[i] += sum[i];
      }
      for (int64 i = 0; i < width; i++) y[i] = total[i] / a.divisor;
    }
  }
}

// Rows of a table, as an embedding takes them. `lowest` is the first index that is allowed.
struct Lookup {
  const char* table;
  const int64* indices;
  char* out;
  int64 count, table_rows, row_bytes, lowest;
};
STEP(lookup, Lookup) {
  for (int64 i = 0; i < a.count; i++)
    has_missed |= a.indices[i] < a.lowest || a.indices[i] >= a.table_rows;
  if (has_missed) return;
  IN_PARALLEL(a.count * a.row_bytes / 8)
  for (int64 i = 0; i < a.count; i++) {
    const int64 row = a.indices[i] + (a.indices[i] < 0 ? a.table_rows : 0);
    __builtin_memcpy(a.out + i * a.row_bytes, a.table + row * a.row_bytes, a.row_bytes);
  }
}

struct Quantization {
  const float* x;
  uint8* codes;
  float* scale;
  uint8* zero_point;
  int64 count;
};
STEP(quantize_dynamically, Quantization) {
  constexpr int64 RUN = 4096;
  const float* x = a.x;
  uint8* codes = a.codes;
  float low = 0, high = 0;
  int invalid = 0;
#pragma omp parallel for reduction(min : low) reduction(max : high) reduction(| : invalid) \
    num_threads(threads) if (a.count > WORTH_THREADS)
  for (int64 first = 0; first < a.count; first += RUN) {
    const int64 end = least(first + RUN, a.count);
    Floats lows = {}, highs = {};
    Ints nans = {};
    int64 i = first;
    for (; i + LANES <= end; i += LANES) {
      const Floats v = at(x + i);
      lows = v < lows ? v : lows, highs = v > highs ? v : highs, nans |= v != v;
    }
    for (int lane = 0; lane < LANES; lane++)
      low = least(low, lows[lane]), high = greatest(high, highs[lane]), invalid |= nans[lane];
    for (; i < end; i++) low = least(low, x[i]), high = greatest(high, x[i]), invalid |= x[i] != x[i];
  }
  const float scale = invalid ? not_a_number() : high == low ? 1 : (high - low) / 255;
  const float zero = rint(saturated(-low / scale, 0.0f, 255.0f));
  *a.scale = scale, *a.zero_point = int(zero);
  IN_PARALLEL(a.count)
  for (int64 first = 0; first < a.count; first += RUN) {
    const int64 end = least(first + RUN, a.count);
    // With constant limits, g++ would select among bytes, which takes twice as long.
    const float lowest = -zero, highest = 255 - zero;
#pragma omp simd
    for (int64 i = first; i < end; i++)
      codes[i] = int(rint(saturated(x[i] / scale, lowest, highest)) + zero);
  }
}
