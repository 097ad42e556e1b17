// Products of two matrices that both change between calls, as in attention.
#pragma once
#include "products.h"

// A matrix for each head of each batch. Each serves `group` heads in a row.
struct Heads {
  float* data;
  int64 batch_step, head_step, row_step, group;
  float* row(int64 head, int64 heads, int64 index) const {
    return data + head / heads * batch_step + head % heads / group * head_step + index * row_step;
  }
};

// Rows of `width` floats.
struct Matrix {
  const float* data;
  int64 step, rows, width;
};

// Each row becomes a column of a panel. The last vector of columns is filled up with the last row.
static void pack_transposed(const Matrix& m, float scale, float* panels) {
  const int64 depth = m.width;
  for (int64 first = 0; first < m.rows; first += LANES) {
    float* columns = panels + first / PANEL * PANEL * depth + first % PANEL;
    const auto row = [&](int i) { return m.data + least(first + i, m.rows - 1) * m.step; };
    for (int64 d = 0; d < depth && depth < LANES; d++)
      for (int i = 0; i < LANES; i++) columns[d * PANEL + i] = row(i)[d] * scale;
    for (int64 next = 0; next < depth && depth >= LANES; next += LANES) {
      const int64 d = least(next, depth - LANES);
      Floats block[LANES];
      UNROLLED for (int i = 0; i < LANES; i++) block[i] = at(row(i) + d) * scale;
      transpose(block);
      UNROLLED for (int i = 0; i < LANES; i++) at(columns + (d + i) * PANEL) = block[i];
    }
  }
}

static void pack(const Matrix& m, float* panels) {
  const float* row = m.data;
  for (int64 j = 0; j < m.rows; j++, row += m.step)
    for (int64 d = 0; d < m.width; d += LANES) {
      float* to = panels + d / PANEL * PANEL * m.rows + j * PANEL + d % PANEL;
      const bool is_whole = d + LANES <= m.width;
      at(to) = is_whole ? at(row + d) : Floats{};
      if (!is_whole) __builtin_memcpy(to, row + d, 4 * (m.width - d));
    }
}

// The product of `x` with each row, whose width is a multiple of LANES.
static void dot_rows(const float* x, const Matrix& m, float* out) {
  const int64 length = ceil_div(m.rows, STREAMS * LANES) * LANES;
  for (int64 first = 0; first < length; first += LANES) {
    Floats sums[STREAMS][LANES];
    for (int i = 0; i < LANES; i++)
      UNROLLED for (int s = 0; s < STREAMS; s++) {
        const float* row = m.data + least(s * length + first + i, m.rows - 1) * m.step;
        Floats sum = {};
        for (int64 d = 0; d < m.width; d += LANES) {
          __builtin_prefetch(row + d + 6 * m.step, 0, 2);
          sum += at(x + d) * at(row + d);
        }
        sums[s][i] = sum;
      }
    for (int64 s = 0, row = first; s < STREAMS && row < m.rows; s++, row += length)
      store_lanes(out + row, sums_of_lanes(sums[s]), m.rows - row);
  }
}

template <int VECTORS>
__device__ void mix_columns(const float* weights, const Matrix& m, int64 column, float* out) {
  Floats sums[VECTORS] = {};
  const auto add = [&](int64 j) {
    const float* row = m.data + j * m.step + column;
    UNROLLED for (int v = 0; v < VECTORS; v++) {
      __builtin_prefetch(row + v * LANES + 6 * m.step, 0, 2);
      sums[v] += repeated(weights + j) * at(row + v * LANES);
    }
  };
  const int64 length = m.rows / STREAMS;
  for (int64 j = 0; j < length; j++)
    UNROLLED for (int s = 0; s < STREAMS; s++) add(s * length + j);
  for (int64 j = STREAMS * length; j < m.rows; j++) add(j);
  UNROLLED for (int v = 0; v < VECTORS; v++) at(out + column + v * LANES) = sums[v];
}

// The sum of the rows, each times its weight. Their width is a multiple of LANES.
static void mix_rows(const float* weights, const Matrix& m, float* out) {
  int64 column = 0;
  for (; column + 64 <= m.width; column += 64) mix_columns<64 / LANES>(weights, m, column, out);
  for (; column < m.width; column += LANES) mix_columns<1>(weights, m, column, out);
}

struct MatrixProduct {
  Heads left, right, out;
  float* panels;  // Null where the rows are few.
  int64 batch, heads, rows, depth, columns, is_transposed;

  Matrix right_of(int64 head) const {
    const float* data = right.row(head, heads, 0);
    if (is_transposed) return {data, right.row_step, columns, depth};
    return {data, right.row_step, depth, columns};
  }
};

STEP(matrix_product, MatrixProduct) {
  const int64 all_heads = a.batch * a.heads, size = ceil_div(a.columns, PANEL) * PANEL * a.depth;
  if (!a.panels) {
    IN_PARALLEL(all_heads * a.rows * size)
    for (int64 task = 0; task < all_heads * a.rows; task++) {
      const int64 head = task / a.rows, row = task % a.rows;
      (a.is_transposed ? dot_rows : mix_rows)(
          a.left.row(head, a.heads, row), a.right_of(head), a.out.row(head, a.heads, row));
    }
    return;
  }
  IN_PARALLEL(all_heads * size)
  for (int64 head = 0; head < all_heads; head++)
    if (a.is_transposed) pack_transposed(a.right_of(head), 1, a.panels + head * size);
    else pack(a.right_of(head), a.panels + head * size);
  constexpr int64 HEIGHT = 16 * ROWS;
  const int64 down = ceil_div(a.rows, HEIGHT);
  IN_PARALLEL(all_heads * a.rows * size / 8)
  for (int64 task = 0; task < all_heads * down; task++) {
    const int64 head = task / down, first = task % down * HEIGHT;
    const int64 count = least(HEIGHT, a.rows - first);
    const float* table[HEIGHT];
    for (int64 i = 0; i < count; i++) table[i] = a.left.row(head, a.heads, first + i);
    float* out = a.out.row(head, a.heads, first);
    multiply_floats(
        {table, 1, a.depth, a.panels + head * size, 0, out, a.out.row_step, a.columns}, count);
  }
}
