// RUN: not pdl-opt --emit=pdl %s 2>&1 | FileCheck %s --implicit-check-not=error:

// An error in one def hides none in the others, whatever it does to brackets and quotes.

#ifndef SYNTAX_ERRORS
#define SYNTAX_ERRORS
include "mlir/IR/PatternBase.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"

// CHECK: :[[@LINE+1]]:51: error: expected ')', found '>'
def Open : Pat<(Arith_AndIOp $x, $y), (Arith_OrIOp>;

def NoSemicolon : Pat<(Arith_AndIOp $x, $y), (Arith_OrIOp $x, $y)>
// CHECK: :[[@LINE+1]]:1: error: expected ';' or '{', found 'def'
def Unbound : Pat<(Arith_AndIOp $x, $y), (Arith_OrIOp $x, $z)>;

// CHECK: :[[@LINE+1]]:28: error: end of line in string literal
def Quote : NativeCodeCall<"$0>;
// What uses a faulty def is no error of its own.
def UsesQuote : Pat<(Arith_AndIOp $x, $y), (Quote $x)>;

// CHECK: :[[@LINE+1]]:12: error: Couldn't find class 'Patt'
def Slip : Patt<(Arith_AndIOp $x, $y), (Arith_OrIOp $x, $y)>;

def Body : Pat<(Arith_AndIOp $x, $y), (Arith_OrIOp $x, $y)> {
  // CHECK: :[[@LINE+1]]:22: error: expected a value, found ';'
  let benefitDelta = ;
  let constraints = [];
}

let benefitDelta = (addBenefit 1) in {
  // CHECK: :[[@LINE+2]]:1: error: expected
  def InBlock : Pat<(Arith_AndIOp $x, $y),
}

def Count : Pat<(Arith_AndIOp $x), (Arith_OrIOp $x, $x)>;

def Last : Pat<(Arith_AndIOp $x,
#endif
// CHECK: error: expected a value, found the end of the file

// The rules that could be read are compiled.
// CHECK: :36:5: error: op 'arith.andi' argument number mismatch
// CHECK: :15:5: error: referencing unbound symbol 'z'
