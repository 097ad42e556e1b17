// The library of layers whose weights are quantized in blocks. None of its steps can miss.
#include "rounded_blocks.h"
