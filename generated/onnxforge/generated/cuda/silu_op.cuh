// Generated from specs/fused/Silu.yaml. Do not edit.
template <typename Type_X>
__device__ auto Silu_0(Type_X X) {
  return X * sigmoid(X);
}
