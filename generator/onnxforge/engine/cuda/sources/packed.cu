// Products of a few rows with a weight that stays packed. A warp makes one feature for ROWS rows,
// so it reads that feature's codes once for all of them.
#pragma once
#include "warps.cuh"

// A warp's share. Blocks for further rows are neighbours, and find the same codes in the cache.
template <int ROWS> struct Share {
  uint64 feature, first, rows;

  __device__ Share(uint64 rows) : rows(rows) {
    const uint32 tiles = (rows + ROWS - 1) / ROWS;
    feature = uint64(blockIdx.x / tiles) * (BLOCK / WARP) + threadIdx.x / WARP;
    first = blockIdx.x % tiles * ROWS;
  }
  // Beyond the end it is the last one again, which is read but not written.
  __device__ uint64 row(int i) const { return least(first + i, rows - 1); }
  __device__ bool writes(int i) const { return threadIdx.x % WARP == 0 && first + i < rows; }
};

// The zero point of a block: the middle, a packed code, or a float.
template <int BITS> __device__ float zero_of(const Absent*, uint32) { return 1 << (BITS - 1); }
template <int BITS> __device__ float zero_of(const uint8* zeros, uint32 block) {
  return zeros[block / (8 / BITS)] >> block % (8 / BITS) * BITS & ((1 << BITS) - 1);
}
template <int BITS, typename Z> __device__ float zero_of(const Z* zeros, uint32 block) {
  return load(zeros[block]);
}

// `ops.block_linear`. A thread takes one word of codes at a time, which lies within one block.
template <typename S, typename Scale, typename Zero, int BITS, int BLOCK_SIZE, int ROWS>
struct BlockProduct {
  static constexpr int CODES = 32 / BITS;

  // `zeros` and `bias` may be null.
  struct Argument {
    const S* x;
    const uint32* codes;
    const Scale* scales;
    const Zero* zeros;
    const S* bias;
    S* result;
    uint64 rows, depth, features, zeros_per_feature;
  };

  static __device__ void run(const Argument& a) {
    const Share<ROWS> share(a.rows);
    if (share.feature >= a.features) return;
    const uint32 blocks = (a.depth + BLOCK_SIZE - 1) / BLOCK_SIZE, words = a.depth / CODES;
    const uint32* const codes = a.codes + share.feature * blocks * (BLOCK_SIZE / CODES);
    const Scale* const scales = a.scales + share.feature * blocks;
    const Zero* const zeros = a.zeros + share.feature * a.zeros_per_feature;
    float sums[ROWS] = {};
#pragma unroll 4
    for (uint32 word = threadIdx.x % WARP; word < words; word += WARP) {
      const uint32 packed = codes[word], block = word / (BLOCK_SIZE / CODES);
      const float scale = load(scales[block]), zero = zero_of<BITS>(zeros, block);
      float weights[CODES];
#pragma unroll
      for (int j = 0; j < CODES; j++) {
        // As the low bits of 2^23, a code becomes a float faster than by a conversion.
        const float raised = __uint_as_float(0x4b000000 | (packed >> j * BITS & ((1 << BITS) - 1)));
        weights[j] = (raised - 0x1p23f - zero) * scale;
      }
#pragma unroll
      for (int i = 0; i < ROWS; i++) {
        const auto* const inputs = (const Pack<S, 4>*)(a.x + share.row(i) * a.depth + word * CODES);
#pragma unroll
        for (int quad = 0; quad < CODES / 4; quad++) {
          const Pack<S, 4> x = inputs[quad];
#pragma unroll
          for (int j = 0; j < 4; j++)
            sums[i] = __fmaf_rn(load(x.items[j]), weights[4 * quad + j], sums[i]);
        }
      }
    }
#pragma unroll
    for (int i = 0; i < ROWS; i++) {
      const float sum = over_warp<Adding>(sums[i]);
      if (share.writes(i))
        a.result[share.row(i) * a.features + share.feature] =
            store<S>(a.bias ? sum + load(a.bias[share.feature]) : sum);
    }
  }
};

// `ops.integer_matmul`, with a row of the weight for each feature.
template <typename X, typename W, int PACK, int ROWS> struct ByteProduct {
  // `x_zero` may be null.
  struct Argument {
    const Pack<X, PACK>* x;
    const X* x_zero;
    const Pack<W, PACK>* weight;
    const int32* zeros;
    int32* result;
    uint64 rows, depth, features;
  };

  static __device__ void run(const Argument& a) {
    const Share<ROWS> share(a.rows);
    if (share.feature >= a.features) return;
    const uint32 packs = a.depth / PACK;
    const int32 x_zero = a.x_zero ? *a.x_zero : 0, zero = a.zeros[share.feature];
    uint32 sums[ROWS] = {};  // They wrap, as torch's do.
#pragma unroll 2
    for (uint32 at = threadIdx.x % WARP; at < packs; at += WARP) {
      const Pack<W, PACK> weights = a.weight[share.feature * packs + at];
#pragma unroll
      for (int i = 0; i < ROWS; i++) {
        const Pack<X, PACK> x = a.x[share.row(i) * packs + at];
#pragma unroll
        for (int j = 0; j < PACK; j++) sums[i] += (x.items[j] - x_zero) * (weights.items[j] - zero);
      }
    }
#pragma unroll
    for (int i = 0; i < ROWS; i++) {
      const uint32 sum = over_warp<Adding>(sums[i]);
      if (share.writes(i)) a.result[share.row(i) * a.features + share.feature] = sum;
    }
  }
};

// `ops.quantize_dynamically`, for so few numbers that one block takes them all.
template <typename S> struct Quantize {
  struct Argument {
    const S* x;
    uint8* codes;
    float* scale;
    uint8* zero_point;
    uint64 count;
  };

  static __device__ void run(const Argument& a) {
    float low = 0, high = 0;
    for (uint32 at = threadIdx.x; at < a.count; at += BLOCK) {
      low = least(low, load(a.x[at]));
      high = greatest(high, load(a.x[at]));
    }
    low = over_block<Lowering, BLOCK>(low);
    high = over_block<Raising, BLOCK>(high);
    const float scale = high == low ? 1.0f : (high - low) / 255;
    const float zero = rint(saturated(-low / scale, 0.0f, 255.0f));
    for (uint32 at = threadIdx.x; at < a.count; at += BLOCK)
      a.codes[at] = saturated(rint(load(a.x[at]) / scale) + zero, 0.0f, 255.0f);
    if (threadIdx.x == 0) *a.scale = scale, *a.zero_point = zero;
  }
};
