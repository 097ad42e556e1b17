// The widest vectors of this CPU, and the loop that runs a plan's steps.
#pragma once
#include "host_math.h"
#include "../../elementwise.h"

#if defined(__AVX512F__)
constexpr int LANES = 16, PANEL_VECTORS = 4;
#elif defined(__AVX__)
constexpr int LANES = 8, PANEL_VECTORS = 2;
#else
constexpr int LANES = 4, PANEL_VECTORS = 2;
#endif
// A tile of a product is ROWS by PANEL, which nearly fills the registers.
constexpr int ROWS = 6, PANEL = LANES * PANEL_VECTORS;
// Below this many elementwise operations, waking a second thread costs more than it gives.
constexpr int64 WORTH_THREADS = 20000;
// Memory gives one core half as much again when it reads at several places at once.
constexpr int STREAMS = 4;

typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int32 Ints __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
#define UNROLLED _Pragma("GCC unroll 32")
#define INLINED __attribute__((always_inline))
#define QUOTED(text) #text
#define IN_PARALLEL(work) \
  _Pragma(QUOTED(omp parallel for schedule(guided) \
                 num_threads(threads) if ((work) > WORTH_THREADS)))
#define STEP(name, Arguments) extern "C" void name(const Arguments& a, int threads)

__device__ Floats& at(const float* p) { return *(Floats*)p; }
__device__ int64 ceil_div(int64 a, int64 b) { return (a + b - 1) / b; }

// Combines all lanes, half with half, which is a much shorter chain than lane after lane.
template <int COUNT = LANES, typename Combine>
__device__ float folded(const float* lanes, Combine combine) {
  if constexpr (COUNT == 2) {
    return combine(lanes[0], lanes[1]);
  } else {
    typedef float Half __attribute__((vector_size(2 * COUNT), aligned(4), may_alias));
    const Half both = combine(*(const Half*)lanes, *(const Half*)(lanes + COUNT / 2));
    return folded<COUNT / 2>((const float*)&both, combine);
  }
}
__device__ float sum_of_lanes(Floats x) {
  return folded((const float*)&x, [](auto a, auto b) { return a + b; });
}
__device__ float largest_lane(Floats x) {
  return folded((const float*)&x, [](auto a, auto b) { return a > b ? a : b; });
}

// The lanes of a and b in turns, from lane FIRST on.
template <int FIRST, int... I> __device__ Floats interleaved(Floats a, Floats b) {
  if constexpr (sizeof...(I) < LANES) return interleaved<FIRST, I..., sizeof...(I)>(a, b);
  else return Floats{(I % 2 ? b[FIRST + I / 2] : a[FIRST + I / 2])...};
}
__device__ void transpose(Floats (&rows)[LANES]) {
  UNROLLED for (int round = 1; round < LANES; round *= 2) {
    Floats next[LANES];
    UNROLLED for (int i = 0; i < LANES / 2; i++) {
      next[2 * i] = interleaved<0>(rows[i], rows[i + LANES / 2]);
      next[2 * i + 1] = interleaved<LANES / 2>(rows[i], rows[i + LANES / 2]);
    }
    UNROLLED for (int i = 0; i < LANES; i++) rows[i] = next[i];
  }
}

// A lane for each vector, with the sum of that vector's lanes. It overwrites them.
__device__ Floats sums_of_lanes(Floats (&rows)[LANES]) {
  UNROLLED for (int half = LANES / 2; half; half /= 2)
    UNROLLED for (int i = 0; i < half; i++)
      rows[i] = interleaved<0>(rows[i], rows[i + half])
                + interleaved<LANES / 2>(rows[i], rows[i + half]);
  return rows[0];
}

