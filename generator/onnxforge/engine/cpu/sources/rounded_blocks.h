// The step for weights in blocks, and its ways where the file lets `x` be rounded to 8 bits.
#pragma once
#include "blocks.h"

// Each run of this many elements of `x` has a scale of its own.
constexpr int RUN = 32, RUN_WORDS = RUN / 4;
struct Run {
  int32 words[RUN_WORDS];
  float scale, total;  // The total is that of the rounded values.
};

constexpr int32 LOW_HALVES = 0x0F0F0F0F;

// A run of two vectors of columns, with a code in each byte.
struct RunOfWeights {
  Ints words[RUN_WORDS][2];
  Floats scales[2], shifts[2];  // A weight is its code times the scale, plus the shift.
};

#if defined(__AVX512VNNI__) || defined(__AVXVNNI__)
constexpr bool ROUNDS_FOR_4_BITS = true, ROUNDS_FOR_8_BITS = true;
struct OfRun : OfBytes {
  static __device__ Ints finished(Ints sum) { return sum; }
};
#else
// Without VNNI, sums of 16 bits can hold a run of 4-bit codes, but not of 8-bit ones.
#ifdef MULTIPLIES_PAIRS
constexpr bool ROUNDS_FOR_4_BITS = true, ROUNDS_FOR_8_BITS = false;
#else
constexpr bool ROUNDS_FOR_4_BITS = false, ROUNDS_FOR_8_BITS = false;
#endif
struct OfRun {
  static __device__ Ints add(Ints sum, Ints a, Ints b) {
    Ints products;
    asm("vpmaddubsw %3, %2, %1; vpaddw %1, %0, %0" : "+v"(sum), "=&v"(products) : "v"(a), "v"(b));
    return sum;
  }
  static __device__ Ints finished(Ints sum) { return OfPairs::add(Ints{}, sum, Ints{} + 0x10001); }
};
#endif

// It tells whether the run is finite. Four-bit codes come as the even ones of a word, then the odd.
template <int BITS>
__device__ bool round_run(const float* x, Run& run) {
  constexpr int VECTORS = RUN / LANES;
  Floats sizes = {}, zeros = {}, total = {};
  UNROLLED for (int v = 0; v < VECTORS; v++) {
    const Floats each = at(x + v * LANES), size = each < 0 ? -each : each;
    sizes = size > sizes ? size : sizes;
    zeros += each * 0;
  }
  const float largest = largest_lane(sizes), factor = largest > 1e-30f ? 127 / largest : 0;
  typedef int8 Bytes __attribute__((vector_size(LANES), aligned(1), may_alias));
  typedef int8 AllBytes __attribute__((vector_size(RUN), aligned(1), may_alias));
  Bytes codes[VECTORS];
  UNROLLED for (int v = 0; v < VECTORS; v++) {
    constexpr float ROUNDS = 0x1.8p23f;
    const Floats rounded = at(x + v * LANES) * factor + ROUNDS - ROUNDS;
    codes[v] = __builtin_convertvector(__builtin_convertvector(rounded, Ints), Bytes);
    total += rounded;
  }
  AllBytes order;
  UNROLLED for (int i = 0; i < RUN; i++) order[i] = BITS == 4 ? i / 8 * 8 + i % 4 * 2 + i / 4 % 2 : i;
  *(AllBytes*)run.words = __builtin_shuffle(*(AllBytes*)codes, order);
  run.scale = largest / 127;
  run.total = run.scale * sum_of_lanes(total);
  return sum_of_lanes(zeros) == 0 && largest < 1e30f;
}

// As `Exactly`, with a row of `x` in bytes: a vector of words for each half of the codes' bytes, then
// the scale, what the middle code adds, and the sum.
template <int BITS>
struct Roughly {
  static constexpr int PLACES = 32 / BITS, PLANES = 8 / BITS, VECTORS = PLANES + 3;

  static __device__ bool spread(const float* x, float* to) {
    constexpr int WORDS = RUN / PLACES;
    for (int first = 0; first < LANES; first += WORDS, x += RUN) {
      Run run;
      if (!round_run<BITS>(x, run)) return false;
      UNROLLED for (int k = 0; k < WORDS; k++) {
        float* lane = to + first + k;
        UNROLLED for (int p = 0; p < PLANES; p++) ((int32*)lane)[p * LANES] = run.words[k * PLANES + p];
        lane[PLANES * LANES] = run.scale;
        lane[(PLANES + 1) * LANES] = run.total / WORDS * -(1 << (BITS - 1));
        lane[(PLANES + 2) * LANES] = run.total / WORDS;
      }
    }
    return true;
  }

