package platform

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

const gameVariable = "PARLOUR_TEST_GAME"

func TestAStoppedSoundProcessEndsWithTheGame(t *testing.T) {
	self := "-test.run=^" + t.Name() + "$"
	switch {
	case os.Getenv(soundVariable) != "":
		time.Sleep(time.Minute)
		return
	case os.Getenv(gameVariable) != "":
		sound := soundCommand(os.Args[0])
		sound.Args, sound.Stdout = append(sound.Args, self), os.Stdout
		if sound.Start() != nil || sound.Process.Signal(syscall.SIGSTOP) != nil {
			os.Exit(1)
		}
		fmt.Println(sound.Process.Pid)
		os.Exit(0)
	}

	// Both processes hold the pipe, so it closes when both have ended.
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()
	game := exec.Command(os.Args[0], self)
	game.Env, game.Stdout = append(os.Environ(), gameVariable+"=1"), input
	err = game.Run()
	input.Close()
	if err != nil {
		t.Fatal(err)
	}
	_ = output.SetReadDeadline(time.Now().Add(20 * time.Second))
	lines := bufio.NewReader(output)
	var soundID int
	if _, err := fmt.Fscanln(lines, &soundID); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(lines); err != nil {
		_ = syscall.Kill(soundID, syscall.SIGKILL)
		t.Error("the sound process is still there")
	}
}
