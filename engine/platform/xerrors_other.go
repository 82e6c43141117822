//go:build !linux && !js

package platform

func surviveClosedWindows() {}
