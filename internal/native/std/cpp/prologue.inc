// The standard natives of pdl-opt, in C++17 for MLIR 22. `pdl-opt export-std`
// wrote this file, and its docs/standard-natives.md says what each one means.
//
// Include it, outside any namespace, before what `mlir-pdll -x cpp` makes of
// rules that include "pdl-opt/std.pdll". Every function is inline, so a program
// links only the dialects of the natives that its rules call.

#ifndef PDL_OPT_STD_H
#define PDL_OPT_STD_H

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/Threading.h"

#include <cmath>
#include <functional>
#include <optional>
#include <tuple>

namespace pdl_opt {
using namespace mlir;
