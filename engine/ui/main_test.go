//go:build !js

package ui_test

import (
	"testing"

	"parlour/engine/typeface/typefacetest"
)

func TestMain(m *testing.M) {
	typefacetest.UseFonts()
	m.Run()
}
