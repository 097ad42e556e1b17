// Generated from specs/elementwise/Mod.yaml. Do not edit.
template <typename Type_A, typename Type_B, typename Type_fmod>
__device__ auto Mod_0(Type_A A, Type_B B, Type_fmod fmod) {
  return fmod ? truncated_remainder(A, B) : floored_remainder(A, B);
}
