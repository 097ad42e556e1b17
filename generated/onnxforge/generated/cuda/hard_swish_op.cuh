// Generated from specs/activation/HardSwish.yaml. Do not edit.
template <typename StoredT, typename Type_X>
__device__ auto HardSwish_0(Type_X X) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return X * clamped(X * T(1.0 / 6) + T(0.5), T(0), T(1));
}
