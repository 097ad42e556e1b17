// Generated from specs/activation/PRelu.yaml. Do not edit.
template <typename StoredT, typename Type_X, typename Type_slope>
__device__ auto PRelu_0(Type_X X, Type_slope slope) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return X < T(0) ? T(X * slope) : X;
}
