// Generated from specs/activation/LeakyRelu.yaml. Do not edit.
template <typename StoredT, typename Type_X, typename Type_alpha>
__device__ auto LeakyRelu_0(Type_X X, Type_alpha alpha) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return X < T(0) ? X * alpha : X;
}
