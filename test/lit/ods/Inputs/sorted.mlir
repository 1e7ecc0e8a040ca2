"post.in"() <{n = 1, day = [4], bins = array<i32: 8>, floor = 200 : i8}> : () -> ()
"post.in"() <{n = 2}> : () -> ()
"post.in"() <{n = 3, late}> : () -> ()
"post.in"() <{n = 4, bins = array<i32: 8>, floor = 200 : i8}> : () -> ()
