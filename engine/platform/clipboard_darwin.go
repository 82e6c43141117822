package platform

import (
	"encoding/base64"
	"strings"
)

const printCopiedFiles = `ObjC.import("AppKit");
(ObjC.deepUnwrap($.NSPasteboard.generalPasteboard.propertyListForType("NSFilenamesPboardType")) || []).join("\n")`

const printCopiedPicture = `ObjC.import("AppKit");
const found = ["public.png", "public.jpeg", "public.tiff"]
	.map((type) => $.NSPasteboard.generalPasteboard.dataForType(type))
	.find((data) => !data.isNil());
found ? found.base64EncodedStringWithOptions(0).js : ""`

func copiedPaths() []string {
	paths, _ := runScript(printCopiedFiles) // A script that fails prints nothing.
	return lines(paths)
}

func copiedPicture() []byte {
	encoded, _ := runScript(printCopiedPicture) // A script that fails prints nothing.
	picture, _ := base64.StdEncoding.DecodeString(strings.TrimSpace(encoded))
	return picture
}
