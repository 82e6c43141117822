package platform

import (
	"os/exec"

	"parlour/engine/locale"
)

// chooseFiles takes the extensions as arguments, and prints a path on each line.
const chooseFiles = `function run(extensions) {
	const app = Application.currentApplication(), options = {multipleSelectionsAllowed: true}, cancelled = -128;
	app.includeStandardAdditions = true;
	if (extensions.length > 0) options.ofType = extensions;
	app.activate();
	try {
		return app.chooseFile(options).map(String).join("\n");
	} catch (error) {
		if (error.errorNumber !== cancelled) throw error;
		return "";
	}
}`

func runScript(script string, args ...string) (string, error) {
	args = append([]string{"-l", "JavaScript", "-e", script}, args...)
	output, err := exec.Command("/usr/bin/osascript", args...).Output()
	return string(output), err
}

// systemPicker lets any file be chosen if there are no extensions.
func systemPicker(extensions []string) ([]string, error) {
	paths, err := runScript(chooseFiles, extensions...)
	if err != nil {
		return nil, locale.NewMessage("files.picker-failed")
	}
	return lines(paths), nil
}
