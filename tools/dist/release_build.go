package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"parlour/engine/cli"
)

// A version goes into file names, linker flags and XML, so it is kept plain.
var versionPattern = regexp.MustCompile(`^v?((\d+\.\d+\.\d+)(?:-[0-9A-Za-z.-]+)?)$`)

// releaseBuild is what all editions of a release have in common.
type releaseBuild struct {
	version  string
	numbers  string    // the version without a suffix such as -rc.1
	commit   string    // empty outside a git checkout
	made     time.Time // the commit's time, so that building again gives the same bytes
	checkout string
	scratch  string
	home     string // the address of the release's own site, or ""
	// stock compiles the stock site, the first time that it is called.
	stock func() (site, error)
}

// sourceVersion is the version that a plain "go build" gives.
func sourceVersion() string { return strings.Fields(cli.Version())[1] }

func newReleaseBuild(version string) (releaseBuild, error) {
	parts := versionPattern.FindStringSubmatch(version)
	if parts == nil {
		return releaseBuild{}, fmt.Errorf("the version %q is not like 1.2.3 or 1.2.3-rc.1", version)
	}
	checkout, err := commandOutput(exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "parlour"))
	if err != nil {
		return releaseBuild{}, err
	}
	build := releaseBuild{version: parts[1], numbers: parts[2], checkout: checkout}
	build.commit, build.made = headCommit(checkout)
	return build, nil
}

// headCommit asks git itself, since Go's own stamp may be switched off.
func headCommit(checkout string) (commit string, made time.Time) {
	git := func(args ...string) string {
		output, _ := commandOutput(
			exec.Command("git", append([]string{"--no-optional-locks", "-C", checkout}, args...)...),
		)
		return output
	}
	// Sources that are unpacked inside some other repository must not get its commit.
	_, notOurs := os.Stat(filepath.Join(checkout, ".git"))
	hash, seconds, _ := strings.Cut(git("show", "--no-patch", "--no-show-signature", "--format=%H %ct"), " ")
	unix, err := strconv.ParseInt(seconds, 10, 64)
	if notOurs != nil || err != nil {
		return "", time.Now().UTC().Truncate(time.Second)
	}
	commit = hash[:12]
	if git("status", "--porcelain") != "" {
		commit += "-modified"
	}
	return commit, time.Unix(unix, 0).UTC()
}

// compile returns the program for one system.
func (b releaseBuild) compile(goos, goarch string, linkerFlags ...string) ([]byte, error) {
	program := filepath.Join(b.scratch, goos+"-"+goarch)
	overlay, err := b.overlayWithEdition()
	if err != nil {
		return nil, err
	}
	linkerFlags = append(
		linkerFlags,
		"-s",
		"-w",
		"-X parlour/engine/cli.version="+b.version,
		"-X parlour/engine/cli.commit="+b.commit,
		"-X parlour/"+stockPackage+".home="+b.home,
	)
	build := goFor(
		goos,
		goarch,
		"build",
		"-trimpath",
		"-buildvcs=false",
		"-overlay="+overlay,
		"-tags=nodynamic", // The system's libheif would be preferred to ours, and an old one fails on new photos.
		"-ldflags",
		strings.Join(linkerFlags, " "),
		"-o",
		program,
		"parlour",
	)
	if _, err := commandOutput(build); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// goFor is a go command that builds for a system's oldest processors, with no cgo.
func goFor(goos, goarch string, args ...string) *exec.Cmd {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch, "GOAMD64=v1", "GOARM64=v8.0")
	return command
}

func commandOutput(command *exec.Cmd) (string, error) {
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf(
			"%s %s: %w\n%s",
			command.Args[0],
			command.Args[1],
			err,
			bytes.TrimSpace(complaints.Bytes()),
		)
	}
	return strings.TrimSpace(string(output)), nil
}
