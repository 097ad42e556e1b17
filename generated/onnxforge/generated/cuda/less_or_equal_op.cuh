// Generated from specs/elementwise/LessOrEqual.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto LessOrEqual_0(Type_A A, Type_B B) {
  return A <= B;
}
