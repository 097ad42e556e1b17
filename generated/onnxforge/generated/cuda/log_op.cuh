// Generated from specs/elementwise/Log.yaml. Do not edit.
template <typename Type_input>
__device__ auto Log_0(Type_input input) {
  return log(input);
}
