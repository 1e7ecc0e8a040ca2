// RUN: pdl-opt %s --canonicalize | FileCheck %s

!f32 = vector<4xf32>
!f64 = vector<4xf64>

func.func @integers() -> (vector<4xi8>, vector<4xi8>, vector<4xi8>) {
  %base = arith.constant dense<[3, -1, 2, -128]> : vector<4xi8>
  %exponent = arith.constant dense<[5, -3, -1, 0]> : vector<4xi8>
  %0 = math.ipowi %base, %exponent : vector<4xi8>
  %1 = math.absi %base : vector<4xi8>
  %2 = math.cttz %exponent : vector<4xi8>
  return %0, %1, %2 : vector<4xi8>, vector<4xi8>, vector<4xi8>
}
// CHECK-LABEL: @integers(
// CHECK-NEXT: %cst = arith.constant dense<[-13, -1, 0, 1]> : vector<4xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[3, 1, 2, -128]> : vector<4xi8>
// CHECK-NEXT: %cst_1 = arith.constant dense<[0, 0, 0, 8]> : vector<4xi8>
// CHECK-NEXT: return %cst, %cst_0, %cst_1 :

// What goes through the C library folds for f32 and f64 only.
func.func @formats() -> (f16, f16, f16, f32) {
  %half = arith.constant 2.5 : f16
  %single = arith.constant 2.5 : f32
  %0 = math.roundeven %half : f16
  %1 = math.round %half : f16
  %2 = math.exp %half : f16
  %3 = math.round %single : f32
  return %0, %1, %2, %3 : f16, f16, f16, f32
}
// CHECK-LABEL: @formats(
// CHECK-NEXT: %cst = arith.constant 3.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 2.500000e+00 : f16
// CHECK-NEXT: %cst_1 = arith.constant 2.000000e+00 : f16
// CHECK-NEXT: %0 = math.round %cst_0 : f16
// CHECK-NEXT: %1 = math.exp %cst_0 : f16
// CHECK-NEXT: return %cst_1, %0, %1, %cst :

func.func @domains() -> (f32, f32, f32, f32, f32, i1) {
  %zero = arith.constant 0.0 : f32
  %negative = arith.constant -2.0 : f32
  %0 = math.log %zero : f32
  %1 = math.sqrt %negative : f32
  %2 = math.log1p %negative : f32
  %3 = math.acos %negative : f32
  %4 = math.acosh %negative : f32
  %5 = math.isnan %4 : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, i1
}
// CHECK-LABEL: @domains(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %cst = arith.constant 0xFFC00000 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: %cst_1 = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %0 = math.sqrt %cst_1 : f32
// CHECK-NEXT: %1 = math.log1p %cst_1 : f32
// CHECK-NEXT: return %cst_2, %0, %1, %cst_0, %cst, %true :

