// Generated from specs/elementwise/Mean.yaml. Do not edit.
template <typename StoredT, typename... Type_data_0>
__device__ auto Mean_0(Type_data_0... data_0) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return (... + data_0) / T(sizeof...(data_0));
}
