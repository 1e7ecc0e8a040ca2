// RUN: not pdl-opt tblgen %s 2>&1 | FileCheck %s

class Width<int n> {
  // CHECK: :[[@LINE+1]]:3: note: width 8
  dump "width " # n;
  // CHECK: :[[@LINE+1]]:10: error: assertion failed: 0 is too narrow
  assert !gt(n, 0), n # " is too narrow";
}

def byte : Width<8>;
// CHECK: :[[@LINE+1]]:5: note: assertion failed in this record
def nothing : Width<0>;
// CHECK: error: assertion failed: -1 is too narrow
// CHECK: :[[@LINE+1]]:5: note: assertion failed in this record
def negative : Width<-1>;
