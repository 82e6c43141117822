package platform

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// Only an attempt to open the device can tell that there is none. So this also
// shows that Ebitengine's hook still makes the attempt, and reports how it went.
func TestTheSoundProcessEndsWhenThereIsNoDevice(t *testing.T) {
	if os.Getenv(soundVariable) != "" {
		Start() // This is the process that is started below.
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = []string{
		soundVariable + "=1",
		"PULSE_SERVER=unix:" + filepath.Join(t.TempDir(), "none"),
		"ALSA_CONFIG_PATH=" + os.DevNull,
	}
	input, err := command.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	defer input.Close()

	output, err := command.Output()
	if ctx.Err() != nil {
		t.Fatal("runUpdateHooks no longer opens the device, or no longer reports its failure")
	}
	if command.ProcessState.ExitCode() != 1 {
		t.Errorf("got %v, want exit status 1", err)
	}
	if len(output) > 0 {
		t.Errorf("it wrote %q, which tells the game that the device is open", output)
	}
}
