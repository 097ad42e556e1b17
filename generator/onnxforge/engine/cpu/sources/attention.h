// Attention, a block of queries at a time, so that the scores never leave the cache.
#pragma once
#include "matrices.h"
#include "rows.h"

struct Attention {
  Heads query, key, value, mask, out;
  float* panels;  // Room for keys and values. Null where the queries are few.
  float* scores;  // Room for each worker.
  int64 batch, heads, queries, keys, depth, value_depth, block, workers;
  double scale;

  Matrix keys_of(int64 head) const { return {key.row(head, heads, 0), key.row_step, keys, depth}; }
  Matrix values_of(int64 head) const {
    return {value.row(head, heads, 0), value.row_step, keys, value_depth};
  }
};

// Turns a row of scores, which has room for whole vectors, into weights. Gives their sum.
__device__ float weigh(float* row, int64 keys, float scale, const float* mask) {
  const int64 whole = keys / LANES * LANES, padded = ceil_div(keys, LANES) * LANES;
  Floats largest = Floats{} - infinity();
  for (int64 j = 0; j < padded; j += LANES) {
    Floats scores = at(row + j) * scale;
    if (j < whole) {
      if (mask) scores += at(mask + j);
    } else {
      Floats shifts = {}, lanes;
      for (int i = 0; mask && i < keys - j; i++) shifts[i] = mask[j + i];
      UNROLLED for (int i = 0; i < LANES; i++) lanes[i] = i;
      scores = lanes < float(keys - j) ? scores + shifts : Floats{} - infinity();
    }
    at(row + j) = scores;
    largest = scores > largest ? scores : largest;
  }
  // As in torch, a query that may see no key gives zeros.
  const float top = largest_lane(largest), origin = top == -infinity() ? 0 : top;
  Floats sums = {};
  for (int64 j = 0; j < padded; j += LANES) {
#pragma omp simd
    for (int i = 0; i < LANES; i++) row[j + i] = moderate_exp(row[j + i] - origin);
    sums += at(row + j);
  }
  return sum_of_lanes(sums);
}

STEP(attention, Attention) {
  const int64 all_heads = a.batch * a.heads, blocks = ceil_div(a.queries, a.block);
  const int64 padded_keys = ceil_div(a.keys, PANEL) * PANEL, key_size = padded_keys * a.depth;
  const int64 head_size = key_size + ceil_div(a.value_depth, PANEL) * PANEL * a.keys;
  // Scaling the keys is cheaper than scaling the scores, but must not make them overflow.
  const bool scales_keys = a.panels && fabs(a.scale) <= 1;
  const float key_scale = scales_keys ? a.scale : 1, score_scale = scales_keys ? 1 : a.scale;
  const int64 group = a.key.group, packed_heads = a.panels ? all_heads / group : 0;
  if (packed_heads) {
    IN_PARALLEL(packed_heads * head_size)
    for (int64 head = 0; head < packed_heads; head++) {
      pack_transposed(a.keys_of(head * group), key_scale, a.panels + head * head_size);
      pack(a.values_of(head * group), a.panels + head * head_size + key_size);
    }
  }
  int64 next = 0;
  threads = least(int64(threads), a.workers);
  IN_PARALLEL(all_heads * a.queries * a.keys * 8)
  for (int worker = 0; worker < threads; worker++)
    for (int64 task; (task = __atomic_fetch_add(&next, 1, __ATOMIC_RELAXED)) < all_heads * blocks;) {
      const int64 head = task / blocks, first = task % blocks * a.block;
      const int64 count = least(a.block, a.queries - first);
      float* scores = a.scores + worker * a.block * padded_keys;
      const float* panels = a.panels ? a.panels + head / group * head_size : 0;
      const float* table[TABLE];
      float factors[TABLE];
      const float* query = a.query.row(head, a.heads, first);
      const float* mask = a.mask.data ? a.mask.row(head, a.heads, first) : 0;
      for (int64 i = 0; i < count; i++) table[i] = query + i * a.query.row_step;
      const int64 columns = ceil_div(a.keys, LANES) * LANES;
      if (!panels) dot_rows(query, a.keys_of(head), scores);
      else multiply_floats({table, 1, a.depth, panels, 0, scores, padded_keys, columns}, count);
      for (int64 i = 0; i < count; i++) {
        float* row = scores + i * padded_keys;
        const float sum = weigh(row, a.keys, score_scale, mask ? mask + i * a.mask.row_step : 0);
        factors[i] = sum == 0 ? 0 : 1 / sum;
        table[i] = row;
      }
      float* out = a.out.row(head, a.heads, first);
      if (!panels) mix_rows(scores, a.values_of(head), out);
      else multiply_floats(
          {table, 1, a.keys, panels + key_size, 0, out, a.out.row_step, a.value_depth}, count);
      for (int64 i = 0; i < count; i++)
        for (int64 d = 0; d < a.value_depth; d++) out[i * a.out.row_step + d] *= factors[i];
    }
}
