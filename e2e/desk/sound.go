package desk

import (
	"fmt"
	"os/exec"
)

// StartSound starts a PulseAudio server on a socket, and waits until it answers.
// Its only sink, named t, plays to nobody.
func (d *Desk) StartSound(socket, sinkOptions string) (*Process, error) {
	command := exec.Command(
		"pulseaudio",
		"-n",
		"--daemonize=no",
		"--exit-idle-time=-1",
		"--use-pid-file=no",
		"-L",
		"module-null-sink sink_name=t "+sinkOptions,
		"-L",
		"module-native-protocol-unix auth-anonymous=1 socket="+socket,
	)
	command.Env = d.Environment()
	server, err := d.Spawn(command)
	if err != nil {
		return nil, err
	}
	if err := Until("PulseAudio", func() bool {
		return d.run("pactl", "--server=unix:"+socket, "info") == nil
	}); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, server.Stderr())
	}
	return server, nil
}
