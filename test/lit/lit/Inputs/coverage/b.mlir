// RUN: pdl-opt --patterns %S/rules.txt --canonicalize %s
"test.b"() : () -> ()
