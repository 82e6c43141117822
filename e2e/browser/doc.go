// Package browser tests the web site in Chromium and WebKit. Its tests need the
// build tag e2e, both browsers, and "npm ci" in this folder; see docs/web.md.
// The tag full adds Firefox and the longer tests.
package browser
