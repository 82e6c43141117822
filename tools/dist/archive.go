package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// A member is a file or folder in an archive. Its mode is never taken from the
// disk, so a program stays executable on whatever system the archive is made.
type member struct {
	name string
	mode fs.FileMode
	data []byte
}

func plainMember(name string, data []byte) member   { return member{name, 0o644, data} }
func programMember(name string, data []byte) member { return member{name, 0o755, data} }

// inFolder moves files into a folder, and lists each folder before what it holds.
func inFolder(folder string, files []member) []member {
	var members []member
	for _, file := range files {
		file.name = path.Join(folder, file.name)
		members = append(members, file)
		for dir := path.Dir(file.name); dir != "."; dir = path.Dir(dir) {
			members = append(members, member{name: dir + "/", mode: fs.ModeDir | 0o755})
		}
	}
	slices.SortFunc(members, func(a, b member) int { return strings.Compare(a.name, b.name) })
	return slices.CompactFunc(members, func(a, b member) bool { return a.name == b.name })
}

func tarGzipArchive(members []member, made time.Time) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, m := range members {
		header := tar.Header{
			Typeflag: tar.TypeReg,
			Name:     m.name,
			Mode:     int64(m.mode.Perm()),
			Size:     int64(len(m.data)),
			ModTime:  made,
		}
		if m.mode.IsDir() {
			header.Typeflag = tar.TypeDir
		}
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(m.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return packed.Bytes(), err
}

func zipArchive(members []member, made time.Time) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, m := range members {
		header := zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: made}
		header.SetMode(m.mode)
		file, err := archive.CreateHeader(&header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(m.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
