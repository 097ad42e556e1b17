// Generated from specs/elementwise/Atanh.yaml. Do not edit.
template <typename Type_input>
__device__ auto Atanh_0(Type_input input) {
  return atanh(input);
}
