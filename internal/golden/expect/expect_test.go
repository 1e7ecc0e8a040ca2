package expect

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func TestChecker(t *testing.T) {
	// Each file is checked against one error, "bad value 7", on its line 2.
	for _, test := range []struct {
		name, text   string
		onlyExpected bool
		want         []string
	}{
		{name: "same line", text: "\nop // expected-error {{bad value}}"},
		{name: "offset", text: "// expected-error @+1 {{value}}\nop"},
		{name: "negative offset", text: "\nop\n\n// expected-error@-2 {{value}}"},
		{name: "below", text: "// expected-error @below {{bad}}\nop"},
		{name: "above skips comments", text: "\nop\n// expected-error @above {{bad}}\n// expected-error @above {{none}}",
			want: []string{`f:4:4: error: expected error "none" was not produced`}},
		{name: "regex", text: "\nop // expected-error-re {{bad {{.*}} {{[0-9]}}}}"},
		{name: "regex text is literal", text: "\nop // expected-error-re {{bad.value}}",
			want: []string{"f:2:1: error: unexpected error: bad value 7", `f:2:7: error: expected error "bad.value" was not produced`}},
		{name: "regex is POSIX", text: "\nop // expected-error-re {{{{[[:<:]]}}bad value {{\\d|7}}}}"},
		{name: "regex is not Perl", text: "\nop // expected-error-re {{value {{\\d}}}}", onlyExpected: true,
			want: []string{`f:2:7: error: expected error "value {{\d}}" was not produced`}},
		{name: "invalid regex", text: "\nop // expected-error-re {{{{.*?}}}}", onlyExpected: true,
			want: []string{"f:2:7: error: invalid regex: repetition-operator operand invalid"}},
		{name: "below the last line", text: "\nop // expected-error @below {{bad}}\n", onlyExpected: true,
			want: []string{`f:2:7: error: expected error "bad" was not produced`}},
		{name: "wrong severity", text: "\nop // expected-note {{bad}}",
			want: []string{"f:2:7: error: 'error' diagnostic emitted when expecting a 'note'", `f:2:7: error: expected note "bad" was not produced`}},
		{name: "unexpected", text: "\nop", want: []string{"f:2:1: error: unexpected error: bad value 7"}},
		{name: "only expected", text: "\nop", onlyExpected: true},
	} {
		file := source.NewFile("f", test.text)
		c := Checker{OnlyExpected: test.onlyExpected}
		c.Scan(file)
		c.Check(source.Errorf(source.Position{Name: "f", Line: 2, Column: 1}, "bad value 7"))
		var got []string
		for _, d := range source.Diagnostics(c.Verdict()) {
			got = append(got, d.Error())
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}
