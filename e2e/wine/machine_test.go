//go:build e2e && linux

package wine

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"parlour/e2e/desk"
)

const (
	version = "9.8.7-test"
	// The programs lie in a folder whose name is hard on them.
	programs = `C:\Mine små spill\`
	parlour  = programs + "parlour.exe"
	standIn  = programs + "standin.exe"
	more     = programs + "more.com"
)

// The screen is a small laptop's, with a taskbar of two rows.
var screen, workArea = image.Pt(1366, 768), image.Rect(0, 0, 1366, 768-96)

// pc is shared by the tests, since it takes seconds to make. They take turns at its keyboard.
var pc machine

// machine is a Wine prefix with the programs in it, and its screen.
type machine struct {
	*desk.Desk
	dir    string
	server *desk.Process
}

func TestMain(m *testing.M) {
	status, err := 1, pc.boot()
	if err == nil {
		status = m.Run()
	}
	err = errors.Join(err, pc.shutDown())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

func (m *machine) boot() (err error) {
	// Wine's services leave their parents. This makes them ours, so that shutDown can wait for them.
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return err
	}
	m.dir, err = os.MkdirTemp("", "wine")
	if err != nil {
		return err
	}
	m.Desk, err = desk.Open(desk.Options{Size: screen, Keyboard: "no"})
	if err != nil {
		return err
	}
	if err := errors.Join(
		m.SetWorkArea(workArea),
		os.MkdirAll(m.path(programs), 0o755),
		os.MkdirAll(m.path(`C:\windows\system32`), 0o755),
	); err != nil {
		return err
	}
	var steps errgroup.Group
	steps.Go(m.install)
	steps.Go(m.startWine)
	if err := steps.Wait(); err != nil {
		return err
	}
	return m.logIn()
}

// logIn keeps Wine's desktop running. Each program would otherwise start it anew, which takes a second.
func (m *machine) logIn() error {
	session, err := m.Spawn(m.command("wine", standIn, "log-in"))
	if err != nil {
		return err
	}
	if err := desk.Until("Wine's desktop", func() bool {
		return strings.HasSuffix(session.Stderr(), "ready")
	}); err != nil {
		return fmt.Errorf("%w\n%s", err, session.Stderr())
	}
	return nil
}

func (m *machine) install() error {
	for _, line := range [][]string{
		{"x86_64-w64-mingw32-gcc", "-shared", "-o", m.path(`C:\windows\system32\bcryptprimitives.dll`), "testdata/bcryptprimitives.c"},
		{"go", "run", "parlour/tools/dist", "release", "-only", "windows-amd64", "-version", version, "-o", m.dir},
		{"unzip", "-qj", filepath.Join(m.dir, "parlour-"+version+"-windows-amd64.zip"), "-d", m.path(programs)},
		{"env", "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0", "go", "build", "-trimpath", "-o", m.path(standIn), "./standin"},
		{"cp", m.path(standIn), m.path(more)}, // Wine would tell a link by the first name.
	} {
		if output, err := exec.Command(line[0], line[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%v: %w\n%s", line, err, output)
		}
	}
	return nil
}

// startWine runs the server as our child. All Wine's processes end with it, also if the tests are killed.
func (m *machine) startWine() (err error) {
	answers := func() bool { return m.command("wineserver", "--kill=0").Run() == nil }
	// The first command chooses the socket's folder. Two at once would each choose their own, and never meet.
	if answers() {
		return errors.New("a server is running in the new prefix")
	}
	server := m.command("wineserver", "--foreground", "--persistent")
	server.SysProcAttr = &syscall.SysProcAttr{
		Setpgid:   true,
		Pdeathsig: syscall.SIGINT,
	} // At any other signal it leaves them running.
	m.server, err = m.Spawn(server)
	if err != nil {
		return err
	}
	if err := desk.Until("Wine's server", answers); err != nil {
		return fmt.Errorf("%w\n%s", err, m.server.Stderr())
	}
	return m.command("wine", "cmd", "/c", "exit").Run() // The first program to run has the prefix made.
}

func (m *machine) shutDown() (err error) {
	if m.server != nil {
		_, err = m.server.Stop(os.Interrupt)
	}
	if m.Desk != nil {
		m.Close()
	}
	return errors.Join(err, desk.Until("all Wine's processes to end", func() bool {
		for {
			if ended, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); ended <= 0 {
				return errors.Is(err, syscall.ECHILD)
			}
		}
	}), os.RemoveAll(m.dir))
}

// soundSocket has no server until a test starts one.
func (m *machine) soundSocket() string { return filepath.Join(m.dir, "sound") }

func (m *machine) environment() []string {
	return []string{
		"WINEPREFIX=" + filepath.Join(
			m.dir,
			"prefix",
		),
		"TMPDIR=" + m.dir,
		"WINEDEBUG=-all",
		"PULSE_SERVER=unix:" + m.soundSocket(),
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", // Without the first two, Wine offers to download Mono and Gecko.
	}
}

func (m *machine) command(tool string, args ...string) *exec.Cmd {
	command := exec.Command(tool, args...)
	command.Env, command.Dir = slices.Concat(m.Environment(), m.environment()), m.dir
	return command
}

// path is where a path on C: lies for us.
func (m *machine) path(onC string) string {
	return filepath.Join(m.dir, "prefix", "drive_c", strings.ReplaceAll(strings.TrimPrefix(onC, "C:"), `\`, "/"))
}
