package main

import (
	"bytes"
	"embed"
	"strings"

	"parlour/assets"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

//go:embed packaging
var packaging embed.FS

func linuxEdition(build releaseBuild, goarch string) ([]member, error) {
	program, err := build.compile("linux", goarch)
	if err != nil {
		return nil, err
	}
	licences, err := notices("linux", goarch)
	return []member{
		programMember("parlour", program),
		plainMember("parlour.desktop", build.fill("parlour.desktop")),
		plainMember("parlour.png", assets.Icon),
		plainMember("README.txt", build.readme("linux")),
		plainMember(noticesFile, licences),
	}, err
}

func windowsEdition(build releaseBuild) ([]member, error) {
	// A double click then opens no console. In a terminal, the program attaches to that one.
	program, err := build.compile("windows", "amd64", "-H=windowsgui")
	if err != nil {
		return nil, err
	}
	program, err = build.withResources(program)
	if err != nil {
		return nil, err
	}
	licences, err := notices("windows", "amd64")
	return []member{
		programMember("parlour.exe", program),
		plainMember("README.txt", bytes.ReplaceAll(build.readme("windows"), []byte("\n"), []byte("\r\n"))),
		plainMember(noticesFile, licences),
	}, err
}

func macEdition(build releaseBuild) ([]member, error) {
	var programs [][]byte
	for _, goarch := range []string{"amd64", "arm64"} {
		program, err := build.compile("darwin", goarch)
		if err != nil {
			return nil, err
		}
		programs = append(programs, program)
	}
	program, err := universalProgram(programs...)
	if err != nil {
		return nil, err
	}
	icon, err := macIcon(assets.Icon)
	if err != nil {
		return nil, err
	}
	licences, err := notices("darwin", "arm64")
	return []member{
		plainMember("Parlour.app/Contents/Info.plist", build.fill("Info.plist")),
		programMember("Parlour.app/Contents/MacOS/parlour", program),
		plainMember("Parlour.app/Contents/Resources/parlour.icns", icon),
		plainMember("Parlour.app/Contents/Resources/"+noticesFile, licences), // The app is moved on its own.
		plainMember("README.txt", build.readme("macos")),
		plainMember(noticesFile, licences),
	}, err
}

// webEdition is the site as it is to be served. It brings its own notices.
func webEdition(build releaseBuild) (members []member, err error) {
	stock, err := build.stock()
	for name, data := range stock {
		members = append(members, plainMember(name, data))
	}
	return members, err
}

func (b releaseBuild) readme(system string) []byte {
	return bytes.Replace(b.fill("README.txt"), []byte("{start}\n"), b.fill("start-"+system+".txt"), 1)
}

// fill is a file in packaging, with the version filled in.
func (b releaseBuild) fill(name string) []byte {
	text, err := packaging.ReadFile("packaging/" + name)
	if err != nil {
		panic(err) // It is built in.
	}
	// Git on Windows may have changed the line ends.
	return []byte(
		strings.NewReplacer("{version}", b.version, "{numbers}", b.numbers, "\r\n", "\n").Replace(string(text)),
	)
}
