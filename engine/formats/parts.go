package formats

import (
	"parlour/assets"
	"parlour/engine/formats/wav"
)

// Sounds reads yes and no. Where the game folder's cannot be read, the built-in
// one serves. It may block.
func (f Folder) Sounds() (yes, no []byte, problems []error) {
	read := func(own, builtIn string) []byte {
		if own != "" {
			sound, err := wav.Read(f.FS, own)
			if err == nil {
				return sound.PCM
			}
			problems = append(problems, err)
		}
		sound, _ := wav.Read(assets.Sounds, builtIn) // A test checks that the built-in sounds can be read.
		return sound.PCM
	}
	yes = read(f.Yes, yesFile)
	no = read(f.No, noFile)
	return yes, no, problems
}
