%x, %y, %z = "in.values"() : () -> (i8, i8, i8)
%0 = "t.zip"(%x, %y, %x, %y) : (i8, i8, i8, i8) -> i1
%1 = "t.zip"(%x, %y, %x, %z) : (i8, i8, i8, i8) -> i1
%2 = "t.middle"(%x, %x, %z) : (i8, i8, i8) -> i1
%3 = "t.middle"(%x, %x, %y, %z) : (i8, i8, i8, i8) -> i1
%4 = "t.middle"(%x, %x) : (i8, i8) -> i1
%ax = "t.a"(%x) : (i8) -> i8
%ay = "t.a"(%y) : (i8) -> i8
%5 = "t.bin"(%ax, %ax) : (i8, i8) -> i1
%6 = "t.bin"(%ax, %ay) : (i8, i8) -> i1
%7 = "t.sized"(%ax, %z) <{operandSegmentSizes = array<i32: 0, 0, 1, 1>}> : (i8, i8) -> i1
%8 = "t.sized"(%ax, %y, %z) <{operandSegmentSizes = array<i32: 0, 0, 2, 1>}> : (i8, i8, i8) -> i1
%9 = "t.late"(%z, %ax) <{tag = 1 : i32}> : (i8, i8) -> i1
%10 = "t.between"(%z, %ax, %z) <{tag = 2 : i32}> : (i8, i8, i8) -> i1
%11 = "t.root"(%ax) <{tag = 1 : i32}> : (i8) -> i1
%12 = "t.shift"(%y, %ax) : (i8, i8) -> i1
%wide = "in.wide"() : () -> i64
%13 = "t.shift"(%wide, %ax) : (i64, i8) -> i1
