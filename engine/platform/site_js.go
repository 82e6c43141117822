package platform

import "io/fs"

// ReadSiteFile reads a file of the site that the page came from. It may wait for the network.
func ReadSiteFile(name string) ([]byte, error) {
	data, err := awaitBytes(page.Call("readSiteFile", name))
	if err == nil && data == nil {
		return nil, fs.ErrNotExist
	}
	return data, err
}

// ReleaseHome is the address that the release was told is its own, or "".
func ReleaseHome() string { return page.Get("releaseHome").String() }
