// Products with weights that are quantized in blocks. They read the codes as the file has them: a
// row for each column of the result, in words of 32 bits.
#pragma once
#include "tiles.h"

struct Blocks {
  struct Rows {
    const int32* words;
    const float* scales;
    const uint8* zeros;  // One for each block. Null stands for the middle code.
  };
  // A vector may reach past its row. So the rows from `first_copied` on are read from a padded copy.
  Rows stored, copied;
  int64 first_copied, bits, blocks, block_words;

  int64 row_words() const { return blocks * block_words; }
  int64 block_size() const { return block_words * 32 / bits; }
  Rows from(int64 row) const {
    const Rows& part = row < first_copied ? stored : copied;
    row -= row < first_copied ? 0 : first_copied;
    return {part.words + row * row_words(), part.scales + row * blocks,
            part.zeros ? part.zeros + row * blocks : nullptr};
  }
};

struct BlockProduct {
  Blocks weight;
  const float *x, *bias;
  float* out;
  int64 rows, depth, columns;
  float* room;  // For each worker, `room_step` floats.
  int64 room_step, workers;
  int32* rounded;  // Room for `x` in 8 bits. Null if it may not be rounded.
  Chain epilogue;
};

// Up to this many rows go over the codes one by one. More are worth unpacking them.
constexpr int64 FEW_BLOCK_ROWS = 3;
constexpr int64 BLOCK_HEIGHT = 48 * ROWS;

__device__ Ints words_at(const int32* p) { return *(const Ints*)p; }
__device__ Floats as_floats(Ints x) { return __builtin_convertvector(x, Floats); }
__device__ Floats bytes_at(const uint8* p) {
  typedef uint8 Bytes __attribute__((vector_size(LANES), aligned(1), may_alias));
  return as_floats(__builtin_convertvector(*(const Bytes*)p, Ints));
}

// The code at one place of each word, less the middle code.
template <int BITS>
__device__ Floats centered_codes(Ints words, int place) {
  if constexpr (BITS == 4 && LANES == 16) {  // A shuffle looks only at the lowest four bits.
    Floats table;
    UNROLLED for (int i = 0; i < LANES; i++) table[i] = i - 8;
    return __builtin_shuffle(table, words >> 4 * place);
  } else {
    // With its highest bit turned over, a code is that difference as a signed number.
    constexpr int32 HIGHEST_BITS = uint32(-1) / ((1 << BITS) - 1) << (BITS - 1);
    return as_floats((words ^ HIGHEST_BITS) << (32 - BITS * (place + 1)) >> (32 - BITS));
  }
}

// Orders a row of `x` like the codes: for each vector of words, a vector for each place in a word,
// and then their sum. It tells whether the products can neither overflow nor meet an infinity.
template <int BITS>
bool spread_row(const float* x, int64 depth, int64 vectors, float* spread) {
  constexpr int PLACES = 32 / BITS;
  Ints is_moderate = ~Ints{};
  for (int64 v = 0; v < vectors; v++, spread += (PLACES + 1) * LANES) {
    float padded[PLACES * LANES];
    const float* from = x + v * PLACES * LANES;
    if (const int64 left = depth - v * PLACES * LANES; left < PLACES * LANES) {
      for (int64 i = 0; i < PLACES * LANES; i++) padded[i] = i < left ? from[i] : 0;
      from = padded;
    }
    Floats places[PLACES], sum = {};
    UNROLLED for (int p = 0; p < PLACES; p++) places[p] = at(from + p * LANES);
    deal(places);
    UNROLLED for (int p = 0; p < PLACES; p++) {
      sum += at(spread + p * LANES) = places[p];
      is_moderate &= (places[p] < 1e30f) & (places[p] > -1e30f);
    }
    at(spread + PLACES * LANES) = sum;
  }
  return sum_of_lanes(as_floats(is_moderate)) == -LANES;
}

// One spread row of `x` times LANES rows of the weight.
template <int BITS, bool HAS_ZEROS>
__device__ Floats dot_codes(const Blocks& w, Blocks::Rows rows, const float* spread) {
  constexpr int PLACES = 32 / BITS, AT_ONCE = 2;
  const int64 row_words = w.row_words(), blocks = w.blocks;
  const int shift = __builtin_ctzll(w.block_words);
  Ints block_of_lane;
  UNROLLED for (int i = 0; i < LANES; i++) block_of_lane[i] = i >> shift;
  Floats sums[LANES];
  for (int first = 0; first < LANES; first += AT_ONCE) {
    Floats total[AT_ONCE] = {};
    const float* x = spread;
    for (int64 word = 0; word < row_words; word += LANES, x += (PLACES + 1) * LANES)
      UNROLLED for (int r = 0; r < AT_ONCE; r++) {
        const int32* codes = rows.words + (first + r) * row_words + word;
        const int64 block = (first + r) * blocks + (word >> shift);
        __builtin_prefetch(codes + 1024, 0, 2);
        __builtin_prefetch(rows.scales + block + 512, 0, 2);
        const Ints words = words_at(codes);
        Floats sum = centered_codes<BITS>(words, 0) * at(x);
        UNROLLED for (int p = 1; p < PLACES; p++)
          sum += centered_codes<BITS>(words, p) * at(x + p * LANES);
        if constexpr (HAS_ZEROS) {
          const Floats zeros = __builtin_shuffle(bytes_at(rows.zeros + block), block_of_lane);
          sum += (float(1 << (BITS - 1)) - zeros) * at(x + PLACES * LANES);
        }
        total[r] += sum * __builtin_shuffle(at(rows.scales + block), block_of_lane);
      }
    UNROLLED for (int r = 0; r < AT_ONCE; r++) sums[first + r] = total[r];
  }
  return sums_of_lanes(sums);
}

