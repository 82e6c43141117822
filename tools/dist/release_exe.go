package main

import (
	"bytes"
	"image"
	"image/png"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"parlour/assets"
	"parlour/engine/scale"
)

// windowsIconSides is the sizes that Explorer and the taskbar draw at the usual densities.
var windowsIconSides = []int{16, 24, 32, 48, 64, 256}

// withResources adds what Explorer shows of a program: its icon, name and version.
func (b releaseBuild) withResources(program []byte) ([]byte, error) {
	icon, err := windowsIcon(assets.Icon)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return nil, err
	}
	var info version.Info
	for key, value := range map[string]string{version.ProductName: "Parlour", version.FileDescription: "Parlour", version.OriginalFilename: "parlour.exe"} {
		if err := info.Set(version.LangDefault, key, value); err != nil {
			return nil, err
		}
	}
	info.SetFileVersion(b.numbers)
	info.SetProductVersion(b.version)
	resources.SetVersionInfo(info)

	var whole bytes.Buffer
	err = resources.WriteToEXE(&whole, bytes.NewReader(program))
	return whole.Bytes(), err
}

func windowsIcon(source []byte) (*winres.Icon, error) {
	picture, err := png.Decode(bytes.NewReader(source))
	if err != nil {
		return nil, err
	}
	var sizes []image.Image
	for _, side := range windowsIconSides {
		sizes = append(sizes, scale.To(image.Pt(side, side), picture, picture.Bounds()))
	}
	return winres.NewIconFromImages(sizes)
}
