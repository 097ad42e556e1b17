// Generated from specs/fused/FakeQuantize.yaml. Do not edit.
template <typename Type_X, typename Type_scale, typename Type_zero_point, typename Type_low, typename Type_high>
__device__ auto FakeQuantize_0(Type_X X, Type_scale scale, Type_zero_point zero_point, Type_low low, Type_high high) {
  return (saturated(rint(X / scale) + float(zero_point), float(low), float(high)) - float(zero_point)) * scale;
}
