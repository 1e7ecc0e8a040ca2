// The rules in PDL.

pdl.pattern @DoubleNeg : benefit(2) {
  %type = type
  %x = operand
  %inner = operation "toy.neg"(%x : !pdl.value) -> (%type : !pdl.type)
  %negated = result 0 of %inner
  %outer = operation "toy.neg"(%negated : !pdl.value) -> (%type : !pdl.type)
  rewrite %outer {
    replace %outer with (%x : !pdl.value)
  }
}

pdl.pattern @AddNeg : benefit(2) {
  %type = type
  %x = operand
  %y = operand
  %neg = operation "toy.neg"(%y : !pdl.value) -> (%type : !pdl.type)
  %negated = result 0 of %neg
  %add = operation "toy.add"(%x, %negated : !pdl.value, !pdl.value) -> (%type : !pdl.type)
  rewrite %add {
    %sub = operation "toy.sub"(%x, %y : !pdl.value, !pdl.value) -> (%type : !pdl.type)
    replace %add with %sub
  }
}

pdl.pattern @Square : benefit(1) {
  %type = type
  %x = operand
  %mul = operation "toy.mul"(%x, %x : !pdl.value, !pdl.value) -> (%type : !pdl.type)
  rewrite %mul {
    %square = operation "toy.square"(%x : !pdl.value) -> (%type : !pdl.type)
    replace %mul with %square
  }
}
