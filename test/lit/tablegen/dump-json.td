// RUN: pdl-opt tblgen --dump-json %s | FileCheck %s

class Op<string name> { string mnemonic = name; dag arguments = ?; }
def ins;
def Add : Op<"add"> { let arguments = (ins "i32":$lhs); }

// CHECK: {"!instanceof":{"Op":["Add"]},"!tablegen_json_version":1,
// CHECK-SAME: "Add":{"!anonymous":false,"!fields":[],"!locs":["dump-json.td:5"],"!name":"Add","!superclasses":["Op"],
// CHECK-SAME: "printable":"(ins \"i32\":$lhs)"},"mnemonic":"add"}
