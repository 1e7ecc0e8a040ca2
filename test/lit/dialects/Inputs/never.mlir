pdl.pattern : benefit(1) {
  %op = operation "never.matches"
  rewrite %op {
    erase %op
  }
}
