package tablegen

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

const operands = `
class A; class B : A; def a : A; def b : B; def op; def other;
class Factorial<int n> { int r = !if(!le(n, 1), 1, !mul(n, Factorial<!sub(n, 1)>.r)); }
class Pair<int x, int y = !add(x, 1)> { list<int> both = [x, y]; }
defvar global = "G";
`

// The expected values are those of llvm-tblgen 22.
var valueTests = []struct{ value, want string }{
	{`0xFFFFFFFFFFFFFFFF`, `-1`},
	{`0b0101`, `{ 0, 1, 0, 1 }`},
	{`"a\tb" "c"`, "\"a\tbc\""},
	{`[{code}] # "text"`, `[{codetext}]`},
	{`"x" # global # 1 # true`, `"xglobal11"`},
	{`global # a`, `"Ga"`},
	{`{1, 0b10, ?}`, `{ 1, 1, 0, ? }`},
	{`6{1...2}`, `{ 1, 1 }`},
	{`0b1100{3-1}`, `{ 1, 1, 0 }`},
	{`[1, 2, 3, 4][3...1, 0]`, `[4, 3, 2, 1]`},
	{`[4, 5, 6][[2, 0]]`, `[6, 4]`},
	{`[4, 5][1]`, `5`},
	{`[4, 5][1,]`, `[5]`},
	{`(op:$n 1:$a, $b, (op))`, `(op:$n 1:$a, ?:$b, (op))`},
	{`Factorial<10>.r`, `3628800`},
	{`Pair<1>.both`, `[1, 2]`},
	{`Pair<y = 5, x = 2>.both`, `[2, 5]`},
	{`!add(1, 2, 3)`, `6`},
	{`!sub(1, 2)`, `-1`},
	{`!mul(2, -3)`, `-6`},
	{`!div(-7, 2)`, `-3`},
	{`!and(0b11, 1, true)`, `1`},
	{`!or(1, 4)`, `5`},
	{`!xor(3, 5)`, `6`},
	{`!shl(1, 63)`, `-9223372036854775808`},
	{`!sra(-8, 1)`, `-4`},
	{`!srl(-1, 60)`, `15`},
	{`!not(5)`, `0`},
	{`!logtwo(9)`, `3`},
	{`[!eq(a, a), !ne(a, b), !lt("a", "b"), !le(2, 1), !gt(0b10, 1), !ge(1, 1)]`, `[1, 1, 1, 0, 1, 1]`},
	{`!strconcat("a", "b", "c")`, `"abc"`},
	{`!toupper("aé1")`, `"Aé1"`},
	{`!tolower("AbC")`, `"abc"`},
	{`!substr("abcd", 1, 2)`, `"bc"`},
	{`!substr("abcd", 4)`, `""`},
	{`!find("abca", "a", 1)`, `3`},
	{`!find("abc", "z")`, `-1`},
	{`!match("abc", "^ab+")`, `1`},
	{`!interleave([1, 2], ", ")`, `"1, 2"`},
	{`!interleave([]<string>, ", ")`, `""`},
	{`!subst("a", "bb", "banana")`, `"bbbnbbnbb"`},
	{`!subst(a, b, a)`, "b {\t// A B\n}\n"},
	{`!listconcat([a], [b], [])`, `[a, b]`},
	{`!listsplat("a", 2)`, `["a", "a"]`},
	{`!listremove([1, 2, 1], [1])`, `[2]`},
	{`!head([1, 2])`, `1`},
	{`!tail([1, 2])`, `[2]`},
	{`!range(3)`, `[0, 1, 2]`},
	{`!range(5, 1, -2)`, `[5, 3]`},
	{`!range(1, 5, -1)`, `[]`},
	{`!range(["a", "b"])`, `[0, 1]`},
	{`[!size("abc"), !size([1]), !size((op 1, 2)), !empty(""), !empty([1])]`, `[3, 1, 2, 1, 0]`},
	{`!con((op:$n 1:$a), (? 2), (op:$m))`, `(op:$n 1:$a, 2)`},
	{`!dag(op, [1, 2], ["a", ?])`, `(op 1:$a, 2)`},
	{`!dag(op, ?, ["a"])`, `(op ?:$a)`},
	{`!getdagop((op 1))`, "op {\n}\n"},
	{`!setdagop((op:$n 1:$a), other)`, `(other 1:$a)`},
	{`!getdagopname((op:$n))`, `"n"`},
	{`!setdagopname((op 1), "n")`, `(op:$n 1)`},
	{`!getdagarg<int>((op 1:$a, 2:$b), "b")`, `2`},
	{`!getdagarg<string>((op 1), 0)`, `?`},
	{`!setdagarg((op 1:$a), 0, "x")`, `(op "x":$a)`},
	{`!getdagname((op 1:$a), 0)`, `"a"`},
	{`!setdagname((op 1:$a), "a", "b")`, `(op 1:$b)`},
	{`!cast<A>("b")`, "b {\t// A B\n}\n"},
	{`!cast<string>(0b101)`, `"5"`},
	{`!cast<bits<3>>(-2)`, `{ 1, 1, 0 }`},
	{`!foreach(v, [a, b], !isa<B>(v))`, `[0, 1]`},
	{`!exists<B>("b")`, `1`},
	{`!exists<B>("a")`, `0`},
	{`!instances<A>()`, `[a, b]`},
	{`!instances<A>("^b$")`, `[b]`},
	{`[!initialized(?), !initialized(1)]`, `[0, 1]`},
	{`!if(0, "yes", "no")`, `"no"`},
	{`!cond(false: 1, !eq(1, 1): 2, true: 3)`, `2`},
	{`!foreach(v, (op op:$x, (op a)), !subst(op, other, v))`, `(other other:$x, (other a))`},
	{`!filter(v, [1, 2, 3], !ne(v, 2))`, `[1, 3]`},
	{`!foldl(0, [1, 2, 3], total, v, !add(!mul(total, 10), v))`, `123`},
	{`!repr(b)`, "\"b {\t// A B\n}\n\""},
}

func TestValues(t *testing.T) {
	for _, test := range valueTests {
		t.Run(test.value, func(t *testing.T) {
			records := mustLoad(t, operands+"def result { string text = !repr("+test.value+"); }")
			if diff := cmp.Diff(test.want, records.Def("result").Text("text")); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
