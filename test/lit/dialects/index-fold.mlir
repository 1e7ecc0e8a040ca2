// RUN: pdl-opt %s --canonicalize | FileCheck %s

func.func @both_widths_agree() -> (index, index, index, index) {
  %a = index.constant -7
  %b = index.constant 2
  %big = index.constant 0x100000000
  %0 = index.ceildivs %a, %b
  %1 = index.floordivs %a, %b
  %2 = index.mul %big, %b
  %3 = index.shrs %a, %b
  return %0, %1, %2, %3 : index, index, index, index
}
// CHECK-LABEL: @both_widths_agree(
// CHECK-NEXT: %idx-3 = index.constant -3
// CHECK-NEXT: %idx-4 = index.constant -4
// CHECK-NEXT: %idx8589934592 = index.constant 8589934592
// CHECK-NEXT: %idx-2 = index.constant -2
// CHECK-NEXT: return %idx-3, %idx-4, %idx8589934592, %idx-2 :

func.func @widths_disagree() -> (index, index, index, i1) {
  %b = index.constant 2
  %far = index.constant 32
  %big = index.constant 0x100000000
  %0 = index.divu %big, %b
  %1 = index.remu %b, %big
  %2 = index.shl %b, %far
  %3 = index.cmp ugt(%big, %b)
  return %0, %1, %2, %3 : index, index, index, i1
}
// CHECK-LABEL: @widths_disagree(
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %idx32 = index.constant 32
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %0 = index.divu %idx4294967296, %idx2
// CHECK-NEXT: %1 = index.remu %idx2, %idx4294967296
// CHECK-NEXT: %2 = index.shl %idx2, %idx32
// CHECK-NEXT: %3 = index.cmp ugt(%idx4294967296, %idx2)
// CHECK-NEXT: return %0, %1, %2, %3 :

// The dialect has constants of type index and i1 only.
func.func @casts() -> (index, index, i1, i32) {
  %byte = arith.constant -1 : i8
  %three = index.constant 3
  %0 = index.casts %byte : i8 to index
  %1 = index.castu %byte : i8 to index
  %2 = index.castu %three : index to i1
  %3 = index.casts %three : index to i32
  return %0, %1, %2, %3 : index, index, i1, i32
}
// CHECK-LABEL: @casts(
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx255 = index.constant 255
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %0 = index.casts %idx3 : index to i32
// CHECK-NEXT: return %idx-1, %idx255, %true, %0 :

func.func @comparisons(%x: index, %y: index) -> (i1, i1, i1, i1, i1) {
  %zero = index.constant 0
  %four = index.constant 4
  %at_least_four = index.maxs %x, %four
  %0 = index.cmp ne(%at_least_four, %zero)
  %1 = index.cmp ult(%at_least_four, %four)
  %2 = index.cmp sgt(%at_least_four, %four)
  %3 = index.cmp sle(%x, %x)
  %difference = index.sub %x, %y
  %4 = index.cmp ne(%zero, %difference)
  return %0, %1, %2, %3, %4 : i1, i1, i1, i1, i1
}
// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %idx4 = index.constant 4
// CHECK-NEXT: %0 = index.maxs %arg0, %idx4
// CHECK-NEXT: %1 = index.cmp sgt(%0, %idx4)
// CHECK-NEXT: %2 = index.cmp ne(%arg1, %arg0)
// CHECK-NEXT: return %true, %false, %1, %true, %2 :

func.func @reassociation(%x: index) -> (index, index) {
  %two = index.constant 2
  %five = index.constant 5
  %big = index.constant 0x100000000
  %sum = index.add %two, %x
  %0 = index.add %sum, %five
  %bounded = index.minu %x, %two
  %1 = index.minu %bounded, %big
  return %0, %1 : index, index
}
// CHECK-LABEL: @reassociation(
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %idx7 = index.constant 7
// CHECK-NEXT: %0 = index.add %arg0, %idx7
// CHECK-NEXT: %1 = index.minu %arg0, %idx2
// CHECK-NEXT: %2 = index.minu %1, %idx4294967296
// CHECK-NEXT: return %0, %2 :
