%x = "in.value"() : () -> i8
%b = "t.b"(%x) : (i8) -> i64
%0 = "t.root"(%b) <{tag = 1 : i32}> : (i64) -> f32
%1 = "t.root"(%x) <{tag = 2 : i32}> : (i8) -> i1
