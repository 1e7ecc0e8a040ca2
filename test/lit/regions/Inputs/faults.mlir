func.func @f(%c: i1, %n: index) -> i1 {
  %0 = scf.if %c -> i1 {
    %v = "test.value"() : () -> i1
    scf.yield %v : i1
  } else {
    scf.yield %c : i1
  }
  scf.for %i = %n to %n step %n {
    "test.region"() ({ "test.use"(%i) : (index) -> () }) : () -> ()
  }
  scf.execute_region {
    cf.br ^end
  ^end:
    "test.effect"() : () -> ()
    scf.yield
  }
  return %0 : i1
}
