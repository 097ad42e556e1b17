// Generated from specs/activation/Sigmoid.yaml. Do not edit.
template <typename Type_X>
__device__ auto Sigmoid_0(Type_X X) {
  return sigmoid(X);
}
