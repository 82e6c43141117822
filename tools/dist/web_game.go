package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"

	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/prefs/audit"
	"parlour/scenes"
)

// packGame packs a game folder or a zip anew, since a browser should neither
// download nor decode photos of full size.
func packGame(path string, warnings io.Writer) ([]byte, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	fsys, name := filetree.Locate(path)
	found, err := formats.Inspect(context.Background(), fsys, name, audit.For(game.Schema(scenes.Games)), nil)
	if err != nil {
		return nil, err
	}
	if err := checkPin(path); err != nil {
		return nil, err
	}
	if found.Settings != nil {
		if err := keepPin(found.Settings, warnings); err != nil {
			return nil, err
		}
	}
	var zip bytes.Buffer
	packed, err := formats.Pack(context.Background(), &zip, found, nil)
	found.AddProblems(packed.Problems...)
	for _, problem := range found.Problems {
		fmt.Fprintln(warnings, "dist:", locale.Printable(problem.Error()))
	}
	if err == nil && packed.IsEmpty() {
		err = fmt.Errorf("%s holds no words, pictures, sounds or settings that can be used", path)
	}
	return zip.Bytes(), err
}

// checkPin refuses a folder whose kiosk would have no lock, though it was meant to.
func checkPin(path string) error {
	folder, err := formats.OpenPath(path)
	if err != nil {
		return nil //nolint:nilerr // A single list or picture has no settings.
	}
	if err := game.Schema(scenes.Games).PinFailure(folder, formats.IndexParts(folder).Settings); err != nil {
		return fmt.Errorf("the kiosk's PIN cannot be read: %w", err)
	}
	return nil
}

// keepPin undoes what packing does to settings with a PIN, which a kiosk in a browser needs too.
func keepPin(settings *formats.FoundSettings, warnings io.Writer) (err error) {
	if prefs.Pin.In(settings.Values) != "" {
		fmt.Fprintln(warnings, "dist: the site holds kiosk.pin, and all who can reach the site can read it")
		settings.Portable, err = fs.ReadFile(settings.FS, settings.File)
	}
	return err
}