// Functions that often differ from glibc in the last bit are left out: acos for
// f32, erf for f64, and erfc.
func.func @last_bits_f32() -> none {
  %small = arith.constant dense<[-0.75, 0.001, 0.3, 0.9]> : !f32
  %large = arith.constant dense<[1.0, 1.7, 12.5, 40.0]> : !f32
  %0 = math.asin %small : !f32
  %1 = math.erf %small : !f32
  %2 = math.atanh %small : !f32
  %3 = math.expm1 %small : !f32
  %4 = math.sinh %small : !f32
  %5 = math.tanh %small : !f32
  %6 = math.exp %small : !f32
  %7 = math.exp2 %small : !f32
  %8 = math.exp %large : !f32
  %9 = math.log %large : !f32
  %10 = math.log2 %large : !f32
  %11 = math.log10 %large : !f32
  %12 = math.log1p %large : !f32
  %13 = math.sin %large : !f32
  %14 = math.cos %large : !f32
  %15 = math.tan %large : !f32
  %16 = math.atan %large : !f32
  %17 = math.cosh %large : !f32
  %18 = math.asinh %large : !f32
  %19 = math.acosh %large : !f32
  %20 = math.powf %large, %small : !f32
  %21 = math.atan2 %small, %large : !f32
  %all = builtin.unrealized_conversion_cast %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21 : !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32 to none
  return %all : none
}
// CHECK-LABEL: @last_bits_f32(
// CHECK-NEXT: %cst = arith.constant dense<[-0.848062098, 0.00100000016, 0.304692656, 1.11976945]> : vector<4xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[-0.711155653, 0.00112837879, 0.328626782, 0.796908199]> : vector<4xf32>
// CHECK-NEXT: %cst_1 = arith.constant dense<[-0.972955107, 0.0010000004, 0.309519619, 1.47221935]> : vector<4xf32>
// CHECK-NEXT: %cst_2 = arith.constant dense<[-0.527633429, 0.00100050017, 0.34985882, 1.45960307]> : vector<4xf32>
// CHECK-NEXT: %cst_3 = arith.constant dense<[-0.822316706, 0.00100000016, 0.304520309, 1.02651668]> : vector<4xf32>
// CHECK-NEXT: %cst_4 = arith.constant dense<[-0.635148942, 9.99999698E-4, 0.291312605, 0.716297865]> : vector<4xf32>
// CHECK-NEXT: %cst_5 = arith.constant dense<[0.472366542, 1.00100052, 1.34985888, 2.45960307]> : vector<4xf32>
// CHECK-NEXT: %cst_6 = arith.constant dense<[0.594603539, 1.00069344, 1.23114443, 1.86606598]> : vector<4xf32>
// CHECK-NEXT: %cst_7 = arith.constant dense<[2.71828175, 5.47394753, 268337.281, 2.3538527E+17]> : vector<4xf32>
// CHECK-NEXT: %cst_8 = arith.constant dense<[0.000000e+00, 0.530628264, 2.5257287, 3.68887949]> : vector<4xf32>
// CHECK-NEXT: %cst_9 = arith.constant dense<[0.000000e+00, 0.765534758, 3.64385629, 5.32192802]> : vector<4xf32>
// CHECK-NEXT: %cst_10 = arith.constant dense<[0.000000e+00, 0.230448931, 1.096910e+00, 1.602060e+00]> : vector<4xf32>
// CHECK-NEXT: %cst_11 = arith.constant dense<[0.693147182, 0.9932518, 2.60268974, 3.71357203]> : vector<4xf32>
// CHECK-NEXT: %cst_12 = arith.constant dense<[0.841470957, 0.991664826, -0.0663218945, 0.745113134]> : vector<4xf32>
// CHECK-NEXT: %cst_13 = arith.constant dense<[0.540302277, -0.128844544, 0.997798264, -0.666938066]> : vector<4xf32>
// CHECK-NEXT: %cst_14 = arith.constant dense<[1.55740774, -7.69659948, -0.0664682388, -1.11721492]> : vector<4xf32>
// CHECK-NEXT: %cst_15 = arith.constant dense<[0.785398185, 1.03907228, 1.49096632, 1.54580152]> : vector<4xf32>
// CHECK-NEXT: %cst_16 = arith.constant dense<[1.54308057, 2.8283155, 134168.641, 1.17692635E+17]> : vector<4xf32>
// CHECK-NEXT: %cst_17 = arith.constant dense<[0.881373584, 1.30082047, 3.2204721, 4.3821826]> : vector<4xf32>
// CHECK-NEXT: %cst_18 = arith.constant dense<[0.000000e+00, 1.12323105, 3.21727204, 4.38187027]> : vector<4xf32>
// CHECK-NEXT: %cst_19 = arith.constant dense<[1.000000e+00, 1.00053072, 2.13340354, 27.6601124]> : vector<4xf32>
// CHECK-NEXT: %cst_20 = arith.constant dense<[-0.643501102, 5.88235271E-4, 0.0239953939, 0.022496203]> : vector<4xf32>
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7, %cst_8, %cst_9, %cst_10, %cst_11, %cst_12, %cst_13, %cst_14, %cst_15, %cst_16, %cst_17, %cst_18, %cst_19, %cst_20 :
// CHECK-NEXT: return %0 :

