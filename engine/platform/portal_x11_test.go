//go:build system && !js && !windows && !darwin

package platform

import (
	"bufio"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

// This test needs dbus-daemon.

// portal stands in for the desktop's. It chooses its file when pictures are asked for, and is otherwise closed.
type portal struct {
	bus *dbus.Conn
	uri string
}

func (p portal) OpenFile(_, _ string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	const request = "/org/freedesktop/portal/desktop/request/1/a"
	status, results := uint32(2), map[string]any{}
	if strings.Contains(fmt.Sprint(options["filters"].Value()), "*.HEIC") {
		status, results["uris"] = 0, []string{p.uri}
	}
	if err := p.bus.Emit(request, "org.freedesktop.portal.Request.Response", status, results); err != nil {
		return "", dbus.MakeFailedError(err)
	}
	return request, nil
}

// privateBus starts a bus that can start no services, and returns its address.
func privateBus(t *testing.T) string {
	config := writeFile(t, t.TempDir()+"/bus.conf", `<busconfig><listen>unix:tmpdir=`+os.TempDir()+`</listen>
		<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`)
	daemon := exec.Command("dbus-daemon", "--print-address", "--config-file", config)
	output, _ := daemon.StdoutPipe()
	if err := daemon.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = daemon.Process.Signal(os.Interrupt), daemon.Wait() })
	address, _ := bufio.NewReader(output).ReadString('\n')
	return strings.TrimSpace(address)
}

func TestThePortalIsAskedFirst(t *testing.T) {
	address := privateBus(t)
	withNoPickers(t)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	bus, err := sessionBus()
	if err != nil {
		t.Fatal(err)
	}
	defer bus.Close()
	chosen := url.URL{Scheme: "file", Path: writeFile(t, t.TempDir()+"/blå + 100%.png", "pixels")}
	if err := bus.Export(
		portal{bus, chosen.String()},
		"/org/freedesktop/portal/desktop",
		"org.freedesktop.portal.FileChooser",
	); err != nil {
		t.Fatal(err)
	}
	if _, err := bus.RequestName(portalName, 0); err != nil {
		t.Fatal(err)
	}
	files, err := pickFiles("image/*")
	if files == nil {
		t.Fatal("no files:", err)
	}
	if data, err := fs.ReadFile(files, "blå + 100%.png"); string(data) != "pixels" {
		t.Errorf("read %q, %v", data, err)
	}
	if files, err := pickFiles(""); files != nil || err != nil {
		t.Errorf("closed: %v, %v", files, err)
	}
}
