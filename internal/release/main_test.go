package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestArchivesKeepNamesModesAndContents(t *testing.T) {
	files := fstest.MapFS{
		"top/pdl-opt":   {Data: []byte("binary"), Mode: 0o755},
		"top/docs/a.md": {Data: []byte("manual"), Mode: 0o644},
	}
	want := map[string]string{"top/pdl-opt": "-rwxr-xr-x binary", "top/docs/a.md": "-rw-r--r-- manual"}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	note := func(found map[string]string, name string, info fs.FileInfo, r io.Reader) {
		data, err := io.ReadAll(r)
		if must(err); !info.IsDir() {
			found[name] = fmt.Sprintf("%v %s", info.Mode(), data)
		}
	}
	var zipped, tarred bytes.Buffer
	must(errors.Join(writeZip(&zipped, files), writeTarGz(&tarred, files)))

	inZip := map[string]string{}
	zipReader, err := zip.NewReader(bytes.NewReader(zipped.Bytes()), int64(zipped.Len()))
	must(err)
	for _, file := range zipReader.File {
		r, err := file.Open()
		must(err)
		note(inZip, file.Name, file.FileInfo(), r)
	}
	if diff := cmp.Diff(want, inZip); diff != "" {
		t.Errorf("zip (-want +got):\n%s", diff)
	}

	inTar := map[string]string{}
	plain, err := gzip.NewReader(&tarred)
	must(err)
	tarReader := tar.NewReader(plain)
	for header, err := tarReader.Next(); err != io.EOF; header, err = tarReader.Next() {
		must(err)
		note(inTar, header.Name, header.FileInfo(), tarReader)
	}
	if diff := cmp.Diff(want, inTar); diff != "" {
		t.Errorf("tar.gz (-want +got):\n%s", diff)
	}
}
