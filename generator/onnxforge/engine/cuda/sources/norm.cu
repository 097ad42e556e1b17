// A residual sum with a LayerNorm, or with an RMSNorm unless it CENTERS. A block takes one row,
// which it reads once and keeps in registers.
#pragma once
#include "warps.cuh"

template <typename S, int WIDTH, int PACK, int THREADS, bool CENTERS> struct ResidualNorm {
  typedef Pack<S, PACK> Packed;
  static constexpr int PACKS = WIDTH / PACK, TURNS = (PACKS + THREADS - 1) / THREADS;

  // `weight`, `bias` and `sum` may be null.
  struct Argument {
    const Packed *x, *residual, *weight, *bias;
    Packed *result, *sum;
    double epsilon;
  };

  static __device__ void run(const Argument& a) {
    const uint64 row = uint64(blockIdx.x) * PACKS;
    float values[TURNS][PACK], total = 0;
#pragma unroll
    for (int turn = 0; turn < TURNS; turn++) {
      const int at = turn * THREADS + threadIdx.x;
      if (at >= PACKS) continue;
      const Packed x = a.x[row + at], residual = a.residual[row + at];
      Packed sum;
#pragma unroll
      for (int j = 0; j < PACK; j++) {
        sum.items[j] = store<S>(load(x.items[j]) + load(residual.items[j]));
        total += values[turn][j] = load(sum.items[j]);
      }
      if (a.sum) a.sum[row + at] = sum;
    }
    const float mean = CENTERS ? over_block<Adding, THREADS>(total) / WIDTH : 0;

    float squares = 0;
#pragma unroll
    for (int turn = 0; turn < TURNS; turn++) {
      if (turn * THREADS + threadIdx.x >= PACKS) continue;
#pragma unroll
      for (int j = 0; j < PACK; j++) {
        values[turn][j] -= mean;
        squares += values[turn][j] * values[turn][j];
      }
    }
    const float scale = 1 / sqrt(over_block<Adding, THREADS>(squares) / WIDTH + float(a.epsilon));

#pragma unroll
    for (int turn = 0; turn < TURNS; turn++) {
      const int at = turn * THREADS + threadIdx.x;
      if (at >= PACKS) continue;
      Packed weight = {}, bias = {}, result;
      if (a.weight) weight = a.weight[at];
      if (a.bias) bias = a.bias[at];
#pragma unroll
      for (int j = 0; j < PACK; j++) {
        float y = values[turn][j] * scale;
        if (a.weight) y *= load(weight.items[j]);
        if (a.bias) y += load(bias.items[j]);
        result.items[j] = store<S>(y);
      }
      a.result[row + at] = result;
    }
  }
};
