// Package desk drives the program in a real window, on an X server of its own.
// It needs Xvfb, xdotool and setxkbmap, and openbox for a window manager.
package desk

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Patience is how long any wait lasts. Only a failure uses it up, so it is
// long enough for a loaded machine.
var Patience = 60 * time.Second

// Options is what kind of desk to open.
type Options struct {
	Size          image.Point // of the screen; 1280×800 by default
	DPI           int         // 192 makes a screen of double density; 96 by default
	WindowManager bool
	Keyboard      string // an XKB layout; "us" by default
}

// Desk is a private X server. Close ends it, and all that was started on it.
type Desk struct {
	Display string
	Size    image.Point

	pressedAt image.Point
	dir       string
	x         *xgb.Conn
	root      xproto.Window
	processes []*Process
}

// Open starts an X server on a free display.
func Open(options Options) (*Desk, error) {
	dir, err := os.MkdirTemp("", "desk")
	if err != nil {
		return nil, err
	}
	d := &Desk{dir: dir, Size: cmp.Or(options.Size, image.Pt(1280, 800))}
	err = d.startServer()
	if err == nil {
		err = d.useKeyboard(cmp.Or(options.Keyboard, "us"))
	}
	if err == nil && options.DPI != 0 {
		resource := fmt.Appendf(nil, "Xft.dpi: %d\n", options.DPI)
		err = xproto.ChangePropertyChecked(d.x, xproto.PropModeReplace, d.root,
			xproto.AtomResourceManager, xproto.AtomString, 8, uint32(len(resource)), resource).Check()
	}
	if err == nil && options.WindowManager {
		err = d.startWindowManager()
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (d *Desk) startServer() error {
	number, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer number.Close()
	server := exec.Command(
		"Xvfb",
		"-displayfd",
		"3",
		"-screen",
		"0",
		fmt.Sprintf("%dx%dx24", d.Size.X, d.Size.Y),
		"-nolisten",
		"tcp",
		"-noreset",
	)
	server.ExtraFiles = []*os.File{writer}
	process, err := d.Spawn(server)
	writer.Close()
	if err != nil {
		return err
	}
	_ = number.SetReadDeadline(time.Now().Add(Patience)) // Without one, a server that ends still closes the pipe.
	line, err := bufio.NewReader(number).ReadString('\n')
	if err != nil {
		return fmt.Errorf("no display from Xvfb: %w\n%s", err, process.Stderr())
	}
	d.Display = ":" + strings.TrimSpace(line)
	d.x, err = xgb.NewConnDisplay(d.Display)
	if err != nil {
		return err
	}
	d.root = xproto.Setup(d.x).DefaultScreen(d.x).Root
	return nil
}

func init() { xgb.Logger.SetOutput(io.Discard) } // It remarks on the missing .Xauthority.

func (d *Desk) useKeyboard(layout string) error {
	// The first key makes xdotool's keyboard the server's, which would undo the layout.
	if err := d.Key("Shift_L"); err != nil {
		return err
	}
	return d.run("setxkbmap", layout)
}

func (d *Desk) startWindowManager() error {
	ready := d.dir + "/openbox-ready"
	openbox := exec.Command("openbox", "--startup", "touch "+ready)
	openbox.Env = d.Environment()
	if _, err := d.Spawn(openbox); err != nil {
		return err
	}
	return Until("openbox to start", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
}

// Environment is what a program on this desk gets: the display, an empty home,
// English, and no sound device.
func (d *Desk) Environment() []string {
	return []string{
		"DISPLAY=" + d.Display,
		"HOME=" + d.dir,
		"XDG_RUNTIME_DIR=" + d.dir,
		"PATH=" + os.Getenv("PATH"),
		"LANG=C.UTF-8",
		"PULSE_SERVER=unix:" + d.dir + "/no-sound",
		"ALSA_CONFIG_PATH=" + os.DevNull,
		"XDG_CACHE_HOME=" + sharedCache(),
	}
}

// sharedCache saves each start from compiling the shaders anew.
func sharedCache() string {
	dir, _ := os.UserCacheDir() // With none, the empty value counts as unset.
	return dir
}

// Spawn starts a process that ends with the desk.
func (d *Desk) Spawn(command *exec.Cmd) (*Process, error) {
	process, err := startProcess(command)
	if err == nil {
		d.processes = append(d.processes, process)
	}
	return process, err
}

func (d *Desk) run(tool string, args ...string) error {
	command := exec.Command(tool, args...)
	command.Env = d.Environment()
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", tool, strings.Join(args, " "), err, output)
	}
	return nil
}

// Close ends all that was started, the latest first.
func (d *Desk) Close() {
	for i := len(d.processes) - 1; i > 0; i-- {
		d.processes[i].Kill()
	}
	if d.x != nil {
		d.x.Close()
	}
	if len(d.processes) > 0 {
		server := d.processes[0]
		if _, err := server.Stop(syscall.SIGTERM); err != nil { // A kill would leave its socket behind.
			server.Kill()
		}
	}
	_ = os.RemoveAll(d.dir)
}

// Until waits for a condition to hold.
func Until(what string, holds func() bool) error {
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("waited %v for %s", Patience, what)
		}
	}
	return nil
}
