// Package wine runs the release's Windows program under Wine. Its tests need the
// build tag e2e, Linux, wine, MinGW's gcc, unzip, PulseAudio, and what package desk needs.
package wine
