//go:build !js

package platform

import (
	"testing"
	"time"

	"parlour/engine/sound"
)

func TestTheEnvironmentMaySetTheRestTime(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"1.5s": 1500 * time.Millisecond,
		"":     sound.RestAfter,
		"soon": sound.RestAfter,
		"0":    sound.RestAfter,
		"-1s":  sound.RestAfter,
	} {
		t.Setenv(soundRestVariable, value)
		if got := soundRest(); got != want {
			t.Errorf("%q gives %v, want %v", value, got, want)
		}
	}
}
