// Products of floats in the matrix registers of AMX, which take only bfloat16.
//
// A float is exactly the sum of three such pieces. Of the nine products of two floats' pieces, the
// three smallest are each within a float's rounding error, and are left out. The sums are rounded
// less often than in `multiply_tile`, so the result is nearer to the true one.
#pragma once
#include "registers.h"
#include "tiles.h"

#if defined(MATRIX_REGISTERS) && defined(__AMX_BF16__)
// A square of the result is SIDE by SIDE, in four registers. A step adds SIDE terms to each sum.
constexpr int SIDE = 32, MOST_STEPS = 12, MOST_SQUARES_DOWN = 9;

// One operand of a step: its three pieces, each in two registers. A word holds two terms.
struct alignas(64) Pieces {
  Ints rows[3][SIDE];
};

// Rounding the first piece keeps the others small, and of either sign.
__device__ void split(Floats low, Floats high, Pieces& to, int row, Floats& squares) {
  typedef uint32 Words __attribute__((vector_size(4 * LANES)));
  constexpr uint32 UPPER_HALF = 0xffff0000;
  squares += low * low + high * high;
  UNROLLED for (int piece = 0; piece < 3; piece++) {
    const uint32 rounding = piece ? 0 : 0x8000;
    const Words own_low = (Words(low) + rounding) & UPPER_HALF;
    const Words own_high = (Words(high) + rounding) & UPPER_HALF;
    to.rows[piece][row] = Ints(own_low >> 16 | own_high);
    low -= Floats(own_low), high -= Floats(own_high);
  }
}

// Registers 0 to 3 hold the sums, 4 and 5 a piece from the left, and 6 and 7 one from the right.
__device__ void add_with_left(const Ints* piece) {
  load_matrix<4>(piece), add_bfloat_product<0, 4, 6>(), add_bfloat_product<1, 4, 7>();
  load_matrix<5>(piece + 16), add_bfloat_product<2, 5, 6>(), add_bfloat_product<3, 5, 7>();
}
__device__ void add_with_right(const Ints* piece) {
  load_matrix<6>(piece), add_bfloat_product<0, 4, 6>(), add_bfloat_product<2, 5, 6>();
  load_matrix<7>(piece + 16), add_bfloat_product<1, 4, 7>(), add_bfloat_product<3, 5, 7>();
}

// The vector units are idle meanwhile, so each step calls `meanwhile(step, begin, end)` for all
// parts of the range up to SIDE.
template <typename Work>
__device__ void add_steps(const Pieces* left, const Pieces* right, int64 steps, Work meanwhile) {
  for (int64 step = 0; step < steps; step++) {
    const auto &a = left[step].rows, &b = right[step].rows;
    load_matrix<6>(b[0]), load_matrix<7>(b[0] + 16);
    add_with_left(a[2]), meanwhile(step, 0, 5);
    add_with_left(a[1]), meanwhile(step, 5, 11);
    add_with_right(b[1]), meanwhile(step, 11, 16);
    add_with_left(a[0]), meanwhile(step, 16, 21);
    add_with_right(b[2]), meanwhile(step, 21, 27);
    add_with_right(b[0]), meanwhile(step, 27, SIDE);
  }
}

// A square's place in memory. At an edge of the result, only some rows and columns are there.
struct Square {
  float* data;
  int64 step, rows, columns;

