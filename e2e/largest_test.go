//go:build e2e && full

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"parlour/e2e/desk"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/words"
)

// putLargest fills a folder with a list and two pictures that are just within the limits.
func (r *room) putLargest() (folder string) {
	var list strings.Builder
	for i := range words.MaxWords {
		fmt.Fprintf(&list, "w%x\t%x is what this one means\n", i, i)
	}
	r.put("large/Words/all.txt", string(words.Encode(words.Entries{}))+list.String())
	// Grey with a transparent shade is quick to write, and takes as much to read as colour does.
	picture := picturetest.WithClearGrey(picturetest.PNG(image.NewGray(image.Rect(0, 0, 12000, 10000))))
	r.put("large/CardImages/fox.png", string(picture))
	r.put("large/CardImages/owl.png", string(picture)+"other")
	return r.folder + "/large"
}

// peakKiB is the most memory that the program has had.
func (g *game) peakKiB() (peak int64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", g.ID()))
	must(g.t, err)
	_, after, _ := bytes.Cut(status, []byte("VmHWM:"))
	_, err = fmt.Sscan(string(after), &peak)
	must(g.t, err)
	return peak
}

func TestTheLargestContentStaysWithinAGibibyte(t *testing.T) {
	r := newQuietRoom(t, desk.Options{})
	folder := r.putLargest()
	within := func(what string, peakKiB int64) {
		t.Logf("%s: %d MiB", what, peakKiB>>10)
		if peakKiB > 1<<20 {
			t.Errorf("%s took more than 1 GiB", what)
		}
	}
	for _, args := range [][]string{{"check", "-json"}, {"pack", "-o", r.folder + "/large.zip"}} {
		command := exec.Command(program, append(args, folder)...)
		must(t, command.Run())
		within(args[0], command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}

	g := r.start("-name", "Ada")
	g.see("menu", "")
	must(t, g.Drop(folder))
	g.see("library", "preview")
	within("the preview", g.peakKiB())
	g.click("play-hangman")
	g.seeValue("tries", "10")
	within("keeping it, and Hangman", g.peakKiB())
	g.end(syscall.SIGTERM)

	g = r.start()
	g.click("library", "item-1")
	g.see("library", "item")
	g.click("play-memory")
	g.seeValue("card-0", "hidden")
	within("Memory with the list", g.peakKiB())
	g.end(syscall.SIGTERM)

	g = r.start("-dir", folder, "-scene", "hangman", "-name", "Ada", "-rows", "2", "-columns", "2")
	g.seeValue("tries", "10")
	g.click("menu-game", "item-main-menu", "memory")
	g.seeValue("card-0", "hidden")
	g.turn(0, g.byMouse)
	g.turn(1, g.byMouse)
	within("both games from the folder", g.peakKiB())
	g.end(syscall.SIGTERM)
}
