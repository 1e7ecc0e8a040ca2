// RUN: pdl-opt --allow-unregistered-dialect < %s | FileCheck %s --match-full-lines
// RUN: pdl-opt --allow-unregistered-dialect --mlir-print-elementsattrs-with-hex-if-larger=2 < %s | FileCheck %s --match-full-lines --check-prefix=HEX
// RUN: pdl-opt --allow-unregistered-dialect --mlir-elide-elementsattrs-if-larger=2 < %s | FileCheck %s --match-full-lines --check-prefix=ELIDE

// Resources are listed in the order of their first use.
"x.op"() {a = dense_resource<second> : tensor<1xi8>, b = dense_resource<first> : tensor<2xi8>} : () -> ()
"x.op"() {a = dense<[1, 2]> : tensor<2xi8>, b = dense<[1, 2, 3]> : tensor<3xi8>, c = dense<1> : tensor<9xi8>} : () -> ()
{-# dialect_resources: {builtin: {first: "0x010000000102", second: "0x0800000003", unused: "0x0100000004"}} #-}

// CHECK:      module {
// CHECK-NEXT:   "x.op"() {a = dense_resource<second> : tensor<1xi8>, b = dense_resource<first> : tensor<2xi8>} : () -> ()
// CHECK-NEXT:   "x.op"() {a = dense<[1, 2]> : tensor<2xi8>, b = dense<[1, 2, 3]> : tensor<3xi8>, c = dense<1> : tensor<9xi8>} : () -> ()
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       second: "0x0800000003",
// CHECK-NEXT:       first: "0x010000000102"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}

// HEX:      module {
// HEX-NEXT:   "x.op"() {a = dense_resource<second> : tensor<1xi8>, b = dense_resource<first> : tensor<2xi8>} : () -> ()
// HEX-NEXT:   "x.op"() {a = dense<[1, 2]> : tensor<2xi8>, b = dense<"0x010203"> : tensor<3xi8>, c = dense<1> : tensor<9xi8>} : () -> ()
// HEX-NEXT: }
// HEX-EMPTY:
// HEX-NEXT: {-#
// HEX-NEXT:   dialect_resources: {
// HEX-NEXT:     builtin: {
// HEX-NEXT:       second: "0x0800000003",
// HEX-NEXT:       first: "0x010000000102"
// HEX-NEXT:     }
// HEX-NEXT:   }
// HEX-NEXT: #-}

// ELIDE:      module {
// ELIDE-NEXT:   "x.op"() {a = dense_resource<second> : tensor<1xi8>, b = dense_resource<first> : tensor<2xi8>} : () -> ()
// ELIDE-NEXT:   "x.op"() {a = dense<[1, 2]> : tensor<2xi8>, b = dense_resource<__elided__> : tensor<3xi8>, c = dense<1> : tensor<9xi8>} : () -> ()
// ELIDE-NEXT: }
// ELIDE-EMPTY:
// ELIDE-NEXT: {-#
// ELIDE-NEXT:   dialect_resources: {
// ELIDE-NEXT:     builtin: {
// ELIDE-NEXT:       second: "0x0800000003",
// ELIDE-NEXT:       first: "0x010000000102"
// ELIDE-NEXT:     }
// ELIDE-NEXT:   }
// ELIDE-NEXT: #-}
