// Generated from specs/elementwise/Asin.yaml. Do not edit.
template <typename Type_input>
__device__ auto Asin_0(Type_input input) {
  return asin(input);
}
