// RUN: pdl-opt tblgen --dump-json -I %S/Inputs %s | FileCheck %s --check-prefix=NARROW
// RUN: pdl-opt tblgen --dump-json -I%S/Inputs -DWIDE %s | FileCheck %s --check-prefix=WIDE
// RUN: not pdl-opt tblgen %s 2>&1 | FileCheck %s --check-prefix=MISSING

// MISSING: include.td:[[@LINE+1]]:9: error: could not find include file 'width.td'
include "width.td"
include "width.td"

#ifdef WIDE
// WIDE: "width":64
def index : Width<64>;
#else
// NARROW: "width":32
def index : Width<32>;
#endif
