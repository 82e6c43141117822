package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAProgramIsPackedOnceUnlessTheCacheIsDamaged(t *testing.T) {
	folder, builds := t.TempDir(), 0
	expect := func(folder, key string, wantBuilds int) {
		t.Helper()
		got := cached(folder, key, func() []byte {
			builds++
			return []byte("packed\n" + key)
		})
		if string(got) != "packed\n"+key || builds != wantBuilds {
			t.Errorf("%s is %q after %d builds, want %d", key, got, builds, wantBuilds)
		}
	}
	expect(folder, "a", 1)
	expect(folder, "b", 2)
	expect(folder, "a", 2)
	if err := os.Truncate(filepath.Join(folder, "a"), 70); err != nil {
		t.Fatal(err)
	}
	expect(folder, "a", 3)
	expect(filepath.Join(folder, "a", "not a folder"), "a", 4)
}
