// What the kernels of all chains share. A kernel itself only names its types and its formula.
#pragma once

// The first of the COUNT tensors is the result. The steps are in elements.
template <int COUNT, int RANK> struct ChainArgument {
  void* data[COUNT];
  uint64 count;
  struct { uint64 size, steps[COUNT]; } loops[RANK];
};

// Where a thread reads or writes each tensor. False if no work is left for it.
template <typename Index, int COUNT, int RANK>
__device__ bool locate(const ChainArgument<COUNT, RANK>& a, uint64 thread, Index (&at)[COUNT]) {
  if (thread >= a.count) return false;
  Index rest = thread;
#pragma unroll
  for (int axis = RANK - 1; axis >= 0; axis--) {
    const Index size = a.loops[axis].size, position = axis ? rest % size : rest;
    rest /= size;
#pragma unroll
    for (int i = 0; i < COUNT; i++) at[i] += position * Index(a.loops[axis].steps[i]);
  }
  return true;
}