  template <int REGISTER> __device__ Square quarter() const {
    constexpr int64 row = REGISTER / 2 * 16, column = REGISTER % 2 * 16;
    const int64 own_rows = least(rows - row, 16LL), own_columns = least(columns - column, 16LL);
    return {data + row * step + column, step, own_rows, own_columns};
  }
  template <int REGISTER = 0> __device__ void load() const {
    const Square own = quarter<REGISTER>();
    if (own.rows == 16 && own.columns == 16) {
      load_matrix<REGISTER>(own.data, step);
    } else if (own.rows > 0 && own.columns > 0) {
      float spare[16][16];
      for (int64 i = 0; i < own.rows; i++)
        __builtin_memcpy(spare[i], own.data + i * step, 4 * own.columns);
      load_matrix<REGISTER>(spare);
    }
    if constexpr (REGISTER < 3) load<REGISTER + 1>();
  }
  template <int REGISTER = 0> __device__ void store() const {
    const Square own = quarter<REGISTER>();
    if (own.rows == 16 && own.columns == 16) {
      store_matrix<REGISTER>(own.data, step);
    } else if (own.rows > 0 && own.columns > 0) {
      float spare[16][16];
      store_matrix<REGISTER>(spare, 16);
      for (int64 i = 0; i < own.rows; i++)
        store_lanes(own.data + i * step, at(spare[i]), own.columns);
    }
    if constexpr (REGISTER < 3) store<REGISTER + 1>();
  }
};

// The operands of a block's product, as a step reads them: two runs of 16 terms.
struct Splitter {
  struct Run {
    int64 tap, first;
    Ints is_new;  // A tap's last run may overlap the one before, and the very last may be all old.
  };
  const Tile& t;
  const float* const* taps_of_row[MOST_SQUARES_DOWN * SIDE];
  Run runs[2 * MOST_STEPS];
  Floats left_squares = {}, right_squares = {};

  Splitter(const Tile& t, int64 height) : t(t) {
    for (int64 i = 0; i < ceil_div(height, SIDE) * SIDE; i++) {
      const int64 row = least(i, height - 1);
      taps_of_row[i] = t.table + row / ROWS * ROWS * t.taps + row % ROWS;
    }
  }
  int64 steps() const { return ceil_div(ceil_div(t.depth, 16) * t.taps, 2); }
  void go_to(int64 step, int64 count) {
    const int64 of_tap = ceil_div(t.depth, 16);
    const Ints lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    for (int64 i = 0; i < 2 * count; i++) {
      const int64 run = 2 * step + i, wanted = run % of_tap * 16;
      const int64 first = least(wanted, t.depth - 16);
      runs[i] = {run / of_tap, first, lanes >= int32(wanted - first)};
      if (runs[i].tap == t.taps) runs[i] = {0, 0, Ints{}};
    }
  }
  const float* weights(const Run& run, int64 column) const {
    const int64 row = (column / PANEL * t.taps + run.tap) * t.depth + run.first;
    return t.panel + row * PANEL + column % PANEL;
  }
  __device__ void left(int64 row, int64 step, int begin, int end, Pieces* to) {
    const Run low = runs[2 * step], high = runs[2 * step + 1];
    const auto terms = [&](const Run& run, int i) {
      return Floats(Ints(at(taps_of_row[row + i][run.tap * ROWS] + run.first)) & run.is_new);
    };
    for (int i = begin; i < end; i++)
      split(terms(low, i), terms(high, i), to[step], i, left_squares);
  }
  __device__ void right(int64 column, int64 step, int begin, int end, Pieces* to) {
    const float *low = weights(runs[2 * step], column), *high = weights(runs[2 * step + 1], column);
    const int64 second_half = column + 16 < t.columns ? 16 : 0;  // Or else it may hold anything.
    for (int i = begin; i < end; i++) {
      const int64 offset = i / 2 * PANEL + i % 2 * second_half;
      split(at(low + offset), at(high + offset), to[step], i % 2 * 16 + i / 2, right_squares);
    }
  }
  // An infinity has no pieces, and the registers take pieces below 2^-126 for zero.
  bool are_moderate() const {
    const float left = sum_of_lanes(left_squares), right = sum_of_lanes(right_squares);
    return left > 1e-20f && left < infinity() && right > 1e-20f && right < infinity();
  }
};

