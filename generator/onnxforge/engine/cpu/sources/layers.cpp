// The library of layers. It is compiled once for each machine, and serves every model.
#include "attention.h"
#include "bytes.h"
#include "forests.h"
#include "matrices.h"
#include "products.h"
#include "rows.h"
#include "windows.h"
#include "winograd.h"
