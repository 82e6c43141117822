//go:build !js

package paint_test

import (
	"testing"

	"parlour/engine/typeface/typefacetest"
)

func TestMain(m *testing.M) {
	typefacetest.UseFonts()
	m.Run()
}
