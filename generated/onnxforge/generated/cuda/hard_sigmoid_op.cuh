// Generated from specs/activation/HardSigmoid.yaml. Do not edit.
template <typename StoredT, typename Type_X, typename Type_alpha, typename Type_beta>
__device__ auto HardSigmoid_0(Type_X X, Type_alpha alpha, Type_beta beta) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return clamped(X * alpha + beta, T(0), T(1));
}
