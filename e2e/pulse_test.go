//go:build e2e

package e2e

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlour/e2e/desk"
	"parlour/engine/formats/wav"
)

const sampleRate, toneLevel = 16000, 12000

// soundServer is a PulseAudio server of the room's own, whose only sink plays to nobody.
type soundServer struct {
	room    *room
	dir     string
	process *desk.Process
}

// newSoundServer is a server that has not started. The room's programs will look for it.
func (r *room) newSoundServer() *soundServer {
	dir, err := os.MkdirTemp("", "pulse") // A socket's path must be short.
	must(r.t, err)
	r.t.Cleanup(func() { os.RemoveAll(dir) })
	s := &soundServer{room: r, dir: dir}
	r.env = append(r.env, "PULSE_SERVER=unix:"+s.socket())
	return s
}

func (s *soundServer) socket() string { return filepath.Join(s.dir, "socket") }

func (s *soundServer) command(tool string, args ...string) *exec.Cmd {
	command := exec.Command(tool, args...)
	command.Env = slices.Concat(s.room.Environment(), s.room.env)
	return command
}

// start starts a server whose sink answers at once.
func (s *soundServer) start() { s.startSink("norewinds=1") }

func (s *soundServer) startSink(options string) {
	t := s.room.t
	t.Helper()
	var err error
	s.process, err = s.room.StartSound(s.socket(), options)
	must(t, err)
}

func (s *soundServer) stop() {
	s.room.t.Helper()
	_, err := s.process.Stop(syscall.SIGTERM)
	must(s.room.t, err)
}

// awaitPlayer waits until the game has the device open, and returns the ID of its sound process.
func (s *soundServer) awaitPlayer(g *game) (id int) {
	g.t.Helper()
	g.until("the program to open the sound device", func() bool {
		id = s.player()
		return id != 0
	})
	return id
}

// awaitPlayerAtInput is awaitPlayer while the pointer keeps moving.
func (s *soundServer) awaitPlayerAtInput(g *game) (id int) {
	g.t.Helper()
	step := 0
	g.until("input to open the sound device", func() bool {
		step++
		must(g.t, g.room.Xdotool("mousemove", "--window", g.Window(), strconv.Itoa(200+step%2), "200"))
		id = s.player()
		return id != 0
	})
	return id
}

var streamOwner = regexp.MustCompile(`(?s)Corked: no.*?application\.process\.id = "(\d+)"`)

// player is the ID of the process that plays on the server, or 0.
func (s *soundServer) player() (id int) {
	streams, _ := s.command("pactl", "list", "sink-inputs").Output() // A stopped server has none.
	if match := streamOwner.FindSubmatch(streams); match != nil {
		id, _ = strconv.Atoi(string(match[1])) // It is digits.
	}
	return id
}

// awaitEnd waits until a process that the test did not start has ended.
func awaitEnd(t *testing.T, id int) {
	t.Helper()
	must(t, desk.Until("the sound process to end", func() bool {
		status, err := os.ReadFile("/proc/" + strconv.Itoa(id) + "/status")
		return err != nil || strings.Contains(string(status), "(zombie)")
	}))
}

// recording is all that the server plays.
type recording struct {
	path    string
	room    *room
	pitches []int // of the whole blocks so far, since finding one is slow
}

// record returns once samples flow.
func (s *soundServer) record() *recording {
	s.room.t.Helper()
	r := s.startRecorder()
	must(s.room.t, desk.Until("the recording to begin", func() bool { return len(r.samples()) > 0 }))
	return r
}

func (s *soundServer) startRecorder() *recording {
	t := s.room.t
	t.Helper()
	file, err := os.CreateTemp(s.dir, "recording")
	must(t, err)
	defer file.Close()
	parec := s.command(
		"parec",
		"-d",
		"t.monitor",
		"--format=s16le",
		"--channels=1",
		"--latency-msec=10",
		"--rate="+strconv.Itoa(sampleRate),
	)
	parec.Stdout = file
	_, err = s.room.Spawn(parec)
	must(t, err)
	return &recording{path: file.Name(), room: s.room}
}

func (r *recording) samples() []int16 {
	data, err := os.ReadFile(r.path)
	must(r.room.t, err)
	samples := make([]int16, len(data)/2)
	_, err = binary.Decode(data, binary.LittleEndian, samples)
	must(r.room.t, err)
	return samples
}

