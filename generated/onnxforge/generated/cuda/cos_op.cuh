// Generated from specs/elementwise/Cos.yaml. Do not edit.
template <typename Type_input>
__device__ auto Cos_0(Type_input input) {
  return cos(input);
}
