// Generated from specs/activation/Tanh.yaml. Do not edit.
template <typename Type_input>
__device__ auto Tanh_0(Type_input input) {
  return tanh(input);
}
