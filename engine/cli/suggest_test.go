package cli_test

import (
	"strings"
	"testing"

	"parlour/engine/cli"
)

var runSuggest contentCommand = cli.Console.Suggest

func TestSuggestNamesAPictureForEachWord(t *testing.T) {
	enterFolder(t, map[string]string{"list.txt": "cat\nzebra\nbecause\n", "empty.txt": ""})
	stdout, _ := runSuggest.want(t, 0, "-json", "list.txt")
	want := `[{"word":"cat","picture":"cat"},{"word":"zebra","picture":"🦓"},{"word":"because","picture":""}]`
	if got := strings.Join(strings.Fields(stdout), ""); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	stdout, _ = runSuggest.want(t, 0, "list.txt")
	wantParts(t, stdout, "zebra\t🦓\n")
	for _, path := range []string{"empty.txt", "missing.txt"} {
		_, stderr := runSuggest.want(t, 1, path)
		wantParts(t, stderr, path)
	}
	_, stderr := runSuggest.want(t, 2)
	wantParts(t, stderr, "parlour suggest [-json] PATH")
}
