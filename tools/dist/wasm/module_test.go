package wasm

import "testing"

func TestJoinedDataFillsTheSameMemory(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01n"
	const module = before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + after
	got, err := Shrink([]byte(module))
	want := before + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after
	if err != nil || string(got) != want {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
	for length := range len(module) - len(after) {
		if _, err := Shrink([]byte(module[:length])); err == nil {
			t.Errorf("its first %d bytes pass for a module", length)
		}
	}
}
