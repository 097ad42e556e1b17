// Generated from specs/elementwise/Expm1.yaml. Do not edit.
template <typename Type_input>
__device__ auto Expm1_0(Type_input input) {
  return expm1(input);
}
