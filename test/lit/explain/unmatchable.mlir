// Under --patterns, a pattern that cannot match is reported without --lint.
// RUN: echo "" | pdl-opt --patterns %s 2>&1 | FileCheck %s
// Users' text stays text in a drawing.
// RUN: pdl-opt --patterns %s --emit=dot | FileCheck %s --check-prefix=DOT

pdl.pattern @p : benefit(1) {
  // DOT: [label="\"a \\22b\\22 &amp; \\\\N\"", shape=ellipse]
  %k = attribute = "a \"b\" & \\N"
  // CHECK: [[@LINE+1]]:11: warning: pattern @p can never match
  %root = operation "arith.addi" {"k" = %k}
  rewrite %root { erase %root }
}
