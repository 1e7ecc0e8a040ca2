pdl.pattern @free : benefit(1) {
  %t = type
  %w = operand
  %x = operand
  %g = operand
  %fwd = operation "test.fwd"(%x, %w : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  %bwd = operation "test.bwd"(%g, %w : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite {
    %new = operation "test.fused"(%x, %g, %w : !pdl.value, !pdl.value, !pdl.value) -> (%t, %t : !pdl.type, !pdl.type)
    %r0 = result 0 of %new
    %r1 = result 1 of %new
    replace %fwd with (%r0 : !pdl.value)
    replace %bwd with (%r1 : !pdl.value)
  }
}

pdl.pattern @forced : benefit(1) {
  %t = type
  %w = operand
  %x = operand
  %y = operand
  %first = operation "test.proj"(%x, %w : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  %second = operation "test.proj"(%y, %w : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite %first {
    %new = operation "test.fused"(%x, %y, %w : !pdl.value, !pdl.value, !pdl.value) -> (%t, %t : !pdl.type, !pdl.type)
    %r0 = result 0 of %new
    %r1 = result 1 of %new
    replace %first with (%r0 : !pdl.value)
    replace %second with (%r1 : !pdl.value)
  }
}
