// Generated from specs/elementwise/Sign.yaml. Do not edit.
template <typename StoredT, typename Type_input>
__device__ auto Sign_0(Type_input input) {
  using T [[maybe_unused]] = Wide<StoredT>;
  return input != input ? input : T((input > T(0)) - (input < T(0)));
}
