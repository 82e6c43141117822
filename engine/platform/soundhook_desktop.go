//go:build !js

package platform

import _ "unsafe" // for go:linkname

// runUpdateHooks is what Ebitengine calls before each Update. Only there does an
// audio.Context open the device, or report that it has failed. The public way
// to it is RunGame, whose window would cost the sound process about 85 MiB.
//
// The compiler cannot check this signature, so engine/audio_test.go does.
//
//go:linkname runUpdateHooks github.com/hajimehoshi/ebiten/v2/internal/hook.RunBeforeUpdateHooksWithVMGuestInfo
func runUpdateHooks(vmGuest bool) error
