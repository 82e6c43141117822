package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"time"

	"parlour/e2e/desk"
)

// guideFolder has a NAME.steps file for each guide, and the files that the steps drop.
var guideFolder = filepath.Join("tools", "screenshots", "guides")

var guideWindow = image.Pt(900, 620)

// settlingTime follows each step, since a click soon after a change of screen is taken for a double tap.
const settlingTime = 500 * time.Millisecond

// A walk follows the steps of a guide, which are one to a line:
//
//	start DATA FLAGS  starts the program anew, on a data directory that is empty at first
//	click ID          clicks a node
//	wait ID           waits until a node is there
//	type TEXT         types text
//	key KEYS          presses keys, by xdotool's names
//	drop PATHS        drops files or folders, named from guideFolder
//	copy ID           remembers a node's value, such as a link
//	drop-copy         drops that value as a text file
//	practise LIST     finishes a round of Practice, with the answers in that file
//	shot NAME         saves the window as NAME.png
//
// Empty lines, and lines that begin with #, are skipped.
type walk struct {
	driver *driver
	guide  string
	output string
	game   *playthrough
	copied string
}

func (d *driver) followGuide(guide, output string) error {
	steps, err := os.ReadFile(filepath.Join(guideFolder, guide+".steps"))
	if err != nil {
		return err
	}
	w := &walk{driver: d, guide: guide, output: output, game: &playthrough{}}
	defer func() { w.game.end() }()
	for i, line := range strings.Split(string(steps), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		err = w.step(line)
		if err != nil {
			return fmt.Errorf("%s.steps:%d: %w", guide, i+1, err)
		}
	}
	return nil
}

func (w *walk) step(line string) error {
	verb, rest, _ := strings.Cut(line, " ")
	if verb == "start" {
		return w.start(strings.Fields(rest))
	}
	if w.game.app == nil {
		return errors.New("the first step must be start")
	}
	defer time.Sleep(settlingTime)
	switch verb {
	case "click":
		return w.game.app.Click(rest)
	case "wait":
		_, err := w.awaitNode(rest)
		return err
	case "type":
		return w.driver.desk.Type(rest)
	case "key":
		return w.driver.desk.Key(strings.Fields(rest)...)
	case "drop":
		return w.drop(strings.Fields(rest))
	case "copy":
		node, err := w.awaitNode(rest)
		w.copied = node.Value
		return err
	case "drop-copy":
		return w.dropCopy()
	case "practise":
		return w.practise(rest)
	case "shot":
		return w.shoot(rest)
	}
	return fmt.Errorf("there is no step %q", verb)
}

func (w *walk) start(words []string) error {
	if len(words) == 0 {
		return errors.New("start needs a name for the data directory")
	}
	w.game.end()
	w.game = &playthrough{desk: w.driver.desk}
	folder := filepath.Join(w.driver.scratch, w.guide, words[0])
	err := os.MkdirAll(folder, 0o755)
	if err != nil {
		return err
	}
	w.game = w.driver.startIn(folder, guideWindow, words[1:])
	return w.game.err
}

func (w *walk) awaitNode(id string) (desk.Node, error) {
	screen, err := w.game.app.Wait(id, func(s desk.Screen) bool { return s.Has(id) })
	return screen.Node(id), err
}

func (w *walk) drop(names []string) error {
	folder, err := filepath.Abs(guideFolder)
	if err != nil {
		return err
	}
	var paths []string
	for _, name := range names {
		paths = append(paths, filepath.Join(folder, name))
	}
	return w.game.app.Drop(paths...)
}

func (w *walk) dropCopy() error {
	path := filepath.Join(w.driver.scratch, "message.txt")
	err := os.WriteFile(path, []byte(w.copied), 0o644)
	if err != nil {
		return err
	}
	return w.game.app.Drop(path)
}

func (w *walk) shoot(name string) error {
	picture, err := w.game.grabWhenStill()
	if err != nil {
		return err
	}
	return save(filepath.Join(w.output, name+".png"), picture)
}
