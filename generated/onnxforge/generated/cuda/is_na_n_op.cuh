// Generated from specs/elementwise/IsNaN.yaml. Do not edit.
template <typename Type_X>
__device__ auto IsNaN_0(Type_X X) {
  return X != X;
}
