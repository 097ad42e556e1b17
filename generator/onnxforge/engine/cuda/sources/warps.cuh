// Sums and extremes over the threads of a warp or of a block. All of those must take part, and
// each gets the result.
#pragma once

constexpr int WARP = 32, BLOCK = 256;  // As in kernels.py.

struct Adding {
  template <typename T> static __device__ T of(T a, T b) { return a + b; }
};
struct Lowering {
  static __device__ float of(float a, float b) { return least(a, b); }
};
struct Raising {
  static __device__ float of(float a, float b) { return greatest(a, b); }
};

template <typename How, typename T> __device__ T over_warp(T x) {
#pragma unroll
  for (int distance = WARP / 2; distance; distance /= 2)
    x = How::of(x, __shfl_xor_sync(0xffffffff, x, distance));
  return x;
}

template <typename How, int THREADS> __device__ float over_block(float x) {
  __shared__ float parts[THREADS / WARP];
  x = over_warp<How>(x);
  if (threadIdx.x % WARP == 0) parts[threadIdx.x / WARP] = x;
  __syncthreads();
  x = parts[0];
#pragma unroll
  for (int warp = 1; warp < THREADS / WARP; warp++) x = How::of(x, parts[warp]);
  __syncthreads();  // The next call writes the same memory.
  return x;
}
