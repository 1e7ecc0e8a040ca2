package check_test

import (
	"os"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/classes"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// execute runs the main function of a program.
func execute(program string) (err error) {
	library := api.NewLibrary(asm.NewContext())
	library.Dialects, library.Log = classes.NewTable(library), func(string) {}
	library.Check(nil, func() {
		tokens := scan.Preprocess(source.NewFile("main.cpp", program), library.Macros(), nil)
		library.Program.Declare(&check.Unit{Role: check.File}, syntax.File(tokens))
	})
	r := library.NewRun()
	defer r.Thread().Catch(&err)
	(&api.Hook{Result: "void", Body: "main();"}).Call(r)
	return nil
}

func TestPrograms(t *testing.T) {
	for _, name := range []string{"language", "orders"} {
		t.Run(name, func(t *testing.T) {
			program, err := os.ReadFile("testdata/" + name + ".cpp")
			if err != nil {
				t.Fatal(err)
			}
			if err := execute(string(program)); err != nil {
				t.Error(source.Diagnostics(err)[0].Render(false))
			}
		})
	}
}

func TestEachFunctionOfThePreludeChecks(t *testing.T) {
	library := api.NewLibrary(dialects.NewContext())
	table := classes.NewTable(library)
	library.Dialects = table
	library.Check(nil, func() {
		for name := range library.Context.DialectNames() {
			table.ClassOf(name + ".") // which declares the classes of its ops, with what the prelude adds to them
		}
		count, faults := library.Program.CheckAll()
		if count < 2000 {
			t.Errorf("only %d functions are checked", count)
		}
		for _, fault := range faults {
			t.Error(fault)
		}
	})
}

func TestWhatIsUndefinedIsAFault(t *testing.T) {
	for _, test := range [][2]string{
		{"int n; return n;", "a variable is read before it is set"},
		{"int n = INT_MAX; return n + 1;", "2147483647 + 1 overflows a signed integer of 32 bits"},
		{"int n = 0; return 1 / n;", "division by zero"},
		{"int *p = nullptr; return *p;", "null is dereferenced"},
		{"int a[2] = {}; return a[2];", "index 2 is out of range for a size of 2"},
		{"std::optional<int> none; return *none;", "an optional that is empty is read"},
		{"assert(1 > 2); return 0;", "an assertion fails: 1 > 2"},
		{"if (false) return 1;", "'main' ends without a return"},
		{"return main();", "calls are nested more than 2000 deep"},
		{"std::vector<int> v(1ul << 40); return 0;", "the code has allocated more than 1024 MiB"},
		{"union { int32_t n; float x; } u; u.n = 1; return u.x;", "a union is supported only of numbers that have 64 bits"},
		{"struct S { char c; int n; }; return sizeof(S);", "the size of 'S' is not known"},
		{`return system("true");`, "unknown helper 'system'; a script can stand in, with a function 'system'"},
	} {
		if err := execute("int main() { " + test[0] + " }"); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%s\n got: %v\nwant: %s", test[0], err, test[1])
		}
	}
}

func TestOnlyWhatRunsMustBeKnown(t *testing.T) {
	if err := execute("int unused() { goto nowhere; } int main() { if (false) return unknown(); return 0; }"); err != nil {
		t.Error(err)
	}
}

func FuzzProgram(f *testing.F) {
	for _, seed := range []string{
		"template <class T> struct A { T x; A<T *> next(); }; int main() { return A<int>{1}.x; }",
		"struct B { virtual int f() { return 1; } }; struct D : B { using B::B; }; int main() { D d; B &b = d; return b.f(); }",
		"enum E { a = 1, b }; namespace n { using F = E; } int main() { auto l = [x = n::F::b](auto... y) { return (x + ... + y); }; return l(1, 2); }",
		"int main() { std::vector<int> v{1, 2}; for (auto [i, x] : llvm::enumerate(v)) switch (x) { case 1: x += i; } return v[0]; }",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, program string) {
		if err := execute(program); err != nil && err.Error() == "" {
			t.Error("a fault has no message")
		}
	})
}
