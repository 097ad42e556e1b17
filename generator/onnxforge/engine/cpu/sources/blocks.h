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
  const int64* may_round;  // It is off while a plan is checked.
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

// How a row of `x` meets the codes exactly. For each vector of words, it is spread into a vector for
// each place in a word, and one with their sum.
template <int BITS>
struct Exactly {
  static constexpr int PLACES = 32 / BITS, VECTORS = PLACES + 1;

  // It tells whether the products can neither overflow nor meet an infinity.
  static __device__ bool spread(const float* x, float* to) {
    Floats places[PLACES], sum = {};
    Ints is_moderate = ~Ints{};
    UNROLLED for (int p = 0; p < PLACES; p++) places[p] = at(x + p * LANES);
    deal(places);
    UNROLLED for (int p = 0; p < PLACES; p++) {
      sum += at(to + p * LANES) = places[p];
      is_moderate &= (places[p] < 1e30f) & (places[p] > -1e30f);
    }
    at(to + PLACES * LANES) = sum;
    return sum_of_lanes(as_floats(is_moderate)) == -LANES;
  }

  // In each lane, the product with a word's codes, less the middle code.
  static __device__ Floats times(Ints words, const float* x) {
    Floats sum = centered_codes<BITS>(words, 0) * at(x);
    UNROLLED for (int p = 1; p < PLACES; p++)
      sum += centered_codes<BITS>(words, p) * at(x + p * LANES);
    return sum;
  }
};

// One spread row of `x` times LANES rows of the weight in each stream.
template <typename Way, bool HAS_ZEROS>
void dot_codes(const Blocks& w, const Blocks::Rows* streams, const float* spread, Floats* out) {
  const int64 row_words = w.row_words(), blocks = w.blocks;
  const int shift = __builtin_ctzll(w.block_words);
  const float middle = 1 << (w.bits - 1);
  Ints block_of_lane;
  UNROLLED for (int i = 0; i < LANES; i++) block_of_lane[i] = i >> shift;
  Floats sums[STREAMS][LANES];
  for (int row = 0; row < LANES; row++) {
    Floats total[STREAMS] = {};
    const float* x = spread;
    for (int64 word = 0; word < row_words; word += LANES, x += Way::VECTORS * LANES)
      UNROLLED for (int s = 0; s < STREAMS; s++) {
        const int32* codes = streams[s].words + row * row_words + word;
        const int64 block = row * blocks + (word >> shift);
        __builtin_prefetch(codes + STREAMS * LANES * row_words, 0, 2);
        __builtin_prefetch(streams[s].scales + block + STREAMS * LANES * blocks, 0, 2);
        Floats sum = Way::times(words_at(codes), x);
        if constexpr (HAS_ZEROS) {
          const Floats zeros = __builtin_shuffle(bytes_at(streams[s].zeros + block), block_of_lane);
          sum += (middle - zeros) * at(x + (Way::VECTORS - 1) * LANES);
        }
        total[s] += sum * __builtin_shuffle(at(streams[s].scales + block), block_of_lane);
      }
    UNROLLED for (int s = 0; s < STREAMS; s++) sums[s][row] = total[s];
  }
  for (int s = 0; s < STREAMS; s++) out[s] = sums_of_lanes(sums[s]);
}

template <typename Way>
bool spread_row(const float* x, int64 depth, int64 vectors, float* to) {
  constexpr int SPAN = Way::PLACES * LANES;
  for (int64 v = 0; v < vectors; v++, x += SPAN, depth -= SPAN, to += Way::VECTORS * LANES) {
    float padded[SPAN];
    for (int i = 0; depth < SPAN && i < SPAN; i++) padded[i] = i < depth ? x[i] : 0;
    if (!Way::spread(depth < SPAN ? padded : x, to)) return false;
  }
  return true;
}

// It does nothing unless `x` is moderate, and tells which.
template <typename Way>
bool multiply_few_rows(const BlockProduct& a, int threads) {
  constexpr int64 WIDTH = STREAMS * LANES;
  const int64 vectors = ceil_div(a.weight.row_words(), LANES), size = vectors * Way::VECTORS * LANES;
  for (int64 row = 0; row < a.rows; row++)
    if (!spread_row<Way>(a.x + row * a.depth, a.depth, vectors, a.room + row * size)) return false;
  const auto dot = a.weight.stored.zeros ? dot_codes<Way, true> : dot_codes<Way, false>;
  IN_PARALLEL(a.columns * a.depth / 4)
  for (int64 first = 0; first < a.columns; first += WIDTH) {
    const int64 width = least(WIDTH, a.columns - first);
    Blocks::Rows streams[STREAMS];
    for (int s = 0; s < STREAMS; s++)
      streams[s] = a.weight.from(first + (s * LANES < width ? s * LANES : 0));
    for (int64 row = 0; row < a.rows; row++) {
      Floats sums[STREAMS];
      dot(a.weight, streams, a.room + row * size, sums);
      for (int64 s = 0, column = first; column < first + width; s++, column += LANES)
        store_lanes(a.out + row * a.columns + column, sums[s] + at(a.bias + column),
                    a.columns - column);
    }
    a.epilogue.apply(0, a.rows, first, width);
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
