// Generated from specs/elementwise/Exp.yaml. Do not edit.
template <typename Type_input>
__device__ auto Exp_0(Type_input input) {
  return exp(input);
}
