// Generated from specs/elementwise/Sin.yaml. Do not edit.
template <typename Type_input>
__device__ auto Sin_0(Type_input input) {
  return sin(input);
}
