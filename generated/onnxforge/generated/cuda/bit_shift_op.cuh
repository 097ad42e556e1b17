// Generated from specs/elementwise/BitShift.yaml. Do not edit.
template <typename StoredT, typename Type_X, typename Type_Y>
__device__ auto BitShift_0(Type_X X, Type_Y Y) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return uint64(Y) < 8 * sizeof(T) ? T(uint64(X) << Y) : T(0);
}

template <typename StoredT, typename Type_X, typename Type_Y>
__device__ auto BitShift_1(Type_X X, Type_Y Y) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return uint64(Y) < 8 * sizeof(T) ? T(X >> Y) : T(-(X < T(0)));
}
