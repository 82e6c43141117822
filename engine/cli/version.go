package cli

import (
	"cmp"
	"runtime/debug"
)

// A release build sets these with the linker's -X.
var version, commit = "0.1.0", ""

// Version is the line that -version prints.
func Version() string {
	revision := "unknown"
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				revision = setting.Value[:min(12, len(setting.Value))]
			}
		}
	}
	return "parlour " + version + " (commit " + cmp.Or(commit, revision) + ")"
}