func.func @last_bits_f64() -> none {
  %small = arith.constant dense<[-0.75, 0.001, 0.3, 0.9]> : !f64
  %large = arith.constant dense<[1.0, 1.7, 12.5, 1.0e22]> : !f64
  %0 = math.asin %small : !f64
  %1 = math.acos %small : !f64
  %2 = math.atanh %small : !f64
  %3 = math.expm1 %small : !f64
  %4 = math.sinh %small : !f64
  %5 = math.tanh %small : !f64
  %6 = math.exp %small : !f64
  %7 = math.exp2 %small : !f64
  %8 = math.exp %large : !f64
  %9 = math.log %large : !f64
  %10 = math.log2 %large : !f64
  %11 = math.log10 %large : !f64
  %12 = math.log1p %large : !f64
  %13 = math.sin %large : !f64
  %14 = math.cos %large : !f64
  %15 = math.tan %large : !f64
  %16 = math.atan %large : !f64
  %17 = math.cosh %large : !f64
  %18 = math.asinh %large : !f64
  %19 = math.acosh %large : !f64
  %20 = math.powf %large, %small : !f64
  %21 = math.atan2 %small, %large : !f64
  %all = builtin.unrealized_conversion_cast %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21 : !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64, !f64 to none
  return %all : none
}
// CHECK-LABEL: @last_bits_f64(
// CHECK-NEXT: %cst = arith.constant dense<[-0.848062078981481, 0.0010000001666667416, 0.30469265401539752, 1.1197695149986342]> : vector<4xf64>
// CHECK-NEXT: %cst_0 = arith.constant dense<[2.4188584057763776, 1.56979632662823, 1.2661036727794992, 0.45102681179626236]> : vector<4xf64>
// CHECK-NEXT: %cst_1 = arith.constant dense<[-0.97295507452765661, 0.0010000003333335333, 0.30951960420311175, 1.4722194895832204]> : vector<4xf64>
// CHECK-NEXT: %cst_2 = arith.constant dense<[-0.52763344725898531, 0.0010005001667083417, 0.34985880757600307, 1.4596031111569499]> : vector<4xf64>
// CHECK-NEXT: %cst_3 = arith.constant dense<[-0.82231673193582999, 0.0010000001666666751, 0.3045202934471426, 1.0265167257081753]> : vector<4xf64>
// CHECK-NEXT: %cst_4 = arith.constant dense<[-0.6351489523872873, 9.999996666668E-4, 0.2913126124515909, 0.71629787019902447]> : vector<4xf64>
// CHECK-NEXT: %cst_5 = arith.constant dense<[0.47236655274101469, 1.0010005001667084, 1.3498588075760032, 2.4596031111569499]> : vector<4xf64>
// CHECK-NEXT: %cst_6 = arith.constant dense<[0.59460355750136051, 1.0006933874625807, 1.2311444133449163, 1.8660659830736148]> : vector<4xf64>
// CHECK-NEXT: %cst_7 = arith.constant dense<[2.7182818284590451, 5.4739473917271999, 268337.28652087448, 0x7FF0000000000000]> : vector<4xf64>
// CHECK-NEXT: %cst_8 = arith.constant dense<[0.000000e+00, 0.53062825106217038, 2.5257286443082556, 50.656872045869008]> : vector<4xf64>
// CHECK-NEXT: %cst_9 = arith.constant dense<[0.000000e+00, 0.76553474636297703, 3.6438561897747248, 73.082418087521972]> : vector<4xf64>
// CHECK-NEXT: %cst_10 = arith.constant dense<[0.000000e+00, 0.23044892137827391, 1.0969100130080565, 2.200000e+01]> : vector<4xf64>
// CHECK-NEXT: %cst_11 = arith.constant dense<[0.69314718055994529, 0.99325177301028345, 2.6026896854443837, 50.656872045869008]> : vector<4xf64>
// CHECK-NEXT: %cst_12 = arith.constant dense<[0.8414709848078965, 0.99166481045246857, -0.066321897351200684, -0.85220084976718879]> : vector<4xf64>
// CHECK-NEXT: %cst_13 = arith.constant dense<[0.54030230586813977, -0.12884449429552464, 0.99779827917858066, 0.52321478539513899]> : vector<4xf64>
// CHECK-NEXT: %cst_14 = arith.constant dense<[1.5574077246549023, -7.6966021394591611, -0.066468241863274199, -1.6287782256068988]> : vector<4xf64>
// CHECK-NEXT: %cst_15 = arith.constant dense<[0.78539816339744828, 1.0390722595360911, 1.4909663410826592, 1.5707963267948966]> : vector<4xf64>
// CHECK-NEXT: %cst_16 = arith.constant dense<[1.5430806348152437, 2.8283154578899672, 134168.64326230055, 0x7FF0000000000000]> : vector<4xf64>
// CHECK-NEXT: %cst_17 = arith.constant dense<[0.88137358701954305, 1.3008204268406467, 3.2204719984644532, 51.350019226428955]> : vector<4xf64>
// CHECK-NEXT: %cst_18 = arith.constant dense<[0.000000e+00, 1.1232309825872959, 3.2172719711572579, 51.350019226428955]> : vector<4xf64>
// CHECK-NEXT: %cst_19 = arith.constant dense<[1.000000e+00, 1.000530769059137, 2.1334035032232417, 6.3095734448019399E+19]> : vector<4xf64>
// CHECK-NEXT: %cst_20 = arith.constant dense<[-0.64350110879328437, 5.8823522627045311E-4, 0.023995393591869883, 9.0000000000000007E-23]> : vector<4xf64>
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7, %cst_8, %cst_9, %cst_10, %cst_11, %cst_12, %cst_13, %cst_14, %cst_15, %cst_16, %cst_17, %cst_18, %cst_19, %cst_20 :
// CHECK-NEXT: return %0 :
