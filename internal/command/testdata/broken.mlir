"broken.op"() : () -> ()
