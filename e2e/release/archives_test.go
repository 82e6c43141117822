//go:build e2e

package release

import (
	"bytes"
	"debug/buildinfo"
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"encoding/xml"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	exeversion "github.com/tc-hib/winres/version"
)

const (
	version = "9.8.7-test"
	home    = "https://example.org/parlour/"
	notices = "THIRD-PARTY-NOTICES.txt"
)

func TestRelease(t *testing.T) {
	dir, commit := t.TempDir(), run(t, checkout, "git", "rev-parse", "HEAD")[:12]
	run(t, checkout, "go", "run", "./tools/dist", "release", "-o", dir, "-version", version, "-site", home)

	t.Run("checksums", func(t *testing.T) {
		checked := strings.Count(run(t, dir, "sha256sum", "--check", "--strict", "SHA256SUMS"), "\n") + 1
		if files := filesIn(t, dir); checked != 6 || len(files) != checked+1 {
			t.Errorf("%d checksums for %v", checked, files)
		}
	})
	for goarch, machine := range map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64} {
		t.Run("linux-"+goarch, func(t *testing.T) {
			folder := unpack(t, dir, "linux-"+goarch, ".tar.gz")
			checkLinux(t, folder, machine)
			if goarch == runtime.GOARCH {
				program := filepath.Join(folder, "parlour")
				expectText(
					t,
					"-version",
					run(t, t.TempDir(), program, "-version"),
					"parlour "+version+" (commit "+commit,
				)
				playBothGames(t, program)
				checkPublishing(t, program, unpack(t, dir, "web", ".zip"))
			}
		})
	}
	t.Run("windows", func(t *testing.T) { checkWindows(t, unpack(t, dir, "windows-amd64", ".zip")) })
	t.Run("macos", func(t *testing.T) { checkMac(t, unpack(t, dir, "macos", ".zip")) })
	t.Run("web", func(t *testing.T) { checkWeb(t, unpack(t, dir, "web", ".zip")) })
	t.Run("one-file", func(t *testing.T) { checkOneFile(t, filepath.Join(dir, "parlour-"+version+"-one-file.html")) })
}

func checkLinux(t *testing.T, folder string, machine elf.Machine) {
	expectFiles(t, folder, "README.txt", notices, "parlour*", "parlour.desktop", "parlour.png")
	expectNotices(t, filepath.Join(folder, notices))
	expectText(
		t,
		"the desktop file",
		string(read(t, folder, "parlour.desktop")),
		"[Desktop Entry]\n",
		"\nExec=parlour\n",
		"\nIcon=parlour\n",
	)
	program := read(t, folder, "parlour")
	expectBuild(t, program, "linux")
	file, err := elf.NewFile(bytes.NewReader(program))
	must(t, err)
	if file.Machine != machine {
		t.Errorf("the program is for %v", file.Machine)
	}
}

func checkWindows(t *testing.T, folder string) {
	expectFiles(t, folder, "README.txt", notices, "parlour.exe*")
	expectNotices(t, filepath.Join(folder, notices))
	program := read(t, folder, "parlour.exe")
	expectBuild(t, program, "windows")
	file, err := pe.NewFile(bytes.NewReader(program))
	must(t, err)
	header, ok := file.OptionalHeader.(*pe.OptionalHeader64)
	if !ok || header.Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Error("a double click would open a console")
	}
	checkResources(t, program)
}

// checkResources reads what Explorer shows of a program.
func checkResources(t *testing.T, program []byte) {
	resources, err := winres.LoadFromEXE(bytes.NewReader(program))
	must(t, err)
	_, err = resources.GetIcon(winres.ID(1))
	must(t, err)
	var sides []int
	resources.WalkType(winres.RT_ICON, func(_ winres.Identifier, _ uint16, data []byte) bool {
		picture, err := png.Decode(bytes.NewReader(data))
		must(t, err)
		side := picture.Bounds().Dx()
		if _, _, _, alpha := picture.At(side/2, side/2).RGBA(); alpha == 0 {
			t.Errorf("the icon of %d pixels is empty", side)
		}
		sides = append(sides, side)
		return true
	})
	slices.Sort(sides)
	if !slices.Equal(sides, []int{16, 24, 32, 48, 64, 256}) {
		t.Errorf("the icon has the sizes %v", sides)
	}
	info, err := exeversion.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), exeversion.LangDefault))
	must(t, err)
	texts := info.Table().GetMainTranslation()
	if info.FileVersion != [4]uint16{9, 8, 7} || texts[exeversion.ProductVersion] != version ||
		texts[exeversion.FileDescription] != "Parlour" {
		t.Errorf("the version is %v, with %v", info.FileVersion, texts)
	}
}

