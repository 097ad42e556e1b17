// Generated from specs/activation/Mish.yaml. Do not edit.
template <typename Type_X>
__device__ auto Mish_0(Type_X X) {
  return X * tanh(softplus(X));
}
