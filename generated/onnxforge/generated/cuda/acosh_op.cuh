// Generated from specs/elementwise/Acosh.yaml. Do not edit.
template <typename Type_input>
__device__ auto Acosh_0(Type_input input) {
  return acosh(input);
}
