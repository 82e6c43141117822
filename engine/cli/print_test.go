package cli_test

import (
	"os"
	"strings"
	"testing"

	"parlour/engine/cli"
)

var runPrint contentCommand = cli.Console.Print

func TestPrintTakesAListADeckAFolderAndAZip(t *testing.T) {
	enterFolder(t, gameFolder())
	runPack.want(t, 0, "-o", "game.zip", "game")
	for path, want := range map[string]string{
		"game/Words/week 12.txt": "2 pairs, 1 sheet", "game/CardImages": "1 pair, 1 sheet", "game": "3 pairs, 2 sheets", "game.zip": "3 pairs, 2 sheets",
	} {
		stdout, _ := runPrint.want(t, 0, "-o", "cards.html", path)
		wantParts(t, stdout, "cards.html: "+want)
	}
	_, stderr := runPrint.want(t, 0, "game", "-o", "cards.html", "-lang", "sv")
	wantParts(t, stderr, "cut.png")
	wantParts(t, textOf("cards.html"), `<html lang="sv">`, ">blåbær<", ">red fox<", `src="data:image/jpeg;base64,`)
}

func TestPrintChoosesSides(t *testing.T) {
	enterFolder(t, map[string]string{"list.csv": "Polski;English\nkot;cat\npies;dog\n"})
	for flags, want := range map[string][2]string{"": {"kot", "cat"}, "-first en": {"cat", "kot"}, "-first 2 -second hint": {"cat", "cat"}} {
		runPrint.want(t, 0, append(strings.Fields(flags), "-o", "cards.html", "list.csv")...)
		faces := strings.Split(textOf("cards.html"), `<div class="card">`)
		wantParts(t, faces[1], ">"+want[0]+"<")
		wantParts(t, faces[2], ">"+want[1]+"<")
	}
	_, stderr := runPrint.want(t, 1, "-first", "picture", "-o", "cards.html", "list.csv")
	wantParts(t, stderr, "list.csv", "“picture”")
}

func TestFailedPrintLeavesAllAsItWas(t *testing.T) {
	files := gameFolder()
	files["old.html"], files["bad/cut.png"] = "old", files["game/CardImages/cut.png"]
	enterFolder(t, files)
	const list = "game/Words/week 12.txt"
	for _, args := range [][]string{
		{"old.html", "missing"}, {"old.html", "bad"}, {"no/such.html", "game"}, {list, list}, {list, "game"}, {"game/CardImages/cut.png", "game/CardImages/cut.png"},
	} {
		if _, stderr := runPrint.want(t, 1, "-o", args[0], args[1]); stderr == "" {
			t.Errorf("%q failed in silence", args)
		}
	}
	for _, args := range [][]string{{"game"}, {"-o", "old.html"}, {"-o", "old.html", "-lang", "xx", "game"}} {
		runPrint.want(t, 2, args...)
	}
	for name, want := range files {
		if got, err := os.ReadFile(name); err != nil || string(got) != want {
			t.Errorf("%s changed", name)
		}
	}
}

func TestPrintMakesEachKindTheSameForASeed(t *testing.T) {
	enterFolder(t, map[string]string{"list.txt": "kot\tcat\npies\tdog\nlis\tfox\nsowa\towl\nkura\then\nkoza\tgoat\n"})
	for kind, sheets := range map[string]string{"test": "4", "match": "4", "search": "4", "bingo": "3"} {
		pageFor := func(seed string) string {
			stdout, _ := runPrint.want(t, 0, "-kind", kind, "-copies", "3", "-seed", seed, "-o", "out.html", "list.txt")
			wantParts(t, stdout, "sheets to print: "+sheets)
			return textOf("out.html")
		}
		first := pageFor("1")
		wantParts(t, first, "answer-key", ">sowa<")
		if first != pageFor("1") || first == pageFor("2") {
			t.Errorf("the seed does not decide the %s", kind)
		}
	}
	stdout, _ := runPrint.want(t, 0, "-copies", "2", "-o", "out.html", "list.txt")
	wantParts(t, stdout, "12 pairs, 2 sheets")
	_, stderr := runPrint.want(t, 1, "-kind", "bingo", "-copies", "30", "-o", "out.html", "list.txt")
	wantParts(t, stderr, "list.txt", "at most 15")
	for name, value := range map[string]string{"-kind": "quiz", "-copies": "0", "-seed": "x"} {
		_, stderr = runPrint.want(t, 2, name, value, "-o", "out.html", "list.txt")
		wantParts(t, stderr, name+" cannot be “"+value)
	}
}
