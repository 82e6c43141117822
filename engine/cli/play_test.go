package cli

import (
	"image"
	"strings"
	"testing"
	"time"

	"parlour/engine/config"
	"parlour/engine/rules/memory"
	"parlour/engine/rules/scores"
	"parlour/engine/storage"
)

func TestFlagsOverrideSettings(t *testing.T) {
	flags, err := ParseFlags(strings.Fields("-rows 3 -players=1 -delay 200ms -lang sv -mute -seed 0 -size 800x600"))
	got := config.Defaults()
	flags.Override(&got)
	if m := got.Memory; err != nil || m.Size != (memory.Size{Rows: 3, Columns: 4}) || m.Players != 1 || m.DelaySeconds != 0.2 ||
		got.Language != "sv" || got.Sound || *flags.Seed != 0 || flags.Size != image.Pt(800, 600) {
		t.Errorf("%v: %+v", err, got)
	}
}

func TestAWrongFlagIsToldTheAllowedValues(t *testing.T) {
	for args, allowed := range map[string]string{
		"-rows 13": "1 to 12", "-columns 0": "1 to 12", "-players x": "1 to 6", "-delay 11s": "0.2s to 10s", "-delay 0.1s": "0.2s to 10s",
		"-lang de": "en, nb, sv", "-scene chess": "menu, hangman, memory", "-size 800": "WxH", "-seed x": "whole number",
		"-colour red": "-colour", "-rows": "-rows", "dance": "check, pack and scores",
	} {
		var out, messages strings.Builder
		_, err := ParseFlags(strings.Fields(args))
		status := Misuse(err, &out, &messages, "en")
		if first, _, _ := strings.Cut(messages.String(), "\n"); status != 2 || out.Len() > 0 || !strings.Contains(first, allowed) {
			t.Errorf("%s: status %d, %q", args, status, first)
		}
	}
}

func TestScores(t *testing.T) {
	dir := t.TempDir()
	keeper := storage.Open(storage.Dir(dir), func() {})
	for i, name := range []string{"=1+1", `Bo, "B"`, " @x;-2", "Yrjan"} {
		keeper.Finish("hangman", storage.NewID(), &scores.Score{Name: name, Points: 24 + i, Games: 2})
	}
	keeper.Finish("memory", storage.NewID(), &scores.Score{Name: "Ada", Board: memory.Size{Rows: 2, Columns: 3}, Guesses: 4})
	keeper.Flush(time.Minute)
	for flag, lines := range map[string][]string{
		"-csv":     {"place,name,points,games,", "1,Yrjan,27,2,", "2,' @x;'-2,26,2,", `3,"Bo, ""B""",25,2,`, "4,'=1+1,24,2,"},
		"-lang=nb": {"1. Yrjan, 27 poeng, 2 spill", "2.", "3.", "4. =1+1", "", "Memory, 2 × 3", "1. Ada, 4 forsøk"},
	} {
		var out strings.Builder
		status := Scores([]string{"-data", dir, flag}, &out, &out, "en")
		got := strings.Split(strings.TrimSpace(out.String()), "\n")
		for i, start := range lines {
			if status != 0 || len(got) != len(lines) || !strings.HasPrefix(got[i], start) {
				t.Fatalf("%s: status %d\n%s", flag, status, &out)
			}
		}
	}
}
