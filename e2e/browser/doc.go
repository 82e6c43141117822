// Package browser tests the web site in Chromium. Its tests need the build tag
// e2e, chromium on the PATH, and "npm ci" in this folder; see docs/web.md.
package browser
