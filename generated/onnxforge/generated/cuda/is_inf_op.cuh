// Generated from specs/elementwise/IsInf.yaml. Do not edit.
template <typename Type_X, typename Type_detect_negative, typename Type_detect_positive>
__device__ auto IsInf_0(Type_X X, Type_detect_negative detect_negative, Type_detect_positive detect_positive) {
  return (detect_positive && X == infinity()) || (detect_negative && X == -infinity());
}
