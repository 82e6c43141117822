package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// templatesWithoutMethods writes an overlay for "go build", in which a template cannot call a method, and returns
// its path. While one can, the linker must keep every exported method of every type, and all that those call.
// The program's only templates are Ebitengine's shaders, which read plain fields.
//
// Go lets no overlay replace a file in the module cache, where a downloaded toolchain lies. The path is then "".
func templatesWithoutMethods(goroot, moduleCache, scratch string) (string, error) {
	if strings.HasPrefix(goroot, moduleCache) {
		return "", nil
	}
	original := filepath.Join(goroot, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	source = bytes.Replace(source, []byte("ptr.MethodByName(fieldName)"), []byte("(reflect.Value{})"), 1)
	overlay, _ := json.Marshal(map[string]any{
		"Replace": map[string]string{original: filepath.Join(scratch, "exec.go")},
	}) // Plain values always can be.
	return filepath.Join(scratch, "overlay.json"), site{"exec.go": source, "overlay.json": overlay}.write(scratch)
}
