// Generated from specs/activation/Relu.yaml. Do not edit.
template <typename StoredT, typename Type_X>
__device__ auto Relu_0(Type_X X) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return X < T(0) ? T(0) : X;
}
