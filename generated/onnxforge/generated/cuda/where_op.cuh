// Generated from specs/elementwise/Where.yaml. Do not edit.
template <typename Type_condition, typename Type_X, typename Type_Y>
__device__ auto Where_0(Type_condition condition, Type_X X, Type_Y Y) {
  return condition ? X : Y;
}
