%once, %often = "a.source"() : () -> (i8, i8)
%shared = "a.shared"() : () -> i8
%0 = "a.bare"(%once) : (i8) -> i8
%1 = "a.bare"(%often) : (i8) -> i8
"a.split"(%often) : (i8) -> ()
"a.sink"(%shared) : (i8) -> ()
"a.sink"(%0) : (i8) -> ()
%n = "a.index"() : () -> index
%2 = memref.alloc(%n)[%n] : memref<?xi8, strided<[1], offset: ?>>
%3 = memref.alloc(%n, %n) : memref<?x?xi8>
"a.use"(%2, %3) : (memref<?xi8, strided<[1], offset: ?>>, memref<?x?xi8>) -> ()
