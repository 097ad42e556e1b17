// Generated from specs/elementwise/Div.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto Div_0(Type_A A, Type_B B) {
  return quotient(A, B);
}
