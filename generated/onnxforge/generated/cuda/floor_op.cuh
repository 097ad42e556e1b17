// Generated from specs/elementwise/Floor.yaml. Do not edit.
template <typename Type_X>
__device__ auto Floor_0(Type_X X) {
  return floor(X);
}