// It does nothing unless `x` is moderate, and tells which.
template <int BITS>
bool multiply_few_rows(const BlockProduct& a, int threads) {
  constexpr int64 WIDTH = 64;
  const int64 vectors = ceil_div(a.weight.row_words(), LANES);
  const int64 size = vectors * (32 / BITS + 1) * LANES;
  for (int64 row = 0; row < a.rows; row++)
    if (!spread_row<BITS>(a.x + row * a.depth, a.depth, vectors, a.room + row * size)) return false;
  IN_PARALLEL(a.columns * a.depth / 4)
  for (int64 first = 0; first < a.columns; first += WIDTH) {
    const int64 end = least(first + WIDTH, a.columns);
    for (int64 column = first; column < end; column += LANES)
      for (int64 row = 0; row < a.rows; row++) {
        const Blocks::Rows rows = a.weight.from(column);
        const float* spread = a.room + row * size;
        const Floats sums = rows.zeros ? dot_codes<BITS, true>(a.weight, rows, spread)
                                       : dot_codes<BITS, false>(a.weight, rows, spread);
        store_lanes(a.out + row * a.columns + column, sums + at(a.bias + column), end - column);
      }
    a.epilogue.apply(0, a.rows, first, end - first);
  }
  return true;
}

// Calls `take(word, words, scales, zeros)` for each word of LANES rows, with a row in each lane.
template <typename Take>
__device__ void across_rows(const Blocks& w, int64 first_row, Take take) {
  const Blocks::Rows rows = w.from(first_row);
  const int64 row_words = w.row_words();
  const int shift = __builtin_ctzll(w.block_words);
  Floats words[LANES], scales[LANES], zeros[LANES];
  for (int64 word = 0; word < row_words; word++) {
    if (word % LANES == 0) {
      UNROLLED for (int i = 0; i < LANES; i++)
        words[i] = Floats(words_at(rows.words + i * row_words + word));
      transpose(words);
    }
    const int64 block = word >> shift;
    if (word % (LANES << shift) == 0) {
      for (int i = 0; i < LANES; i++) {
        scales[i] = at(rows.scales + i * w.blocks + block);
        zeros[i] = rows.zeros ? bytes_at(rows.zeros + i * w.blocks + block)
                              : Floats{} + float(1 << (w.bits - 1));
      }
      transpose(scales);
      transpose(zeros);
    }
    take(word, Ints(words[word % LANES]), scales[block % LANES], zeros[block % LANES]);
  }
}

// Calls `work(room, first row, rows, first column)` for each block of the result, of `width` columns.
template <typename Work>
void share_blocks(const BlockProduct& a, int threads, int64 width, Work work) {
  const int64 down = ceil_div(a.rows, BLOCK_HEIGHT), across = ceil_div(a.columns, width);
  const int64 height = ceil_div(ceil_div(a.rows, down), ROWS) * ROWS;
  int64 next = 0;
  threads = least(int64(threads), a.workers);
  IN_PARALLEL(a.columns * a.depth)
  for (int worker = 0; worker < threads; worker++)
    for (int64 task; (task = __atomic_fetch_add(&next, 1, __ATOMIC_RELAXED)) < down * across;) {
      const int64 row = task / across * height, column = task % across * width;
      const int64 rows = least(height, a.rows - row);
      work(a.room + worker * a.room_step, row, rows, column);
      a.epilogue.apply(row, rows, column, least(width, a.columns - column));
    }
}

template <int BITS>
void multiply_unpacked(const BlockProduct& a, int threads) {
  constexpr int PLACES = 32 / BITS;
  share_blocks(a, threads, PANEL, [&](float* panel, int64 row, int64 rows, int64 column) {
    const int64 columns = least(int64(PANEL), a.columns - column);
    for (int64 lane = 0; lane < columns; lane += LANES)
      across_rows(a.weight, column + lane, [&](int64 word, Ints words, Floats scales, Floats zeros) {
        const Floats shifts = float(1 << (BITS - 1)) - zeros;
        float* to = panel + word * PLACES * PANEL + lane;
        UNROLLED for (int p = 0; p < PLACES; p++)
          at(to + p * PANEL) = (centered_codes<BITS>(words, p) + shifts) * scales;
      });
    const float* table[BLOCK_HEIGHT];
    for (int64 i = 0; i < rows; i++) table[i] = a.x + (row + i) * a.depth;
    float* out = a.out + row * a.columns + column;
    multiply_block<OfFloats>(
        {table, 1, a.depth, panel, a.bias + column, out, a.columns, columns}, rows);
  });
}

struct BlockLookup {
  Blocks weight;
  const int64* indices;
  float* out;
  int64 count, table_rows;
};
STEP(block_lookup, BlockLookup) {
  const Blocks& w = a.weight;
  const int bits = w.bits, places = 32 / bits;
  const int64 width = w.row_words() * places;
  IN_PARALLEL(a.count * width)
  for (int64 i = 0; i < a.count; i++) {
    float* out = a.out + i * width;
    const int64 index = a.indices[i] + (a.indices[i] < 0 ? a.table_rows : 0);
    if (index < 0 || index >= a.table_rows) {
      __builtin_memset(out, 0, 4 * width);
      continue;
    }
    const Blocks::Rows row = w.from(index);
    for (int64 word = 0; word < w.row_words(); word++) {
      const int64 block = word / w.block_words;
      const int zero = row.zeros ? row.zeros[block] : 1 << (bits - 1);
      for (int p = 0; p < places; p++)
        *out++ = ((row.words[word] >> p * bits & ((1 << bits) - 1)) - zero) * row.scales[block];
    }
  }
}
