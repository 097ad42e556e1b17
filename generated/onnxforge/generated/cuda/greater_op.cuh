// Generated from specs/elementwise/Greater.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto Greater_0(Type_A A, Type_B B) {
  return A > B;
}
