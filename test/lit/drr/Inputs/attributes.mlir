%bare = "t.attrs"() <{level = 1 : i32}> : () -> i1
%full = "t.attrs"() <{flag, level = 2 : i32, note = "n", spare = 3 : i64, weight = 5 : i64}> : () -> i1
%three = "t.props"() <{count = 3 : i32, label = "abc"}> : () -> i1
%four = "t.props"() <{count = 4 : i32, label = "abc"}> : () -> i1
%0 = "t.root"(%bare) <{tag = 1 : i32}> : (i1) -> f32
%1 = "t.root"(%full) <{tag = 1 : i32}> : (i1) -> f32
%2 = "t.root"(%bare) <{tag = 2 : i32}> : (i1) -> f32
%3 = "t.root"(%full) <{tag = 2 : i32}> : (i1) -> f32
%4 = "t.root"(%bare) <{tag = 3 : i32}> : (i1) -> f32
%5 = "t.root"(%full) <{tag = 3 : i32}> : (i1) -> f32
%6 = "t.root"(%bare) <{tag = 4 : i32}> : (i1) -> f32
%7 = "t.root"(%full) <{tag = 4 : i32}> : (i1) -> f32
%8 = "t.root"(%bare) <{tag = 5 : i32}> : (i1) -> f32
%9 = "t.root"(%full) <{tag = 5 : i32}> : (i1) -> f32
%10 = "t.root"(%bare) <{tag = 6 : i32}> : (i1) -> i1
%11 = "t.root"(%bare) <{tag = 7 : i32}> : (i1) -> i1
%12 = "t.root"(%three) <{tag = 8 : i32}> : (i1) -> f32
%13 = "t.root"(%four) <{tag = 8 : i32}> : (i1) -> f32
%14 = "t.root"(%three) <{tag = 9 : i32}> : (i1) -> f32
%15 = "t.root"(%four) <{tag = 9 : i32}> : (i1) -> f32
