// Generated from specs/microsoft/QuickGelu.yaml. Do not edit.
template <typename Type_X, typename Type_alpha>
__device__ auto MicrosoftQuickGelu_0(Type_X X, Type_alpha alpha) {
  return X * sigmoid(alpha * X);
}