// Deals the elements of all vectors out to them in turns, as cards are dealt.
template <int COUNT> __device__ void deal(Floats (&hands)[COUNT]) {
  Ints even;
  UNROLLED for (int i = 0; i < LANES; i++) even[i] = 2 * i;
  UNROLLED for (int round = 1; round < COUNT; round *= 2) {
    Floats next[COUNT];
    UNROLLED for (int i = 0; i < COUNT / 2; i++) {
      next[i] = __builtin_shuffle(hands[2 * i], hands[2 * i + 1], even);
      next[i + COUNT / 2] = __builtin_shuffle(hands[2 * i], hands[2 * i + 1], even + 1);
    }
    UNROLLED for (int i = 0; i < COUNT; i++) hands[i] = next[i];
  }
}

// Stores as many lanes as there is room for.
__device__ void store_lanes(float* to, Floats x, int64 room) {
  if (room >= LANES) at(to) = x;
  else __builtin_memcpy(to, &x, 4 * room);
}

extern "C" int panel_width() { return PANEL; }

// A step sets this if the data is not what the plan is for. Eager mode then takes the call.
static thread_local bool has_missed;

// A step is a function, the number of words of its arguments, and those words.
extern "C" int run(const int64* step, const int64* end, int threads) {
  for (has_missed = false; step < end && !has_missed; step += 2 + step[1])
    ((void (*)(const void*, int))step[0])(step + 2, threads);
  return has_missed;
}

struct Guard {
  const bool* condition;
  int64 expected;
};
STEP(guard, Guard) { has_missed = *a.condition != a.expected; }

// Fills in the words that depend on the sizes and the addresses of this call.
struct Relocation { int64 word, value, base; };
extern "C" void relocate(const Relocation* table, const int64* values, const int64* bases,
                         int64* words, int64 count) {
  for (; count--; table++) words[table->word] = values[table->value] + bases[table->base];
}

// A fused chain over a block of rows. Its first operand is its result.
constexpr int MAX_OPERANDS = 16, MAX_AXES = 8;
struct Chain {
  void (*function)(int64 rows, int64 columns, char* const* data, const int64* row_bytes,
                   const int64* column_bytes);
  int64 operands;
  char* data[MAX_OPERANDS];
  int64 row_bytes[MAX_OPERANDS], column_bytes[MAX_OPERANDS];

  void apply(int64 row, int64 rows, int64 column, int64 columns, const int64* skip = 0) const {
    if (!function) return;
    char* corner[MAX_OPERANDS];
    for (int i = 0; i < operands; i++)
      corner[i] = data[i] + row * row_bytes[i] + column * column_bytes[i] + (skip ? skip[i] : 0);
    function(rows, columns, corner, row_bytes, column_bytes);
  }
};

struct Elementwise {
  Chain chain;
  int64 rows, columns, cost, outer_axes;
  struct { int64 size, bytes[MAX_OPERANDS]; } outer[MAX_AXES];
};
STEP(elementwise, Elementwise) {
  if (!a.rows || !a.columns) return;
  if (!a.outer_axes && a.rows * a.columns <= 4096) return a.chain.apply(0, a.rows, 0, a.columns);
  const int64 width = least(a.columns, 4096LL), height = least(a.rows, ceil_div(4096, width));
  const int64 across = ceil_div(a.columns, width), down = ceil_div(a.rows, height);
  int64 planes = 1;
  for (int axis = 0; axis < a.outer_axes; axis++) planes *= a.outer[axis].size;
  IN_PARALLEL(planes * a.rows * a.columns * a.cost)
  for (int64 task = 0; task < planes * down * across; task++) {
    int64 skip[MAX_OPERANDS] = {}, plane = task / across / down;
    for (int axis = a.outer_axes - 1; axis >= 0; plane /= a.outer[axis--].size)
      for (int i = 0; i < a.chain.operands; i++)
        skip[i] += plane % a.outer[axis].size * a.outer[axis].bytes[i];
    const int64 row = task / across % down * height, column = task % across * width;
    a.chain.apply(row, least(height, a.rows - row), column, least(width, a.columns - column), skip);
  }
}
