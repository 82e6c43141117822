//go:build e2e && full

package browser

var (
	everyBrowser = map[string]browser{"chromium": ownChromium, "webkit": webKitWith(), "firefox": startFirefox}
	// Like the shared Chromium, this WebKit does not optimise WebAssembly.
	quickBrowsers = map[string]browser{"chromium": quickChromium, "webkit": webKitWith("JSC_useOMGJIT=0")}
)
