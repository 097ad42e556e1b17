// Generated from specs/elementwise/Min.yaml. Do not edit.
template <typename... Type_data_0>
__device__ auto Min_0(Type_data_0... data_0) {
  return least(data_0...);
}
