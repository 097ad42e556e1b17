// The tiles of a matrix product. The weights lie in panels of PANEL columns, a row after another.
// An element is a word of 32 bits: a float, two codes of 16 bits, or four of 8.
#pragma once
#include "vectors.h"

// Whether `vpmaddwd` and `vpmaddubsw` take whole vectors.
#if defined(__AVX512BW__) || (defined(__AVX2__) && !defined(__AVX512F__))
#define MULTIPLIES_PAIRS
#endif

struct OfFloats {
  typedef Floats Vector;
  static __device__ Floats add(Floats sum, Floats a, Floats b) { return sum + a * b; }
};
struct OfPairs {
  typedef Ints Vector;
  static __device__ Ints add(Ints sum, Ints a, Ints b) {
#ifdef MULTIPLIES_PAIRS
    Ints products;
    asm("vpmaddwd %3, %2, %1; vpaddd %1, %0, %0" : "+v"(sum), "=&v"(products) : "v"(a), "v"(b));
    return sum;
#else
    return sum + (a << 16 >> 16) * (b << 16 >> 16) + (a >> 16) * (b >> 16);
#endif
  }
};
struct OfBytes {  // Unsigned codes times signed weights.
  typedef Ints Vector;
  static __device__ Ints add(Ints sum, Ints a, Ints b) {
#if defined(__AVX512VNNI__)
    asm("vpdpbusd %2, %1, %0" : "+v"(sum) : "v"(a), "v"(b));
#elif defined(__AVXVNNI__) && !defined(__AVX512F__)
    asm("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sum) : "x"(a), "x"(b));
#else
    UNROLLED for (int i = 0; i < 32; i += 8) sum += (a >> i & 255) * (b << (24 - i) >> 24);
#endif
    return sum;
  }
};
extern "C" int multiplies_bytes() {
#if defined(__AVX512VNNI__) || defined(__AVXVNNI__)
  return true;
#else
  return false;
#endif
}

// The same without VNNI, where the products of two neighbours always fit in 16 bits together.
#ifdef MULTIPLIES_PAIRS
struct OfSmallBytes {
  typedef Ints Vector;
  static __device__ Ints add(Ints sum, Ints a, Ints b) {
    static const Ints ones = Ints{} + 0x10001;
    Ints pairs;
    asm("vpmaddubsw %2, %1, %0" : "=v"(pairs) : "v"(a), "v"(b));
    asm("vpmaddwd %2, %1, %1; vpaddd %1, %0, %0" : "+v"(sum), "+v"(pairs) : "m"(ones));
    return sum;
  }
};
extern "C" int multiplies_small_bytes() { return true; }
#else
typedef OfBytes OfSmallBytes;
extern "C" int multiplies_small_bytes() { return false; }
#endif

// The bits of a word in every lane. The instruction for floats needs no arithmetic unit.
__device__ Floats repeated(const float* word) {
#ifdef __AVX__
  Floats all;
  asm("vbroadcastss %1, %0" : "=v"(all) : "m"(*word));
  return all;
#else
  return Floats(Ints{} + *(const int32*)word);
#endif
}

struct Tile {
  const float* const* table;  // For each tap, ROWS rows of `depth` words.
  int64 taps, depth;
  const float *panel, *start;
  float* out;
  int64 out_step, columns;
  const char* ahead;  // What the next tiles will want from memory, fetched a little at each step.
  int64 ahead_step;
};

template <typename Of, int HEIGHT, int VECTORS>
void multiply_tile(const Tile& t) {
  typedef typename Of::Vector Vector;
  Vector sum[HEIGHT][VECTORS];
  UNROLLED for (int r = 0; r < HEIGHT; r++) UNROLLED for (int v = 0; v < VECTORS; v++)
    sum[r][v] = Vector(at(t.start + v * LANES));
  const float* panel = t.panel;
  const char* ahead = t.ahead;
  const int64 depth = t.depth, ahead_step = t.ahead_step;
  for (int64 tap = 0; tap < t.taps; tap++) {
    const float* rows[HEIGHT];
    UNROLLED for (int r = 0; r < HEIGHT; r++) rows[r] = t.table[tap * ROWS + r];
#pragma GCC unroll 2
    for (int64 k = 0; k < depth; k++, panel += PANEL, ahead += ahead_step) {
      __builtin_prefetch(ahead, 0, 2);
      Vector b[VECTORS];
      UNROLLED for (int v = 0; v < VECTORS; v++) b[v] = Vector(at(panel + v * LANES));
      UNROLLED for (int r = 0; r < HEIGHT; r++) {
        const Vector a = Vector(repeated(rows[r] + k));
        UNROLLED for (int v = 0; v < VECTORS; v++) sum[r][v] = Of::add(sum[r][v], a, b[v]);
      }
    }
  }
  float spare[HEIGHT][PANEL];
  const bool fits = t.columns == VECTORS * LANES;
  float* const out = fits ? t.out : spare[0];
  const int64 out_step = fits ? t.out_step : PANEL;
  UNROLLED for (int r = 0; r < HEIGHT; r++) UNROLLED for (int v = 0; v < VECTORS; v++)
    at(out + r * out_step + v * LANES) = Floats(sum[r][v]);
  for (int r = 0; !fits && r < HEIGHT; r++)
    __builtin_memcpy(t.out + r * t.out_step, spare[r], 4 * t.columns);
}

template <typename Of, int HEIGHT = ROWS, int VECTORS = PANEL_VECTORS>
__device__ void multiply_any_tile(const Tile& t, int64 height) {
  if constexpr (HEIGHT > 1)
    if (height < HEIGHT) return multiply_any_tile<Of, HEIGHT - 1, VECTORS>(t, height);
  if constexpr (VECTORS > 1)
    if (t.columns <= (VECTORS - 1) * LANES)
      return multiply_any_tile<Of, HEIGHT, VECTORS - 1>(t, height);
  multiply_tile<Of, HEIGHT, VECTORS>(t);
}

// `block` describes the first tile of `height` rows and `columns` columns. `start` may be null.
// Without `ahead`, each panel fetches the next.
template <typename Of>
void multiply_block(const Tile& block, int64 height) {
  const int64 panel_size = block.taps * block.depth * PANEL, tiles = ceil_div(height, ROWS);
  const float zeros[PANEL] = {};
  Tile t = block;
  if (!block.ahead) t.ahead_step = ceil_div(4 * PANEL, tiles);
  for (int64 column = 0; column < block.columns; column += PANEL, t.panel += panel_size) {
    t.columns = least(int64(PANEL), block.columns - column);
    t.start = block.start ? block.start + column : zeros;
    if (!block.ahead) t.ahead = (const char*)(t.panel + panel_size);
    for (int64 row = 0; row < height; row += ROWS, t.ahead += t.ahead_step * t.taps * t.depth) {
      t.table = block.table + row * t.taps;
      t.out = block.out + row * t.out_step + column;
      multiply_any_tile<Of>(t, height - row);
    }
  }
}
