// Generated from specs/elementwise/Erf.yaml. Do not edit.
template <typename StoredT, typename Type_input>
__device__ auto Erf_0(Type_input input) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return erf(Real<T>(input));
}
