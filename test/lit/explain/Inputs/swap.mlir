pdl.pattern @swap : benefit(1) {
  %type = type
  %x = operand
  %y = operand
  %mul = operation "arith.muli"(%x, %y : !pdl.value, !pdl.value) -> (%type : !pdl.type)
  rewrite %mul {
    %new = operation "arith.muli"(%y, %x : !pdl.value, !pdl.value) -> (%type : !pdl.type)
    replace %mul with %new
  }
}
