// Generated from specs/activation/Softsign.yaml. Do not edit.
template <typename StoredT, typename Type_input>
__device__ auto Softsign_0(Type_input input) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return input / (T(1) + fabs(input));
}
