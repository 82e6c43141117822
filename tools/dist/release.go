package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"parlour/engine/publish"
)

const checksumsFile = "SHA256SUMS"

// An edition is one file of a release.
type edition struct {
	system, extension string
	content           func(build releaseBuild, name string) ([]byte, error) // the name has no extension
}

var editions = []edition{
	archived("linux-amd64", ".tar.gz", func(b releaseBuild) ([]member, error) { return linuxEdition(b, "amd64") }),
	archived("linux-arm64", ".tar.gz", func(b releaseBuild) ([]member, error) { return linuxEdition(b, "arm64") }),
	archived("windows-amd64", ".zip", windowsEdition),
	archived("macos", ".zip", macEdition),
	archived("web", ".zip", webEdition),
	{"one-file", ".html", func(b releaseBuild, _ string) ([]byte, error) { return oneFile(b) }},
}

// release builds every edition, and a file of their checksums.
func release(args []string) error {
	flags := flag.NewFlagSet("release", flag.ContinueOnError)
	dir := flags.String("o", filepath.Join("dist", "release"), "the `folder` to write to")
	version := flags.String("version", "", "the `version`, as 1.2.3 or 1.2.3-rc.1 (default: the one in the source)")
	home := homeFlag(flags)
	chosen := editions
	flags.Func("only", "build the archive of one `system`, such as windows-amd64", func(system string) error {
		i := slices.IndexFunc(editions, func(e edition) bool { return e.system == system })
		if i < 0 {
			return errors.New("no archive is made for that system")
		}
		chosen = editions[i : i+1]
		return nil
	})
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	build, err := newReleaseBuild(cmp.Or(*version, sourceVersion()))
	if err != nil {
		return err
	}
	build.scratch, err = os.MkdirTemp("", "parlour-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(build.scratch)
	build.home = *home
	build.stock = sync.OnceValues(func() (site, error) { return compileSite(publish.Game{}, *home) })
	return writeRelease(*dir, build, chosen, os.Stdout)
}

// writeRelease writes the checksums last, so that only a whole release has them.
func writeRelease(dir string, build releaseBuild, editions []edition, progress io.Writer) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	checksumsPath := filepath.Join(dir, checksumsFile)
	if err := os.Remove(checksumsPath); err != nil && !os.IsNotExist(err) {
		return err
	}
	var checksums strings.Builder
	for _, e := range editions {
		name, archive, err := e.make(build)
		if err != nil {
			return fmt.Errorf("%s: %w", e.system, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Fprintf(progress, "%5.1f MB  %s\n", float64(len(archive))/1e6, filepath.Join(dir, name))
	}
	return os.WriteFile(checksumsPath, []byte(checksums.String()), 0o644)
}

func (e edition) make(build releaseBuild) (name string, content []byte, err error) {
	name = "parlour-" + build.version + "-" + e.system
	content, err = e.content(build, name)
	return name + e.extension, content, err
}

// archived is an edition that unpacks to one folder, named as the archive is.
func archived(system, extension string, gather func(releaseBuild) ([]member, error)) edition {
	pack := tarGzipArchive
	if extension == ".zip" {
		pack = zipArchive
	}
	return edition{system, extension, func(build releaseBuild, folder string) ([]byte, error) {
		members, err := gather(build)
		if err != nil {
			return nil, err
		}
		if licence, err := os.ReadFile(filepath.Join(build.checkout, "LICENSE")); err == nil {
			members = append(members, plainMember("LICENSE.txt", licence))
		}
		return pack(inFolder(folder, members), build.made)
	}}
}
