//go:build !darwin && !js

package platform

// allowShutdown does nothing, since only macOS lets a kiosk's refusal to close stop a shutdown.
func allowShutdown(bool) {}
