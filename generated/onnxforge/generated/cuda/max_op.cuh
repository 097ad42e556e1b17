// Generated from specs/elementwise/Max.yaml. Do not edit.
template <typename... Type_data_0>
__device__ auto Max_0(Type_data_0... data_0) {
  return greatest(data_0...);
}