// As `multiply_block`. It tells whether the operands were such that the result is good.
static bool multiply_pieces(const Tile& t, int64 height) {
  static thread_local Pieces room[MOST_SQUARES_DOWN + 2][MOST_STEPS];
  const auto rights = room, lefts = room + 2;
  const MatrixRegisters in_use;
  Splitter splitter(t, height);
  const int64 all_steps = splitter.steps(), down = ceil_div(height, SIDE);
  const int64 most_steps = ceil_div(all_steps, ceil_div(all_steps, MOST_STEPS));
  // A step has 24 fetches, and those for one panel cover as many terms of the next.
  const int64 fetch_bytes = ceil_div(4 * SIDE * SIDE, 24 * down);
  float zeros[SIDE] = {};
  for (int64 done = 0; done < all_steps; done += most_steps) {
    const int64 steps = least(most_steps, all_steps - done);
    splitter.go_to(done, steps);
    for (int64 step = 0; step < steps; step++)
      splitter.left(0, step, 0, SIDE, lefts[0]), splitter.right(0, step, 0, SIDE, rights[0]);
    const char* ahead;
    for (int64 column = 0, turn = 0; column < t.columns; column += SIDE, turn ^= 1) {
      if (column % PANEL == 0) {
        // After the last panel come the first one's further terms, or else the next block.
        const bool is_last = column + PANEL >= t.columns, has_more = done + steps < all_steps;
        const int64 next = !is_last ? column + PANEL : has_more ? 0 : column;
        const float* same_terms = splitter.weights(splitter.runs[0], next);
        ahead = (const char*)(is_last ? same_terms + steps * SIDE * PANEL : same_terms);
      }
      const auto fetch = [&] {
        UNROLLED for (int i = 0; i < 4; i++, ahead += fetch_bytes) __builtin_prefetch(ahead, 0, 2);
      };
      for (int64 row = 0; row < height; row += SIDE) {
        float* out = t.out + row * t.out_step + column;
        const Square sums = {out, t.out_step, height - row, t.columns - column};
        float* start = t.start ? (float*)t.start + column : zeros;
        (done ? sums : Square{start, 0, SIDE, SIDE}).load();
        // Each square splits what the next one lacks.
        Pieces *left = lefts[row / SIDE], *right = rights[turn];
        if (!column && row + SIDE < height)
          add_steps(left, right, steps, [&](int64 step, int begin, int end) INLINED {
            fetch(), splitter.left(row + SIDE, step, begin, end, left + MOST_STEPS);
          });
        else if (row + SIDE >= height && column + SIDE < t.columns)
          add_steps(left, right, steps, [&](int64 step, int begin, int end) INLINED {
            fetch(), splitter.right(column + SIDE, step, begin, end, rights[!turn]);
          });
        else
          add_steps(left, right, steps, [&](int64, int, int) INLINED { fetch(); });
        sums.store();
      }
    }
  }
  return splitter.are_moderate();
}

// Whether each number that is split meets enough others, and the squares are well filled. Smaller
// blocks gain little on an idle core, and lose on one that is shared with another thread.
static bool suits_pieces(int64 height, int64 taps, int64 depth, int64 columns) {
  if (height < 3 * SIDE || height > MOST_SQUARES_DOWN * SIDE) return false;
  if (height * columns < 60 * (height + columns) || depth < 16 || taps * depth < 64) return false;
  const int64 terms = ceil_div(ceil_div(depth, 16) * taps, 2) * SIDE;
  const int64 padded = ceil_div(height, SIDE) * ceil_div(columns, SIDE) * SIDE * SIDE * terms;
  return 5 * height * taps * depth * columns >= 4 * padded && has_matrix_registers();
}

static void multiply_floats(const Tile& t, int64 height) {
  const bool suits = suits_pieces(height, t.taps, t.depth, t.columns);
  if (!(suits && multiply_pieces(t, height))) multiply_block<OfFloats>(t, height);
}
#else
static bool suits_pieces(int64, int64, int64, int64) { return false; }
static void multiply_floats(const Tile& t, int64 height) { multiply_block<OfFloats>(t, height); }
#endif
