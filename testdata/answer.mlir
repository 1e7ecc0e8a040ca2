%0 = answer.get
"test.use"(%0) : (i32) -> ()
