// RUN: pdl-opt --dialect %S/Inputs/Post.td --allow-unregistered-dialect %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: !post.parcel<4294967295, 18446744073709551615, -9223372036854775808, true>
"x.a"() {a = !post.parcel<-1, 18446744073709551615, -9223372036854775808, 1>} : () -> ()
// CHECK: #post<speeds[ slow, "next day"]>
"x.a"() {a = #post<speeds[ slow, "next day"]>} : () -> ()
// CHECK: {a = #post<codes[]>, b = #post<codes[1, -32768]>}
"x.a"() {a = #post<codes[]>, b = #post<codes[ 1, -32768]>} : () -> ()
// CHECK: !post.route<stops = 1, 2, note = array<i8: 1>>
"x.a"() {a = !post.route<note = array<i8: 1>, stops = 1, 2>} : () -> ()

// -----

// expected-error @+1 {{integer value too large}}
"x.a"() {a = !post.parcel<4294967296, 0, 0, true>} : () -> ()

// -----

// expected-error @+1 {{integer value too large}}
"x.a"() {a = !post.parcel<0, 0, 9223372036854775808, true>} : () -> ()

// -----

// expected-error @+1 {{integer value too large}}
"x.a"() {a = !post.parcel<0, 0, 0, 2>} : () -> ()

// -----

// expected-error @+1 {{integer value too large}}
"x.a"() {a = #post<codes[32768]>} : () -> ()

// -----

// expected-error @+1 {{expected a trailing type}}
"x.a"() {a = #post.price<5>} : () -> ()

// -----

// expected-error @+1 {{invalid kind of type specified}}
"x.a"() {a = #post.price<5> : f32} : () -> ()
