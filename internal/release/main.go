// Command release builds an archive of pdl-opt for each system, and their
// checksums, in dist/. It is run by "make dist", from the top of the tree.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	if err := os.MkdirAll("dist", 0o777); err != nil {
		log.Fatal(err)
	}
	var sums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, archive, err := release(system, arch)
			if err == nil {
				err = os.WriteFile(filepath.Join("dist", name), archive, 0o666)
			}
			if err != nil {
				log.Fatalf("%s/%s: %v", system, arch, err)
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join("dist", name))
		}
	}
	if err := os.WriteFile(filepath.Join("dist", "SHA256SUMS"), sums.Bytes(), 0o666); err != nil {
		log.Fatal(err)
	}
}

// release returns an archive of one folder, which holds the binary, the manual and the examples.
func release(system, arch string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "pdl-opt-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = "pdl-opt-" + system + "-" + arch
	folder := filepath.Join(stage, name)

	readme, err := os.ReadFile("README.md")
	if err := cmp.Or(err,
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("examples")),
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o666),
	); err != nil {
		return "", nil, err
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", folder+string(filepath.Separator), "./cmd/pdl-opt")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := build.Run(); err != nil {
		return "", nil, err
	}

	var out bytes.Buffer
	if system == "windows" {
		name, err = name+".zip", writeZip(&out, os.DirFS(stage))
	} else {
		name, err = name+".tar.gz", writeTarGz(&out, os.DirFS(stage))
	}
	return name, out.Bytes(), err
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return cmp.Or(archive.AddFS(files), archive.Close())
}

func writeTarGz(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return cmp.Or(archive.AddFS(files), archive.Close(), compressed.Close())
}
