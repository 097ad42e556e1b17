// Generated from specs/elementwise/Abs.yaml. Do not edit.
template <typename StoredT, typename Type_X>
__device__ auto Abs_0(Type_X X) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return is_float<T> ? T(fabs(Real<T>(X))) : X < T(0) ? T(-X) : X;
}
