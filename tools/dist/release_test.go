package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/assets"
)

func succeeds[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func smallEdition(extension string) edition {
	return archived("test", extension, func(releaseBuild) ([]member, error) {
		return []member{programMember("bin/run", []byte("program")), plainMember("README.txt", []byte("text"))}, nil
	})
}

func smallBuild(t *testing.T) releaseBuild {
	return releaseBuild{version: "1.2.3-rc.1", numbers: "1.2.3", made: time.Unix(1e9, 0).UTC(), checkout: t.TempDir()}
}

func TestArchivesKeepModesInOneFolder(t *testing.T) {
	want := []string{
		"drwxr-xr-x parlour-1.2.3-rc.1-test/ ",
		"-rw-r--r-- parlour-1.2.3-rc.1-test/README.txt text",
		"drwxr-xr-x parlour-1.2.3-rc.1-test/bin/ ",
		"-rwxr-xr-x parlour-1.2.3-rc.1-test/bin/run program",
	}
	for extension, list := range map[string]func([]byte) []string{".zip": listZip, ".tar.gz": listTar} {
		_, archive, err := smallEdition(extension).make(smallBuild(t))
		if got := list(succeeds(archive, err)); !slices.Equal(got, want) {
			t.Errorf("%s holds %q", extension, got)
		}
	}
}

func listZip(archive []byte) (lines []string) {
	for _, file := range succeeds(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))).File {
		lines = append(
			lines,
			fmt.Sprintf("%v %s %s", file.Mode(), file.Name, succeeds(io.ReadAll(succeeds(file.Open())))),
		)
	}
	return lines
}

func listTar(archive []byte) (lines []string) {
	reader := tar.NewReader(succeeds(gzip.NewReader(bytes.NewReader(archive))))
	for header, err := reader.Next(); err == nil; header, err = reader.Next() {
		lines = append(
			lines,
			fmt.Sprintf("%v %s %s", header.FileInfo().Mode(), header.Name, succeeds(io.ReadAll(reader))),
		)
	}
	return lines
}

func TestOnlyAWholeReleaseHasChecksums(t *testing.T) {
	dir, good := t.TempDir(), smallEdition(".zip")
	if err := writeRelease(dir, smallBuild(t), []edition{good}, io.Discard); err != nil {
		t.Fatal(err)
	}
	const name = "parlour-1.2.3-rc.1-test.zip"
	want := fmt.Sprintf("%x  %s\n", sha256.Sum256(succeeds(os.ReadFile(filepath.Join(dir, name)))), name)
	if got := string(succeeds(os.ReadFile(filepath.Join(dir, checksumsFile)))); got != want {
		t.Errorf("the checksums are %q, want %q", got, want)
	}

	broken := archived("broken", ".zip", func(releaseBuild) ([]member, error) { return nil, errors.New("no compiler") })
	if err := writeRelease(
		dir,
		smallBuild(t),
		[]edition{good, broken},
		io.Discard,
	); err == nil ||
		err.Error() != "broken: no compiler" {
		t.Errorf("the error is %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, checksumsFile)); err == nil {
		t.Error("the earlier checksums are left")
	}
}

func TestReleaseVersions(t *testing.T) {
	if build := succeeds(newReleaseBuild("v1.20.3-rc.1")); build.version != "1.20.3-rc.1" || build.numbers != "1.20.3" {
		t.Errorf("got %+v", build)
	}
	if !versionPattern.MatchString(sourceVersion()) {
		t.Errorf("the source's version is %q", sourceVersion())
	}
	for _, version := range []string{"1.2", "latest", "1.2.3 beta", "1.2.3-a/b", "1.2.3\n"} {
		if _, err := newReleaseBuild(version); err == nil {
			t.Errorf("%q was taken as a version", version)
		}
	}
}

func TestNoCommitOutsideAGitCheckout(t *testing.T) {
	for _, dir := range []string{t.TempDir(), "packaging"} {
		if commit, made := headCommit(dir); commit != "" || made.IsZero() {
			t.Errorf("%s has the commit %q, made %v", dir, commit, made)
		}
	}
}

func TestPackagingIsFilledIn(t *testing.T) {
	build := smallBuild(t)
	for _, text := range [][]byte{build.readme("linux"), build.readme("windows"), build.readme("macos"), build.fill("Info.plist")} {
		if bytes.Contains(text, []byte("{")) || !bytes.Contains(text, []byte("1.2.3")) {
			t.Errorf("not filled in:\n%s", text)
		}
	}
	if strings.Contains(string(build.fill("Info.plist")), "rc.1") {
		t.Error("macOS takes only numbers as a version")
	}
}

func TestUniversalProgram(t *testing.T) {
	var programs [][]byte
	processors := []macho.Cpu{macho.CpuAmd64, macho.CpuArm64}
	for _, cpu := range processors {
		header := succeeds(binary.Append(nil, binary.LittleEndian, macho.FileHeader{
			Magic: macho.Magic64,
			Cpu:   cpu,
			Type:  macho.TypeExec,
		}))
		programs = append(programs, append(header, "\x00\x00\x00\x00the code"...))
	}
	joined := succeeds(universalProgram(programs...))
	arches := succeeds(macho.NewFatFile(bytes.NewReader(joined))).Arches
	for i, cpu := range processors {
		a := arches[i]
		if a.Cpu != cpu || a.Offset%(16<<10) != 0 || !bytes.Equal(joined[a.Offset:][:a.Size], programs[i]) {
			t.Errorf("%v is %+v", cpu, a.FatArchHeader)
		}
	}
}

func TestMacIcon(t *testing.T) {
	icon := succeeds(macIcon(assets.Icon))
	if string(icon[:4]) != "icns" || int(binary.BigEndian.Uint32(icon[4:])) != len(icon) {
		t.Fatalf("the header is %q", icon[:8])
	}
	rest := icon[8:]
	for _, want := range macIconSides {
		length := binary.BigEndian.Uint32(rest[4:])
		size := succeeds(png.DecodeConfig(bytes.NewReader(rest[8:length])))
		if string(rest[:4]) != want.kind || size.Width != want.side {
			t.Errorf("%s is %d wide, want %v", rest[:4], size.Width, want)
		}
		rest = rest[length:]
	}
}
