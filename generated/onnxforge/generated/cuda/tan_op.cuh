// Generated from specs/elementwise/Tan.yaml. Do not edit.
template <typename Type_input>
__device__ auto Tan_0(Type_input input) {
  return tan(input);
}
