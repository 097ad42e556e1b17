// Generated from specs/activation/Celu.yaml. Do not edit.
template <typename StoredT, typename Type_X, typename Type_alpha>
__device__ auto Celu_0(Type_X X, Type_alpha alpha) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return X > T(0) ? X : alpha * expm1(X / alpha);
}
