// Package e2e tests the built program in a real window. Its tests need the
// build tag e2e, and the tools that docs/endurance.md lists.
package e2e
