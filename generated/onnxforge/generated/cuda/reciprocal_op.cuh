// Generated from specs/elementwise/Reciprocal.yaml. Do not edit.
template <typename StoredT, typename Type_X>
__device__ auto Reciprocal_0(Type_X X) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return T(1) / X;
}
