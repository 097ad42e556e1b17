// Generated from specs/activation/Softplus.yaml. Do not edit.
template <typename Type_X>
__device__ auto Softplus_0(Type_X X) {
  return softplus(X);
}
