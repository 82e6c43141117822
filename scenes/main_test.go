//go:build !js

package scenes_test

import (
	"testing"

	"parlour/engine/typeface/typefacetest"
)

func TestMain(m *testing.M) {
	typefacetest.UseFonts()
	m.Run()
}
