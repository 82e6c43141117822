//go:build !js && !linux

package platform

// openMicrophone is nil, since this system has no PulseAudio.
var openMicrophone func() (Microphone, error)
