package xxh3

import "testing"

// The hashes are those of llvm::xxh3_64bits, at the ends of each range of lengths.
func TestSum(t *testing.T) {
	for length, want := range map[int]uint64{
		0: 0x2d06800538d394c2, 1: 0xe12ef9d2eb86ceeb, 2: 0x33b0814d4f061d86, 3: 0xa9088dda485b481c,
		4: 0x57648c318a7a307e, 8: 0xb0fb3e3c3f94990a, 9: 0x8aca5cb309437c2e, 16: 0x2bd926d88792965a,
		17: 0x621f018aad19b14a, 32: 0x8911535e799e4d99, 33: 0xb6d8b523db9b284c, 128: 0xe9549af9a74093e6,
		129: 0xb54ad1cd8a4c84b9, 240: 0x3e136902ec966624, 241: 0xbd7d29b6ba966d6a, 256: 0xff5a1cefade75bb9,
		1024: 0xdc5acf0b043c445b, 1025: 0xc856c953bbdbc807, 3000: 0xb751069dffeae2cf,
	} {
		if got := Sum(sample(length)); got != want {
			t.Errorf("%d bytes: got %#x, want %#x", length, got, want)
		}
	}
}

func TestSumOfEachLength(t *testing.T) {
	const want uint64 = 0x43dac84f08442d58
	var got uint64
	for length := range 2200 {
		got = got*31 + Sum(sample(length))
	}
	if got != want {
		t.Errorf("got %#x, want %#x", got, want)
	}
}

func sample(length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = byte(7*i + length)
	}
	return string(text)
}
