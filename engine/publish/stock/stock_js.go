package stock

import (
	"io/fs"

	"parlour/engine/platform"
)

// Home is the address of this release's own site, or "".
func Home() string { return platform.ReleaseHome() }

// Edition is the site that the page came from. Reading it waits for the network, unless the file is stored.
func Edition() fs.FS { return reader(platform.ReadSiteFile) }
