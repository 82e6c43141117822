//go:build !system && !js

package typefacetest

const usesSystem = false
