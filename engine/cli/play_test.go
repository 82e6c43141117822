package cli_test

import (
	"image"
	"maps"
	"strings"
	"testing"
	"time"

	"parlour/engine/cli"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/records/saves"
	"parlour/engine/records/scores"
	"parlour/engine/storage"
	"parlour/scenes"
)

func TestFlagsOverrideSettings(t *testing.T) {
	flags, err := cli.ParseFlags(
		strings.Fields("-rows 03 -players=1 -delay 200ms -lang sv -mute -seed 0 -size 800x600"),
		scenes.Games,
	)
	got := flags.Settings
	want := prefs.Values{
		"memory.rows":         3,
		"memory.players":      1,
		"quiz.players":        1,
		"memory.delaySeconds": 0.2,
		"language":            "sv",
		"sound":               false,
	}
	if err != nil || !maps.Equal(got, want) || *flags.Seed != 0 || flags.Size != image.Pt(800, 600) {
		t.Errorf("%v: %+v", err, got)
	}
}

func TestAWrongFlagIsToldTheAllowedValues(t *testing.T) {
	for args, allowed := range map[string]string{
		"-rows 13": "1 to 12", "-columns 0": "1 to 12", "-players x": "1 to 6", "-delay 11s": "0.2s to 10s", "-delay 0.1s": "0.2s to 10s",
		"-lang is": "en, ar, da", "-scene chess": "menu, hangman, memory", "-size 800": "WxH", "-seed x": "whole number",
		"-colour red": "-colour", "-rows": "-rows", "dance": "check, classes, pack, print",
	} {
		var out, messages strings.Builder
		_, err := cli.ParseFlags(strings.Fields(args), scenes.Games)
		status := console(&out, &messages).Misuse(err)
		first, _, _ := strings.Cut(messages.String(), "\n")
		if status != 2 || out.Len() > 0 || !strings.Contains(first, allowed) {
			t.Errorf("%s: status %d, %q", args, status, first)
		}
	}
}

func TestScores(t *testing.T) {
	game.AddTexts(scenes.Games)
	dir := t.TempDir()
	queue := storage.NewQueue(func(...error) {})
	stored, _ := records.Open(storage.Dir(dir), queue, game.Names(scenes.Games))
	for i, name := range []string{"=1+1", `Bo, "B"`, " @x;-2", "Yrjan"} {
		stored.Saves("hangman").Begin(saves.Setup{}, 0).Finish(&scores.Score{Name: name, Value: 24 + i, Rounds: 2})
	}
	stored.Saves("memory").Begin(saves.Setup{}, 0).Finish(&scores.Score{Name: "Ada", Table: "2x3", Value: 4})
	queue.Wait(time.Minute)
	for flag, lines := range map[string][]string{
		"-csv":     {"place,name,points,games,", "1,Yrjan,27,2,", "2,' @x;'-2,26,2,", `3,"Bo, ""B""",25,2,`, "4,'=1+1,24,2,"},
		"-lang=nb": {"1. Yrjan, 27 poeng, 2 spill", "2.", "3.", "4. =1+1", "", "Memory, 2 × 3", "1. Ada, 4 forsøk"},
	} {
		var out strings.Builder
		status := console(&out, &out).Scores([]string{"-data", dir, flag})
		got := strings.Split(strings.TrimSpace(out.String()), "\n")
		for i, start := range lines {
			if status != 0 || len(got) != len(lines) || !strings.HasPrefix(got[i], start) {
				t.Fatalf("%s: status %d\n%s", flag, status, &out)
			}
		}
	}
}
