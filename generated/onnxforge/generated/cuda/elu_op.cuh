// Generated from specs/activation/Elu.yaml. Do not edit.
template <typename StoredT, typename Type_X, typename Type_alpha>
__device__ auto Elu_0(Type_X X, Type_alpha alpha) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return X < T(0) ? alpha * expm1(X) : X;
}
