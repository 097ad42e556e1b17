// Generated from specs/activation/Selu.yaml. Do not edit.
template <typename StoredT, typename Type_X, typename Type_alpha, typename Type_gamma>
__device__ auto Selu_0(Type_X X, Type_alpha alpha, Type_gamma gamma) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return gamma * (X > T(0) ? X : alpha * expm1(X));
}