func checkMac(t *testing.T, folder string) {
	const contents = "Parlour.app/Contents/"
	expectFiles(
		t,
		folder,
		"README.txt",
		notices,
		contents+"Info.plist",
		contents+"MacOS/parlour*",
		contents+"Resources/parlour.icns",
		contents+"Resources/"+notices,
	)
	expectNotices(t, filepath.Join(folder, notices))

	var plist struct {
		Strings []string `xml:"dict>string"`
	}
	must(t, xml.Unmarshal(read(t, folder, contents+"Info.plist"), &plist))
	expectText(t, "Info.plist", strings.Join(plist.Strings, " "), " parlour ", " parlour.icns ", " APPL ", " 9.8.7 ")

	program := read(t, folder, contents+"MacOS/parlour")
	file, err := macho.NewFatFile(bytes.NewReader(program))
	must(t, err)
	var processors []macho.Cpu
	for _, part := range file.Arches {
		processors = append(processors, part.Cpu)
		expectBuild(t, program[part.Offset:][:part.Size], "darwin")
		const codeSignature = 0x1d
		signed := slices.ContainsFunc(part.Loads, func(load macho.Load) bool {
			return part.ByteOrder.Uint32(load.Raw()) == codeSignature
		})
		if part.Cpu == macho.CpuArm64 && !signed {
			t.Error("Apple's processors refuse a program that lacks even the linker's signature")
		}
	}
	if !slices.Equal(processors, []macho.Cpu{macho.CpuAmd64, macho.CpuArm64}) {
		t.Errorf("the program is for %v", processors)
	}
}

func checkWeb(t *testing.T, folder string) {
	expectText(t, "the site", strings.Join(filesIn(t, folder), " "), "index.html", ".bin")
	expectNotices(t, filepath.Join(folder, notices))
}

// unpack uses the tools that people do, and returns the archive's one folder.
func unpack(t *testing.T, dir, system, extension string) string {
	name, into := "parlour-"+version+"-"+system, t.TempDir()
	if archive := filepath.Join(dir, name+extension); extension == ".zip" {
		run(t, into, "unzip", "-q", archive)
	} else {
		run(t, into, "tar", "-xzf", archive)
	}
	if entries, err := os.ReadDir(into); err != nil || len(entries) != 1 || entries[0].Name() != name {
		t.Fatalf("unpacking gave %v, %v", entries, err)
	}
	return filepath.Join(into, name)
}

// filesIn marks the executable ones with a star.
func filesIn(t *testing.T, dir string) (names []string) {
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil && info.Mode()&0o100 != 0 {
			name += "*"
		}
		names = append(names, name)
		return err
	}))
	return names
}

func expectFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	if _, err := os.Stat(filepath.Join(checkout, "LICENSE")); err == nil {
		want = append(want, "LICENSE.txt")
	}
	if got := filesIn(t, dir); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Fatalf("the archive holds %v, want %v", got, want)
	}
}

func expectNotices(t *testing.T, path string) {
	t.Helper()
	expectText(
		t,
		notices,
		string(read(t, path)),
		"The Go Authors",
		"github.com/hajimehoshi/ebiten/v2",
		"The Roboto font",
	)
}

func expectBuild(t *testing.T, program []byte, goos string) {
	t.Helper()
	info, err := buildinfo.Read(bytes.NewReader(program))
	must(t, err)
	for key, value := range map[string]string{"GOOS": goos, "CGO_ENABLED": "0", "-trimpath": "true"} {
		if !slices.Contains(info.Settings, debug.BuildSetting{Key: key, Value: value}) {
			t.Errorf("not built with %s=%s:\n%v", key, value, info)
		}
	}
	for _, part := range []string{version, home, "/main.js"} {
		if !bytes.Contains(program, []byte(part)) {
			t.Errorf("the program lacks %s", part)
		}
	}
}
