package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"image"
	"image/png"

	"parlour/engine/scale"
)

// universalProgram joins Mach-O programs for different processors, as lipo does.
func universalProgram(programs ...[]byte) ([]byte, error) {
	const pageBits = 14 // Apple's own processors map 16 KiB at a time.
	const page = 1 << pageBits
	header, joined := []uint32{macho.MagicFat, uint32(len(programs))}, make([]byte, page)
	for _, program := range programs {
		file, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, err
		}
		joined = append(joined, make([]byte, (page-len(joined)%page)%page)...)
		header = append(header, uint32(file.Cpu), file.SubCpu, uint32(len(joined)), uint32(len(program)), pageBits)
		joined = append(joined, program...)
	}
	_, err := binary.Encode(joined, binary.BigEndian, header)
	return joined, err
}

// macIconSides is the kinds of PNG in an .icns file. The first two are 16 and
// 32 points on a Retina screen.
var macIconSides = []struct {
	kind string
	side int
}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}}

// macIcon makes an .icns file from a square PNG.
func macIcon(source []byte) ([]byte, error) {
	picture, err := png.Decode(bytes.NewReader(source))
	if err != nil {
		return nil, err
	}
	var icons []byte
	for _, icon := range macIconSides {
		var scaled bytes.Buffer
		if err := png.Encode(&scaled, scale.To(image.Pt(icon.side, icon.side), picture, picture.Bounds())); err != nil {
			return nil, err
		}
		icons = append(icons, icnsChunk(icon.kind, scaled.Bytes())...)
	}
	return icnsChunk("icns", icons), nil
}

// icnsChunk has a length that counts its own header.
func icnsChunk(kind string, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(body))), body...)
}
