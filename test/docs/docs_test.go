// Package docs_test runs the commands that the manual shows, and checks its links.
//
// Each page is read from top to bottom, in a folder of its own that has a copy of
// examples/. A code block whose first line is a comment that holds only a file
// name, as "// rules.pdll", becomes that file, less that line. In a console
// block, a line that starts with "$ " is run by sh, and the lines after it are
// its standard output and error. A line of "..." stands for any lines.
package docs_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	pdlopt "github.com/pdl-opt/pdl-opt"
)

const (
	root = "../.."
	// actAsCommand, in the environment, makes the test binary be pdl-opt.
	actAsCommand = "PDL_OPT_DOCS_TEST"
)

func TestMain(m *testing.M) {
	if os.Getenv(actAsCommand) != "" {
		os.Exit(pdlopt.Main(os.Args[1:], pdlopt.Extensions{}))
	}
	m.Run()
}

func pages(t *testing.T) map[string]string {
	paths, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{}
	for _, path := range append(paths, filepath.Join(root, "README.md"), filepath.Join(root, "CHANGELOG.md")) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

func TestCommands(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	fileName := regexp.MustCompile(`\A(?://|#) ([\w-]+\.\w+)\n`)

	for path, text := range pages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			must(t, os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(filepath.Join(root, "examples"))))
			must(t, os.Mkdir(filepath.Join(dir, "bin"), 0o777))
			must(t, os.Symlink(self, filepath.Join(dir, "bin", "pdl-opt")))

			for _, block := range blocks.FindAllStringSubmatch(text, -1) {
				language, body := block[1], block[2]
				if name := fileName.FindStringSubmatch(body); name != nil {
					must(t, os.WriteFile(filepath.Join(dir, name[1]), []byte(body[len(name[0]):]), 0o666))
				} else if language == "console" {
					for _, exchange := range strings.Split("\n"+body, "\n$ ")[1:] {
						command, want, _ := strings.Cut(exchange, "\n")
						check(t, dir, command, want)
					}
				}
			}
		})
	}
}

func check(t *testing.T, dir, command, want string) {
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), actAsCommand+"=1", "PATH="+filepath.Join(dir, "bin")+":"+os.Getenv("PATH"))
	output, err := cmd.CombinedOutput()

	var pattern strings.Builder
	for line := range strings.Lines(strings.TrimRight(want, "\n")) {
		if strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(?s:.*)`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(line))
		}
	}
	got := strings.TrimRight(string(output), "\n")
	if !regexp.MustCompile(`\A` + pattern.String() + `\z`).MatchString(got) {
		t.Errorf("$ %s\nwant:\n%s\ngot:\n%s", command, want, got)
	} else if showsFailure := strings.Contains(want, "error:") || strings.Contains(want, "FAIL"); (err != nil) != showsFailure {
		t.Errorf("$ %s\nthe page does not show its outcome: %v", command, err)
	}
}

func TestLinks(t *testing.T) {
	links := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	code := regexp.MustCompile("(?ms)^```.*?^```$|`[^`\n]*`")
	for path, text := range pages(t) {
		for _, link := range links.FindAllStringSubmatch(code.ReplaceAllString(text, ""), -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if link[2] != "" && !hasHeading(t, target, link[2]) {
				t.Errorf("%s: %s has no heading #%s", path, target, link[2])
			}
		}
	}
}

func hasHeading(t *testing.T, path, anchor string) bool {
	text, err := os.ReadFile(path)
	must(t, err)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(string(text), -1) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		if strings.ReplaceAll(words, " ", "-") == anchor {
			return true
		}
	}
	return false
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
