%0 = "test.inner"() : () -> i8
"test.outer"(%0) : (i8) -> ()

// -----

"test.voter"() : () -> ()
