//go:build !js && !windows && !darwin

package platform

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"

	"parlour/engine/locale"
)

const pickerTitle = "Parlour"

// systemPicker tries the desktop's portal, and then the programs that show a picker.
// With no extensions, any file can be chosen.
func systemPicker(extensions []string) ([]string, error) {
	var patterns []string
	for _, extension := range extensions {
		patterns = append(patterns, "*."+extension, "*."+strings.ToUpper(extension))
	}
	if paths, err := askPortal(patterns); err == nil {
		return paths, nil
	}
	filter := cmp.Or(strings.Join(patterns, " "), "*")
	for _, command := range [][]string{
		{
			"zenity", "--file-selection", "--multiple", "--separator=\n",
			"--title=" + pickerTitle, "--file-filter=" + filter,
		},
		{"kdialog", "--title", pickerTitle, "--multiple", "--separate-output", "--getopenfilename", ".", filter},
	} {
		const cancelled = 1
		output, err := exec.Command(command[0], command[1:]...).Output()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == cancelled {
			return nil, nil
		} else if err == nil {
			return lines(string(output)), nil
		}
	}
	return nil, locale.NewMessage("files.no-picker")
}

// sessionBus connects to the session bus. Unlike dbus.SessionBus, it does not start one if none is running.
func sessionBus() (*dbus.Conn, error) {
	if address := os.Getenv("DBUS_SESSION_BUS_ADDRESS"); address != "" {
		return dbus.Connect(address)
	}
	if dir := os.Getenv("XDG_RUNTIME_DIR"); dir != "" {
		return dbus.Connect("unix:path=" + dbus.EscapeBusAddressValue(filepath.Join(dir, "bus")))
	}
	return nil, errors.ErrUnsupported
}

const portalName = "org.freedesktop.portal.Desktop"

// portalFilter is a named list of patterns, as the portal takes it.
type portalFilter struct {
	Name  string
	Rules []portalRule
}

type portalRule struct {
	Kind    uint32 // 0 for a pattern
	Pattern string
}

// askPortal speaks to the portal itself: github.com/rymdport/portal makes a
// space of each + in a file's name, and panics at an answer with no files.
func askPortal(patterns []string) ([]string, error) {
	bus, err := sessionBus()
	if err != nil {
		return nil, err
	}
	defer bus.Close()
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	err = errors.Join(
		bus.AddMatchSignal(dbus.WithMatchInterface("org.freedesktop.portal.Request"), dbus.WithMatchMember("Response")),
		bus.AddMatchSignal(
			dbus.WithMatchMember("NameOwnerChanged"),
			dbus.WithMatchArg(0, portalName),
			dbus.WithMatchArg(2, ""),
		),
	)
	if err != nil {
		return nil, err
	}
	options := map[string]any{"multiple": true}
	if len(patterns) > 0 {
		filter := portalFilter{Name: strings.Join(patterns[:4], " ") + " …"}
		for _, pattern := range patterns {
			filter.Rules = append(filter.Rules, portalRule{Pattern: pattern})
		}
		options["filters"] = []portalFilter{filter}
	}
	starting, stop := context.WithTimeout(context.Background(), 10*time.Second)
	defer stop()
	var request dbus.ObjectPath
	err = bus.Object(portalName, "/org/freedesktop/portal/desktop").
		CallWithContext(starting, "org.freedesktop.portal.FileChooser.OpenFile", 0, "", pickerTitle, options).
		Store(&request)
	if err != nil {
		return nil, err
	}
	return portalAnswer(signals, request)
}

func portalAnswer(signals <-chan *dbus.Signal, request dbus.ObjectPath) ([]string, error) {
	for signal := range signals {
		if strings.HasSuffix(signal.Name, ".NameOwnerChanged") { // The portal has ended.
			break
		}
		if signal.Path != request {
			continue
		}
		var status uint32
		var results map[string]dbus.Variant
		if err := dbus.Store(signal.Body, &status, &results); err != nil || status != 0 { // It was cancelled or closed.
			return nil, err
		}
		uris, _ := results["uris"].Value().([]string)
		return localPaths(uris), nil
	}
	return nil, dbus.ErrClosed
}
