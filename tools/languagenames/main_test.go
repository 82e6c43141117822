package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheNamesAreUpToDate(t *testing.T) {
	stored, err := os.ReadFile("../../engine/formats/words/language_names.txt")
	if err != nil || strings.ReplaceAll(string(stored), "\r", "") != names() {
		t.Errorf("run go generate ./engine/formats/words (%v)", err)
	}
}
