// Sounds synthesises the two built-in sounds, yes.wav and no.wav. Run it with
// "go generate ./assets".
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

var sounds = []sound{
	// A rising fourth, G5 to C6, struck with a hard mallet.
	{file: "yes.wav", seconds: 0.45, notes: []note{
		{hertz: 783.99, volume: 0.8, attack: 0.003, decay: 0.075, brightness: 0.2},
		{start: 0.11, hertz: 1046.50, volume: 1, attack: 0.003, decay: 0.095, brightness: 0.15},
	}},
	// A falling third, E4 to C4, struck with felt. Small speakers would lose anything lower.
	{file: "no.wav", seconds: 0.3, notes: []note{
		{hertz: 329.63, volume: 0.9, attack: 0.012, decay: 0.04, brightness: 0.05},
		{start: 0.1, hertz: 261.63, volume: 1, attack: 0.014, decay: 0.06, brightness: 0.05},
	}},
}

func main() {
	if err := generate("."); err != nil {
		fmt.Fprintln(os.Stderr, "sounds:", err)
		os.Exit(1)
	}
}

func generate(assets string) error {
	for _, s := range sounds {
		wav, err := encodeWAV(s.samples())
		if err != nil {
			return fmt.Errorf("%s: %w", s.file, err)
		}
		if err := os.WriteFile(filepath.Join(assets, s.file), wav, 0o644); err != nil {
			return err
		}
	}
	return nil
}