  static __device__ Floats times(Ints words, const float* x) {
    Ints sum = OfRun::add(Ints{}, BITS == 8 ? words : words & LOW_HALVES, Ints(at(x)));
    if constexpr (BITS == 4) sum = OfRun::add(sum, words >> 4 & LOW_HALVES, Ints(at(x + LANES)));
    return as_floats(OfRun::finished(sum)) * at(x + PLANES * LANES) + at(x + (PLANES + 1) * LANES);
  }
};

template <int HEIGHT>
void multiply_runs(const Run* x, const RunOfWeights* w, int64 runs, const float* bias, float* out,
                   int64 out_step, int64 columns) {
  Floats total[HEIGHT][2];
  UNROLLED for (int r = 0; r < HEIGHT; r++) UNROLLED for (int v = 0; v < 2; v++)
    total[r][v] = at(bias + v * LANES);
  for (int64 run = 0; run < runs; run++, w++, x++) {
    Ints sum[HEIGHT][2] = {};
    UNROLLED for (int k = 0; k < RUN_WORDS; k++) UNROLLED for (int r = 0; r < HEIGHT; r++) {
      const Ints codes = Ints(repeated((const float*)&x[r * runs].words[k]));
      UNROLLED for (int v = 0; v < 2; v++) sum[r][v] = OfRun::add(sum[r][v], w->words[k][v], codes);
    }
    UNROLLED for (int r = 0; r < HEIGHT; r++) UNROLLED for (int v = 0; v < 2; v++) {
      const Floats products = as_floats(OfRun::finished(sum[r][v])) * x[r * runs].scale;
      total[r][v] += products * w->scales[v];
      total[r][v] += x[r * runs].total * w->shifts[v];
    }
  }
  UNROLLED for (int r = 0; r < HEIGHT; r++) UNROLLED for (int v = 0; v < 2; v++)
    if (v * LANES < columns)
      store_lanes(out + r * out_step + v * LANES, total[r][v], columns - v * LANES);
}

template <int BITS>
void multiply_rounded(const BlockProduct& a, int threads) {
  constexpr int HEIGHT = LANES == 16 ? 6 : 3, WORDS_PER_RUN = RUN * BITS / 32;
  const int64 runs = a.depth / RUN;
  Run* const rounded = (Run*)a.rounded;
  int64 faults = 0;
  IN_PARALLEL(a.rows * a.depth)
  for (int64 row = 0; row < a.rows; row++)
    for (int64 run = row * runs; run < (row + 1) * runs; run++)
      if (!round_run<BITS>(a.x + run * RUN, rounded[run])) __atomic_store_n(&faults, 1, __ATOMIC_RELAXED);
  if (faults) return multiply_unpacked<BITS>(a, threads);
  share_blocks(a, threads, 2 * LANES, [&](float* room, int64 row, int64 rows, int64 column) {
    RunOfWeights* const weights = (RunOfWeights*)room;
    for (int v = 0; v < 2; v++) {
      const int64 first = column + (column + LANES < a.columns ? v * LANES : 0);
      across_rows(a.weight, first, [&](int64 word, Ints words, Floats scales, Floats zeros) {
        RunOfWeights& run = weights[word / WORDS_PER_RUN];
        const int k = word % WORDS_PER_RUN;
        if constexpr (BITS == 8) run.words[k][v] = words;
        else run.words[2 * k][v] = words & LOW_HALVES, run.words[2 * k + 1][v] = words >> 4 & LOW_HALVES;
        run.scales[v] = scales, run.shifts[v] = -zeros * scales;
      });
    }
    for (const int64 end = row + rows; row < end;) {
      const bool is_full = row + HEIGHT <= end;
      (is_full ? multiply_runs<HEIGHT> : multiply_runs<1>)(
          rounded + row * runs, weights, runs, a.bias + column, a.out + row * a.columns + column,
          a.columns, a.columns - column);
      row += is_full ? HEIGHT : 1;
    }
  });
}

template <int BITS, bool CAN_ROUND>
void multiply_blocks(const BlockProduct& a, int threads) {
  const bool are_few = a.rows <= FEW_BLOCK_ROWS;
  if constexpr (CAN_ROUND) {
    const bool rounds = a.rounded && *a.may_round;
    if (rounds && !are_few) return multiply_rounded<BITS>(a, threads);
    if (rounds && multiply_few_rows<Roughly<BITS>>(a, threads)) return;
  }
  if (!(are_few && multiply_few_rows<Exactly<BITS>>(a, threads))) multiply_unpacked<BITS>(a, threads);
}

STEP(block_product, BlockProduct) {
  if (a.weight.bits == 2) return multiply_blocks<2, false>(a, threads);
  if (a.weight.bits == 4) return multiply_blocks<4, ROUNDS_FOR_4_BITS>(a, threads);
  multiply_blocks<8, ROUNDS_FOR_8_BITS>(a, threads);
}
