%i8, %i16, %i32 = "in.values"() : () -> (i8, i16, i32)
%a = "t.a"(%i8) : (i8) -> i8
%b = "t.b"(%i16) : (i16) -> i8
%list = "t.list"(%a, %i8) : (i8, i8) -> i1
%other = "t.list"(%a, %i16) : (i8, i16) -> i1
%none = "t.list"() : () -> i1
%0 = "t.root"(%other) <{tag = 1 : i32}> : (i1) -> f32
%1 = "t.root"(%list) <{tag = 2 : i32}> : (i1) -> f32
%2 = "t.root"(%other) <{tag = 2 : i32}> : (i1) -> f32
%3 = "t.root"(%none) <{tag = 3 : i32}> : (i1) -> f32
%4 = "t.root"(%list) <{tag = 3 : i32}> : (i1) -> f32
%middle = "t.middle"(%i32, %i16, %i8, %a) : (i32, i16, i8, i8) -> i1
%short = "t.middle"(%i32, %a, %b) : (i32, i8, i8) -> i1
%5 = "t.root"(%middle) <{tag = 4 : i32}> : (i1) -> f32
%6 = "t.root"(%short) <{tag = 4 : i32}> : (i1) -> f32
%7 = "t.root"(%middle) <{tag = 5 : i32}> : (i1) -> f32
%8 = "t.root"(%short) <{tag = 5 : i32}> : (i1) -> f32
%zip = "t.zip"(%i8, %i16, %i32, %a) : (i8, i16, i32, i8) -> i1
%zip1 = "t.zip"(%i8, %i16) : (i8, i16) -> i1
%9 = "t.root"(%zip) <{tag = 6 : i32}> : (i1) -> f32
%10 = "t.root"(%zip1) <{tag = 6 : i32}> : (i1) -> f32
%without = "t.sized"(%b, %i16, %i32, %a) <{operandSegmentSizes = array<i32: 1, 0, 2, 1>}> : (i8, i16, i32, i8) -> i1
%with = "t.sized"(%b, %i16, %i32, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (i8, i16, i32, i8) -> i1
%11 = "t.root"(%without) <{tag = 7 : i32}> : (i1) -> f32
%12 = "t.root"(%with) <{tag = 7 : i32}> : (i1) -> f32
%13 = "t.root"(%with) <{tag = 8 : i32}> : (i1) -> f32
%pair:2 = "t.pair"(%i32) : (i32) -> (i8, i8)
%mixed:2 = "t.pair"(%i32) : (i32) -> (i8, i16)
%14 = "t.root"(%pair#1) <{tag = 9 : i32}> : (i8) -> f32
%15 = "t.root"(%mixed#0) <{tag = 9 : i32}> : (i8) -> f32
%many:3 = "t.many"(%i32) : (i32) -> (i1, i2, i3)
%16 = "t.root"(%many#2) <{tag = 10 : i32}> : (i3) -> f32
%17:2 = "t.root_many"(%i8, %i16) <{tag = 1 : i32}> : (i8, i16) -> (i8, i16)
%18:3 = "t.root_many"(%i8) <{tag = 2 : i32}> : (i8) -> (f16, f32, f64)
"out.uses"(%17#1, %17#0, %18#2) : (i16, i8, f64) -> ()
