package lit

import (
	"encoding/xml"
	"fmt"
	"path/filepath"
	"time"
)

type junitReport struct {
	XMLName xml.Name   `xml:"testsuites"`
	Suite   junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Seconds  string      `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Folder  string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Seconds string        `xml:"time,attr"`
	Failure *junitMessage `xml:"failure"`
	Skipped *junitMessage `xml:"skipped"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit returns the results in the XML that CI services read.
func JUnit(results []Result) ([]byte, error) {
	seconds := func(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }
	suite := junitSuite{Name: "pdl-opt", Tests: len(results)}
	suite.Failures, suite.Skipped = tally(results)
	var total time.Duration
	for _, result := range results {
		c := junitCase{Folder: filepath.ToSlash(filepath.Dir(result.Test)), Name: filepath.Base(result.Test), Seconds: seconds(result.Elapsed)}
		if result.Status.IsFailure() {
			c.Failure = &junitMessage{string(result.Status), result.Details}
		} else if result.Status == Unsupported {
			c.Skipped = &junitMessage{Message: result.Details}
		}
		suite.Cases = append(suite.Cases, c)
		total += result.Elapsed
	}
	suite.Seconds = seconds(total)
	body, err := xml.MarshalIndent(junitReport{Suite: suite}, "", "  ")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, body), err
}
