// Package release tests what people get: the archives of a release, and the
// program that "go install" gives from a fresh clone. Its tests need the build
// tag e2e, git, tar, unzip, sha256sum, and what package desk needs.
package release
