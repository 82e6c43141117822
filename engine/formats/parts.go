package formats

import (
	"image"
	"io/fs"

	"parlour/assets"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/wav"
	"parlour/engine/problem"
)

// Picture decodes a picture in the game folder, such as its logo. It may block.
func (f Folder) Picture(name string) (image.Image, error) {
	if f.FS == nil {
		return nil, problem.Problem{File: name, Cause: fs.ErrNotExist}
	}
	picture, err := pictures.Read(f.FS, Find(f.FS, name))
	if err != nil {
		return nil, err
	}
	return picture.Decode()
}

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
