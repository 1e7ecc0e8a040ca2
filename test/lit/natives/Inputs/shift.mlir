pdl.pattern @shift : benefit(1) {
  %x = operand
  %c = operand
  %t = type
  %root = operation "arith.muli"(%x, %c : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  %amount = apply_native_constraint "powerOfTwo"(%c : !pdl.value) : !pdl.attribute
  rewrite %root {
    %new = apply_native_rewrite "shiftLeft"(%x, %amount : !pdl.value, !pdl.attribute) : !pdl.value
    replace %root with (%new : !pdl.value)
  }
}
