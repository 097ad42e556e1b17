// Generated from specs/elementwise/Log1p.yaml. Do not edit.
template <typename Type_input>
__device__ auto Log1p_0(Type_input input) {
  return log1p(input);
}
