// Generated from specs/elementwise/Clip.yaml. Do not edit.
template <typename StoredT, typename Type_input, typename Type_min, typename Type_max>
__device__ auto Clip_0(Type_input input, Type_min min, Type_max max) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return clamped(input, value_or(min, lowest<StoredT>()), value_or(max, highest<StoredT>()));
}
