// Generated from specs/elementwise/Not.yaml. Do not edit.
template <typename Type_X>
__device__ auto Not_0(Type_X X) {
  return !X;
}
