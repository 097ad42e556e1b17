// The attention of one new token over a cache. Its length and its address are read from device
// memory, so the same launches serve every step.
#pragma once
#include "warps.cuh"

// A room is [entries, batch, heads, length, depth], and a mask is [1, batch, heads, 1, length].
template <typename S> struct Located {
  S* data;
  uint64 sizes[5], strides[5];

  __device__ S& at(uint64 entry, uint64 batch, uint64 head, uint64 row, uint64 column) const {
    return data[entry * strides[0] + batch * strides[1] + head * strides[2] + row * strides[3] +
                column * strides[4]];
  }
};

// [batch, heads, depth]
template <typename S> struct Token {
  const S* data;
  uint64 strides[3];

  __device__ S at(uint64 batch, uint64 head, uint64 column) const {
    return data[batch * strides[0] + head * strides[1] + column * strides[2]];
  }
};

// Writes the key and the value to the last place of their entries. A block takes one head.
template <typename S> struct Append {
  struct Argument {
    struct {
      Token<S> token;
      const Located<S>* room;
      uint64 entry;
    } parts[2];
  };

  static __device__ void run(const Argument& a) {
#pragma unroll
    for (int i = 0; i < 2; i++) {
      const Located<S> room = *a.parts[i].room;
      const uint64 batch = blockIdx.x / room.sizes[2], head = blockIdx.x % room.sizes[2];
      for (uint64 column = threadIdx.x; column < room.sizes[4]; column += BLOCK)
        room.at(a.parts[i].entry, batch, head, room.sizes[3] - 1, column) =
            a.parts[i].token.at(batch, head, column);
    }
  }
};

// The softmax over some of the keys, not yet divided by its total. `zeros` sums `value * 0`.
template <int DEPTH> struct Partial { float highest, total, sums[DEPTH], zeros[DEPTH]; };

// What scores are measured from. While all are hidden, each weight is 0.
__device__ float base_of(float highest) { return highest == -infinity() ? 0 : highest; }

// One column of several partial results.
template <int DEPTH>
__device__ Partial<1> merged(const Partial<DEPTH>* parts, int count, int column) {
  Partial<1> whole = {-infinity()};
  for (int i = 0; i < count; i++) whole.highest = greatest(whole.highest, parts[i].highest);
  for (int i = 0; i < count; i++) {
    const float weight = exp(parts[i].highest - base_of(whole.highest));
    whole.total += weight * parts[i].total;
    whole.sums[0] += weight * parts[i].sums[column];
    whole.zeros[0] += parts[i].zeros[column];
  }
  return whole;
}

__device__ float as_bias(bool is_visible) { return is_visible ? 0 : -infinity(); }
template <typename S> __device__ float as_bias(S bias) { return load(bias); }

// Each head of the query has `splits` blocks, whose warps take the keys in turn.
template <typename S, typename Mask, int DEPTH, int VALUE_DEPTH> struct Attend {
  static constexpr int WARPS = BLOCK / WARP;
  static constexpr int TURNS = (DEPTH + WARP - 1) / WARP;
  static constexpr int VALUE_TURNS = (VALUE_DEPTH + WARP - 1) / WARP;

  // `mask` may be null.
  struct Argument {
    Token<S> query;
    const Located<S>*keys, *values;
    const Located<Mask>* mask;
    Partial<VALUE_DEPTH>* partials;
    uint64 key_entry, value_entry, heads, splits;
    double scale;
  };

  static __device__ void run(const Argument& a) {
    const Located<S> keys = *a.keys, values = *a.values;
    const Located<Mask> mask = a.mask ? *a.mask : Located<Mask>{};
    const uint64 row = blockIdx.x / a.splits, batch = row / a.heads, head = row % a.heads;
    const uint64 key_head = head / (a.heads / keys.sizes[2]);
    const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP;

    float query[TURNS] = {};
#pragma unroll
    for (int turn = 0; turn < TURNS; turn++)
      if (const int column = turn * WARP + lane; column < DEPTH)
        query[turn] = load(a.query.at(batch, head, column));

    float highest = -infinity(), total = 0, sums[VALUE_TURNS] = {}, zeros[VALUE_TURNS] = {};
    const uint64 first = blockIdx.x % a.splits * WARPS + warp;
    for (uint64 place = first; place < keys.sizes[3]; place += a.splits * WARPS) {
      float product = 0, value[VALUE_TURNS] = {};
#pragma unroll
      for (int turn = 0; turn < TURNS; turn++)
        if (const int column = turn * WARP + lane; column < DEPTH)
          product += query[turn] * load(keys.at(a.key_entry, batch, key_head, place, column));
#pragma unroll
      for (int turn = 0; turn < VALUE_TURNS; turn++)
        if (const int column = turn * WARP + lane; column < VALUE_DEPTH)
          value[turn] = load(values.at(a.value_entry, batch, key_head, place, column));
      const float bias = a.mask ? as_bias(mask.at(0, batch, head, 0, place)) : 0;
      const float score = over_warp<Adding>(product) * float(a.scale) + bias;

      const float raised = greatest(highest, score), base = base_of(raised);
      const float kept = exp(highest - base), weight = exp(score - base);
      highest = raised;
      total = total * kept + weight;
#pragma unroll
      for (int turn = 0; turn < VALUE_TURNS; turn++) {
        sums[turn] = sums[turn] * kept + weight * value[turn];
        zeros[turn] += value[turn] * 0;
      }
    }

    __shared__ Partial<VALUE_DEPTH> of_warps[WARPS];
    if (lane == 0) of_warps[warp].highest = highest, of_warps[warp].total = total;
#pragma unroll
    for (int turn = 0; turn < VALUE_TURNS; turn++)
      if (const int column = turn * WARP + lane; column < VALUE_DEPTH)
        of_warps[warp].sums[column] = sums[turn], of_warps[warp].zeros[column] = zeros[turn];
    __syncthreads();
    Partial<VALUE_DEPTH>& own = a.partials[blockIdx.x];
    for (int column = threadIdx.x; column < VALUE_DEPTH; column += BLOCK) {
      const Partial<1> whole = merged(of_warps, WARPS, column);
      if (column == 0) own.highest = whole.highest, own.total = whole.total;
      own.sums[column] = whole.sums[0], own.zeros[column] = whole.zeros[0];
    }
  }
};

// A block takes one head of the query. If that sees no key, it gives zeros, as torch does.
template <typename S, int DEPTH> struct Conclude {
  // `zeros` may be null. It has one head for each `group` of the result's.
  struct Argument {
    const Partial<DEPTH>* partials;
    S *result, *zeros;
    uint64 splits, group;
  };

  static __device__ void run(const Argument& a) {
    const uint64 row = blockIdx.x;
    for (int column = threadIdx.x; column < DEPTH; column += BLOCK) {
      const Partial<1> whole = merged(a.partials + row * a.splits, a.splits, column);
      const float sum = whole.sums[0];
      a.result[row * DEPTH + column] = store<S>(whole.total == 0 ? sum : sum / whole.total);
      if (a.zeros && row % a.group == 0)
        a.zeros[row / a.group * DEPTH + column] = store<S>(whole.zeros[0]);
    }
  }
};
