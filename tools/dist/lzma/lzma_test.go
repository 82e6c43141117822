package lzma

import (
	"bytes"
	"io"
	"os"
	"testing"

	reference "github.com/ulikunitz/xz/lzma"
	"pgregory.net/rapid"
)

// unpack uses another's decoder, so that a mistake in the format cannot cancel itself out.
func unpack(t rapid.TB, packed []byte) []byte {
	stream, err := reference.ReaderConfig{DictCap: partBytes}.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(stream)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWhatIsPackedUnpacks(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		phrases := rapid.SliceOfN(rapid.SliceOfN(rapid.Byte(), 1, 30), 1, 8).Draw(t, "phrases")
		var data []byte
		for _, phrase := range rapid.SliceOfN(rapid.SampledFrom(phrases), 1, 100).Draw(t, "text") {
			data = append(data, bytes.Repeat(phrase, rapid.SampledFrom([]int{1, 1, 1, 40}).Draw(t, "times"))...)
		}
		level := rapid.SampledFrom([]Level{Quick, Best}).Draw(t, "level")
		if got := unpack(t, Pack(data, level)); !bytes.Equal(got, data) {
			t.Errorf("%q unpacks to %q", data, got)
		}
	})
}

// If this fails, the library can take this package's place.
func TestItPacksBetterThanTheLibrary(t *testing.T) {
	t.Parallel()
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	program = program[:300_000]
	var theirs bytes.Buffer
	packer, _ := reference.NewWriter(&theirs) // A buffer does not fail.
	_, _ = packer.Write(program)
	_ = packer.Close()
	ours := Pack(program, Best)
	t.Logf("%d bytes, and %d with the library", len(ours), theirs.Len())
	if len(ours) >= theirs.Len() || !bytes.Equal(unpack(t, ours), program) {
		t.Error("the result is no smaller, or does not unpack")
	}
}