// tones is the pitches heard, in order, to the nearest 100 Hz. One that is
// broken by silence counts once, since a loaded machine drops out.
func (r *recording) tones() (hertz []int) {
	const blocksPerSecond, steadyBlocks = 50, 3
	const blockLength = sampleRate / blocksPerSecond
	for block := range slices.Chunk(r.samples()[len(r.pitches)*blockLength:], blockLength) {
		if len(block) == blockLength {
			r.pitches = append(r.pitches, pitchOf(block))
		}
	}
	last, run := 0, 0
	for _, pitch := range r.pitches {
		if pitch != last {
			last, run = pitch, 0
		}
		run++
		if pitch != 0 && run == steadyBlocks {
			hertz = append(hertz, pitch)
		}
	}
	return slices.Compact(hertz)
}

// audible is for how long anything but silence has been played.
func (r *recording) audible() time.Duration {
	const blocksPerSecond = 200
	blocks := 0
	for block := range slices.Chunk(r.samples(), sampleRate/blocksPerSecond) {
		if slices.Max(block) > 1000 {
			blocks++
		}
	}
	return time.Duration(blocks) * time.Second / blocksPerSecond
}

// delay is how long after an action the silence ends, by the recording's own clock.
func (r *recording) delay(action func()) time.Duration {
	r.room.t.Helper()
	from, first := len(r.samples()), -1
	action()
	must(r.room.t, desk.Until("a sound", func() bool {
		first = slices.IndexFunc(r.samples()[from:], func(sample int16) bool { return sample > 1000 })
		return first >= 0
	}))
	return (time.Duration(first) * time.Second / sampleRate).Round(time.Millisecond)
}

// awaitSilence waits until the last half second is silent.
func (r *recording) awaitSilence() {
	r.room.t.Helper()
	must(r.room.t, desk.Until("silence", func() bool {
		samples := r.samples()
		return slices.Max(samples[max(0, len(samples)-sampleRate/2):]) < 100
	}))
}

// pitchOf is the multiple of 100 Hz that holds nearly all of a block's power, or 0.
func pitchOf(block []int16) int {
	power := 0.0
	for _, sample := range block {
		power += float64(sample) * float64(sample)
	}
	for hertz := 100; power > 1000*float64(len(block)) && hertz <= 2000; hertz += 100 {
		var along, across float64
		for i, sample := range block {
			sin, cos := math.Sincos(2 * math.Pi * float64(hertz*i) / sampleRate)
			along, across = along+float64(sample)*sin, across+float64(sample)*cos
		}
		if 2*(along*along+across*across)/float64(len(block)) > 0.9*power {
			return hertz
		}
	}
	return 0
}

func (r *recording) awaitTones(want ...int) {
	r.room.t.Helper()
	if err := desk.Until("the tones", func() bool { return slices.Equal(r.tones(), want) }); err != nil {
		r.room.t.Fatalf("%v: heard %v Hz, want %v", err, r.tones(), want)
	}
}

// toneFile is a WAV file with one second of a sine.
func toneFile(hertz int) string {
	const rate = 22050
	samples := make([]int16, rate)
	for i := range samples {
		samples[i] = int16(toneLevel * math.Sin(2*math.Pi*float64(hertz*i)/rate))
	}
	var file []byte
	for _, part := range []any{
		[]byte("RIFF"), uint32(36 + 2*rate), []byte("WAVEfmt "), uint32(16), []uint16{1, 1}, []uint32{rate, 2 * rate}, []uint16{2, 16},
		[]byte("data"), uint32(2 * rate), samples,
	} {
		file, _ = binary.Append(file, binary.LittleEndian, part) // All of them have a fixed size.
	}
	return string(file)
}

// longTone is the PCM of a sine that outlasts any wait.
func longTone(hertz int) []byte {
	var second []byte
	for i := range 2 * wav.Rate {
		level := int16(toneLevel * math.Sin(2*math.Pi*float64(hertz*(i/2))/wav.Rate))
		second = binary.LittleEndian.AppendUint16(second, uint16(level))
	}
	return bytes.Repeat(second, int(2*desk.Patience/time.Second))
}
