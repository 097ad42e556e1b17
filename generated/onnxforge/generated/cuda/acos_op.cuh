// Generated from specs/elementwise/Acos.yaml. Do not edit.
template <typename Type_input>
__device__ auto Acos_0(Type_input input) {
  return acos(input);
}
