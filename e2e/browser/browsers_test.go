//go:build e2e && !full

package browser

var (
	everyBrowser  = map[string]browser{"chromium": ownChromium, "webkit": webKitWith()}
	quickBrowsers = map[string]browser{"chromium": quickChromium}
)
