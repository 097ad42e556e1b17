// CUDA's threads for a C++ compiler. Those of a block are fibers, which take turns at barriers.
#pragma once
#include <ucontext.h>

#define __global__
#define __shared__ static

static struct { unsigned x; } blockIdx, threadIdx;

namespace emulation {

constexpr unsigned LANES = 32, MAX_THREADS = 256, STACK_BYTES = 1 << 16;

struct Barrier { unsigned arrived, round; };
struct Fiber {
  ucontext_t context;
  bool has_ended;
  alignas(64) char stack[STACK_BYTES];
};

static Fiber fibers[MAX_THREADS];
static ucontext_t scheduler;
static Barrier block_barrier, warp_barriers[MAX_THREADS / LANES];
static unsigned block_size;
static unsigned long long progress;
static void (*kernel)(const void*);
static const void* argument;

static void wait_for(Barrier& barrier, unsigned count) {
  const unsigned round = barrier.round;
  progress++;
  if (++barrier.arrived == count) barrier = {0, round + 1};
  while (barrier.round == round) swapcontext(&fibers[threadIdx.x].context, &scheduler);
}

static void run_thread() {
  kernel(argument);
  fibers[threadIdx.x].has_ended = true;
  progress++;
}

static void start(Fiber& fiber) {
  getcontext(&fiber.context);
  fiber.context.uc_stack.ss_sp = fiber.stack;
  fiber.context.uc_stack.ss_size = STACK_BYTES;
  fiber.context.uc_link = &scheduler;
  fiber.has_ended = false;
  makecontext(&fiber.context, run_thread, 0);
}

// As far as it gets without the others, so that a missing barrier shows.
static void advance_warp(unsigned warp) {
  for (auto before = progress - 1; before != progress;) {
    before = progress;
    for (threadIdx.x = warp * LANES; threadIdx.x < (warp + 1) * LANES; threadIdx.x++)
      if (!fibers[threadIdx.x].has_ended) swapcontext(&scheduler, &fibers[threadIdx.x].context);
  }
}

// False if a thread waits for one that never comes. Every other block has its warps in reverse.
static bool run_block() {
  const unsigned warps = block_size / LANES;
  block_barrier = {};
  for (Barrier& barrier : warp_barriers) barrier = {};
  for (unsigned thread = 0; thread < block_size; thread++) start(fibers[thread]);
  for (auto before = progress - 1; before != progress;) {
    before = progress;
    for (unsigned i = 0; i < warps; i++) advance_warp(blockIdx.x % 2 ? warps - 1 - i : i);
  }
  for (unsigned thread = 0; thread < block_size; thread++)
    if (!fibers[thread].has_ended) return false;
  return true;
}

// Threads that never cooperate simply run one after another.
static bool run_grid(void (*function)(const void*), const void* data, unsigned blocks,
                     unsigned threads, bool cooperate) {
  if (!blocks || !threads || threads > MAX_THREADS || threads % LANES) return false;
  kernel = function, argument = data, block_size = threads;
  for (blockIdx.x = 0; blockIdx.x < blocks; blockIdx.x++) {
    if (!cooperate)
      for (threadIdx.x = 0; threadIdx.x < threads; threadIdx.x++) kernel(argument);
    else if (!run_block())
      return false;
  }
  return true;
}

}  // namespace emulation

static void __syncthreads() {
  emulation::wait_for(emulation::block_barrier, emulation::block_size);
}

// All lanes must take part. Two rounds in a row use different places, so one barrier is enough.
template <typename T> static T __shfl_xor_sync(unsigned, T x, int distance) {
  static T offered[2][emulation::MAX_THREADS];
  const unsigned thread = threadIdx.x;
  emulation::Barrier& barrier = emulation::warp_barriers[thread / emulation::LANES];
  T* const places = offered[barrier.round % 2];
  places[thread] = x;
  emulation::wait_for(barrier, emulation::LANES);
  return places[thread ^ distance];
}

static float __fmaf_rn(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
