package number

// Convert returns x in another format. Where that has no infinity, an overflow
// gives NaN, or the largest number if it has no NaN either.
func (x Float) Convert(to Format, mode RoundingMode) (Float, Status) {
	switch {
	case x.format == to:
		return x, 0
	case x.IsNaN():
		return x.convertNaN(to)
	case x.IsInf():
		return Inf(to, x.IsNegative()), choose(to.HasInf() || !to.HasNaN(), 0, Inexact|LosesInfo)
	case x.IsNegZero() && layouts[to].specials == nanMinusZero:
		return Zero(to, false), Inexact | LosesInfo
	}
	y, status := x.unpack().pack(to, mode)
	if status != 0 {
		status |= LosesInfo
	}
	return y, status
}

// convertNaN keeps the sign and the top of the payload, and makes the NaN quiet.
func (x Float) convertNaN(to Format) (Float, Status) {
	from := x.format
	status := choose(x.IsSignaling(), Invalid, 0)
	switch {
	case !from.HasNaN():
		return NaN(to, x.IsNegative()), status
	case !to.HasNaN():
		hasPayload := x.Abs() != NaN(from, false)
		return NaN(to, x.IsNegative()), status | choose(hasPayload, LosesInfo, 0)
	case !to.HasInf():
		return NaN(to, x.IsNegative()), status | choose(from.HasInf(), LosesInfo, 0)
	case layouts[from].specials == nanMinusZero:
		return NaN(to, false), status
	}
	payload := unpacked{mant: x.bits.low(from.Precision() - 1)}
	payload, lost := payload.roundAt(from.Precision()-to.Precision(), TowardZero)
	y := NaN(to, x.IsNegative())
	y.bits = y.bits.or(payload.mant)
	if from == F80 && !(x.bits.bit(63) && x.bits.bit(62)) {
		lost = true // APFloat takes all but the ordinary quiet NaNs to be x87's own
	}
	return y, status | choose(lost && from.HasInf(), LosesInfo, 0)
}

// FloatFromInt returns the signed or unsigned value of an integer in a format.
func FloatFromInt(f Format, x Int, signed bool, mode RoundingMode) (Float, Status) {
	if !x.small() {
		return shorten(x.Big(signed), 0).pack(f, mode)
	}
	negative := signed && x.IsNegative()
	if negative {
		x = x.Neg()
	}
	return unpacked{negative, word(x.lo), 0}.pack(f, mode)
}

// ToInt rounds x to an integer of a width. If that does not fit, the status is
// Invalid and the result is the nearest that does, or zero for a NaN.
func (x Float) ToInt(width int, signed bool, mode RoundingMode) (Int, Status) {
	if x.IsNaN() {
		return NewUint(width, 0), Invalid
	}
	if x.IsFinite() {
		v := x.unpack()
		v, inexact := v.roundAt(max(v.exp, 0), mode)
		if n, ok := v.toInt(width, signed); ok {
			return n, choose(inexact, Inexact, 0)
		}
	}
	if x.IsNegative() {
		return choose(signed, MinSigned(width), NewUint(width, 0)), Invalid
	}
	return choose(signed, MaxSigned(width), AllOnes(width)), Invalid
}

// toInt returns v, whose exponent is not negative, if it fits a width.
func (v unpacked) toInt(width int, signed bool) (Int, bool) {
	n := NewUint(width, v.mant.lo<<v.exp)
	switch {
	case v.mant.isZero():
		return n, true
	case v.mant.bitLen()+v.exp > width:
		return n, false
	case !n.small():
		n = IntFromBig(width, v.scaled(0))
	case v.negative:
		n = n.Neg()
	}
	return n, v.negative == (signed && n.IsNegative())
}

// RoundToIntegral rounds x to a whole number in its own format.
func (x Float) RoundToIntegral(mode RoundingMode) (Float, Status) {
	if x.IsNaN() {
		return x.withQuietBit(), choose(x.IsSignaling(), Invalid, 0)
	}
	if x.IsInf() || x.IsInteger() {
		return x, 0
	}
	v, _ := x.unpack().roundAt(0, mode)
	y, _ := v.pack(x.format, mode)
	return y, Inexact
}
