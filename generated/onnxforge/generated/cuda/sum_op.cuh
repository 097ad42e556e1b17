// Generated from specs/elementwise/Sum.yaml. Do not edit.
template <typename... Type_data_0>
__device__ auto Sum_0(Type_data_0... data_0) {
  return (... + data_0);
}
