pdl.pattern @double : benefit(1) {
  %type = type
  %x = operand
  %two = attribute = 2 : i32
  %constant = operation "arith.constant" {"value" = %two} -> (%type : !pdl.type)
  %factor = result 0 of %constant
  %mul = operation "arith.muli"(%x, %factor : !pdl.value, !pdl.value) -> (%type : !pdl.type)
  rewrite %mul {
    %add = operation "arith.addi"(%x, %x : !pdl.value, !pdl.value) -> (%type : !pdl.type)
    replace %mul with %add
  }
}
