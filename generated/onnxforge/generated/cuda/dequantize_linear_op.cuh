// Generated from specs/quantization/DequantizeLinear.yaml. Do not edit.
template <typename Type_x, typename Type_x_scale, typename Type_x_zero_point>
__device__ auto DequantizeLinear_0(Type_x x, Type_x_scale x_scale, Type_x_zero_point x_zero_point) {
  return (float(x) - value_or(x_zero_point, 0.0f)) * x_scale;
}
