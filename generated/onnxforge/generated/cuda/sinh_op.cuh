// Generated from specs/elementwise/Sinh.yaml. Do not edit.
template <typename Type_input>
__device__ auto Sinh_0(Type_input input) {
  return sinh(input);
}
