// Generated from specs/activation/ThresholdedRelu.yaml. Do not edit.
template <typename StoredT, typename Type_X, typename Type_alpha>
__device__ auto ThresholdedRelu_0(Type_X X, Type_alpha alpha) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return X > alpha ? X : T(0);
}
