// Measure prints what the whole program costs, as a Markdown table of ratios
// against an empty Ebitengine window (see baseline). Run it from the checkout,
// on a Linux machine that is otherwise quiet:
//
//	go run ./tools/measure [-n 5] [-only start,idle] [-program FILE]
//
// It needs what package desk needs, and Debian's wnorwegian, chromium and pulseaudio.
//
// # Method
//
// Both programs are built as a release is, and run on a private 1280×800 Xvfb
// with openbox and software rendering. Only the rows memory and sound have a
// sound device, which is a PulseAudio null sink. Each figure is the median of -n
// runs. The programs of a row take turns, so that a slow moment hits them alike;
// only the ratios carry over to another machine.
//
// A dry run with -trace warms the caches, and learns where the cards lie and
// how one line of pixels through them looks once drawn. The runs that count
// have the same -seed, no trace and an empty data directory. They are watched by
// reading that line from the X server every millisecond or so. CPU time is that
// of all the program's threads, which includes the rendering but not the server.
// Both CPU time and memory include the sound process while it runs.
//
//   - start: from starting the process until the line through the last row of a
//     6×6 board is as in the dry run.
//   - idle: CPU time over three seconds, once that board has come to rest.
//   - memory: resident memory on that board, at rest with the sound device open.
//     The first row adds up the two processes, and so counts the program's file
//     twice. The second leaves out what the sound process shares.
//   - click: from the click to the first changed pixel in the card's row. The
//     pointer already lies on the card, and the loop has gone to sleep. Each run
//     gives the median of six clicks.
//   - frame: CPU time for each changed picture that reaches the screen, from the
//     first to the last of a turn, on a 10×10 board in a window of the baseline's
//     size. Ticks that show nothing new count as cost, but not as frames.
//   - reveal: by the trace, from the second card's turning until the two are
//     hidden or taken, when that card's click woke the loop.
//   - progress: in Chromium, with a school's data in its storage. A year is 30 pupils who
//     have practised 40 sets of the library, of 15 words each. The time is the main
//     thread's, from a press on the resting menu until the tiles have their counts. An
//     answer's bytes are all that goes to IndexedDB and localStorage.
//   - photos: start and memory on a 6×6 board, with 500 different 12-megapixel
//     JPEGs in CardImages and no thumbnails, against the built-in pictures. Memory
//     is read once the dealt ones are decoded. The photos take about 1 GB, and
//     are kept for next time in parlour-measure-photos in the temporary folder.
//   - words: start to the first word's tiles with the Bokmål list, against the
//     built-in list. Growth is the cost of a word between half and the whole list,
//     over that between a quarter and half: 1 if linear, 2 if quadratic. Its time
//     is CPU time, since on the clock the window's opening hides a short list's reading.
//   - web: every file of the site, against the baseline's WebAssembly and a bare
//     page for it, each gzipped at level 9.
//   - page: in a new headless Chromium with software WebGL, from the start of the
//     navigation until the page takes a press that is sent once its first frame is
//     drawn. Parlour must answer that by opening Settings. The host is on the loopback,
//     with no latency and one line of 10 Mbit/s for all requests. It compresses
//     nothing of Parlour's, and sends the baseline gzipped. Five seconds later the main
//     thread's tasks are timed for five. Two more visits follow in the same tab, each from
//     a blank page, with DevTools slowing the page's own thread four times.
//   - sound: as idle, from 3 to 8 s after a click on a card, when the device is
//     open, and from 25 to 28 s after, when it should have been let go.
//   - heap: the live heap after 40 minutes' worth of random visitors, by the test
//     of them in package scenes. It has no display, and runs once.
//   - kiosk: as idle, with -kiosk, which fills the screen.
//   - attract: CPU time over 44 s of a kiosk's attract screen, which is one round
//     of each game.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
)

// An experiment gives one or more rows of the table.
type experiment struct {
	name string
	run  func(*setup) ([]row, error)
}

var experiments = []experiment{
	{"start", measureStart}, {"idle", measureIdle}, {"memory", measureMemory},
	{"click", measureClick}, {"frame", measureFrame}, {"reveal", measureReveal},
	{"progress", measureProgress},
	{"photos", measurePhotos}, {"words", measureWords}, {"web", measureWeb}, {"page", measurePage},
	{"sound", measureSound}, {"kiosk", measureKiosk}, {"attract", measureAttract},
	{"heap", measureHeap},
}

func main() {
	runs := flag.Int("n", 5, "how many `runs` each median is taken of")
	only := flag.String("only", "", "the `rows` to measure, of "+experimentNames())
	program := flag.String("program", "", "measure this `file`, and do not build Parlour")
	flag.Parse()
	chosen, err := choose(*only)
	if err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
	}
	if err != nil || *runs < 1 || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := measure(chosen, *runs, *program); err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
		os.Exit(1)
	}
}

func experimentNames() string {
	var names []string
	for _, e := range experiments {
		names = append(names, e.name)
	}
	return strings.Join(names, ",")
}

func choose(only string) (chosen []experiment, err error) {
	if only == "" {
		return experiments, nil
	}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.IndexFunc(experiments, func(e experiment) bool { return e.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no row %q", name)
		}
		chosen = append(chosen, experiments[i])
	}
	return chosen, nil
}

// measure goes on after an experiment that fails, so that the others are not lost.
func measure(chosen []experiment, runs int, program string) error {
	env, err := newSetup(runs, program)
	if err != nil {
		return err
	}
	defer env.close()
	fmt.Printf("Medians of %d, on %s.\n\n%s\n", runs, machine(), tableHead)
	var failures []string
	for _, e := range chosen {
		rows, err := e.run(env)
		if err != nil {
			failures = append(failures, e.name+": "+err.Error())
		}
		for _, r := range rows {
			fmt.Println(r)
		}
	}
	if len(failures) > 0 {
		return fmt.Errorf("%s", strings.Join(failures, "\n"))
	}
	return nil
}
