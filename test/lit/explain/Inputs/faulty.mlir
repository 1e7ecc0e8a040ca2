pdl.pattern @drop : benefit(1) {
  %args = operands
  %types = types
  %mul = operation "arith.muli"(%args : !pdl.range<value>) -> (%types : !pdl.range<type>)
  rewrite %mul {
    erase %mul
  }
}
