// Generated from specs/elementwise/Asinh.yaml. Do not edit.
template <typename Type_input>
__device__ auto Asinh_0(Type_input input) {
  return asinh(input);
}
