package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"parlour/tools/dist/wasm"
)

// inlined is the packages whose inner loops need inlining. All others are built
// without it, which makes the download an eighth smaller.
var inlined = []string{
	"runtime",
	"internal/...",
	"sync/...",
	"math",
	"math/bits",
	"unicode/...",
	"encoding/binary",
	"compress/...",
	"image/...",
	"golang.org/x/image/...",
	"github.com/srwiley/...",
	"github.com/hajimehoshi/ebiten/v2",
	"github.com/hajimehoshi/ebiten/v2/internal/atlas",
	"github.com/hajimehoshi/ebiten/v2/internal/graphics...",
	"parlour/engine/scale",
	"parlour/engine/formats/wav",
	"parlour/engine/formats/pictures/eighth",
}

// compileProgram returns the packed WebAssembly, and the script that this Go needs to run it.
// It has no commit in it, so that players fetch it again only when it has changed.
func compileProgram() (program, runtime []byte, err error) {
	scratch, err := os.MkdirTemp("", "parlour-web-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)
	folders, err := commandOutput(exec.Command("go", "env", "GOROOT", "GOMODCACHE"))
	if err != nil {
		return nil, nil, err
	}
	goroot, moduleCache, _ := strings.Cut(folders, "\n")
	overlay, err := templatesWithoutMethods(goroot, moduleCache, scratch)
	if err != nil {
		return nil, nil, err
	}
	output := filepath.Join(scratch, "parlour.wasm")
	flags := []string{
		"build",
		"-trimpath",
		"-buildvcs=false",
		"-ldflags=-s -w",
		"-gcflags=all=-l",
		"-overlay=" + overlay,
	}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	if _, err := commandOutput(goFor("js", "wasm", append(flags, "-o", output, "parlour")...)); err != nil {
		return nil, nil, err
	}
	runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, nil, err
	}
	program, err = os.ReadFile(output)
	if err != nil {
		return nil, nil, err
	}
	program, err = wasm.Shrink(program)
	if err != nil {
		return nil, nil, err
	}
	program, err = wasm.Fold(program)
	if err != nil {
		return nil, nil, err
	}
	return packProgram(program), runtime, nil
}
