// Generated from specs/activation/Shrink.yaml. Do not edit.
template <typename StoredT, typename Type_input, typename Type_bias, typename Type_lambd>
__device__ auto Shrink_0(Type_input input, Type_bias bias, Type_lambd lambd) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return input < -lambd ? input + bias : input > lambd ? input - bias : T(0);
}
