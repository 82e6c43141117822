//go:build system && !js

package typefacetest

const usesSystem = true
