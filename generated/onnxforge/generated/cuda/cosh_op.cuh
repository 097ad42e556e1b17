// Generated from specs/elementwise/Cosh.yaml. Do not edit.
template <typename Type_input>
__device__ auto Cosh_0(Type_input input) {
  return cosh(input);
}
