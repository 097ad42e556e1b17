// Generated from specs/elementwise/Or.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto Or_0(Type_A A, Type_B B) {
  return A | B;
}
