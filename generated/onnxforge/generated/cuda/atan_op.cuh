// Generated from specs/elementwise/Atan.yaml. Do not edit.
template <typename Type_input>
__device__ auto Atan_0(Type_input input) {
  return atan(input);
}
