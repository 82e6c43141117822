//go:build !js

package scenes_test

import (
	"runtime/debug"
	"testing"

	"parlour/engine/typeface/typefacetest"
)

func TestMain(m *testing.M) {
	typefacetest.UseFonts()
	// Every frame is garbage at once, so at the usual pace the collector would take a tenth of the time.
	debug.SetGCPercent(300)
	m.Run()
}
