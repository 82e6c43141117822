package pictures

import "io"

// heicEXIFOrientation reads the orientation from the EXIF data. It is needed for files without a rotation or
// mirror property, which older encoders produce when they convert a JPEG.
func heicEXIFOrientation(f *file, meta box) orientation {
	items := meta.find(versionAndFlagsSize, "iinf")
	for item := range items.boxes(versionAndFlagsSize + int64(items.idBytes())) {
		idBytes := 2
		if version := item.number(0, 1); version > 2 {
			idBytes = 4
		}
		if string(bytesAt(item.body, int64(versionAndFlagsSize+idBytes+2), 4)) == "Exif" {
			start := startOfItem(item.number(versionAndFlagsSize, idBytes), meta.find(versionAndFlagsSize, "iloc"))
			start += 4 + box{body: f.fromStart()}.number(start, 4) // It begins with the length of a prefix.
			return exifOrientation(io.NewSectionReader(f, start, f.size))
		}
	}
	return 0
}

// startOfItem is where an item's data begins in the file, or 0.
func startOfItem(item int64, table box) int64 {
	at := int64(versionAndFlagsSize)
	next := func(bytes int64) int64 {
		at += bytes
		return table.number(at-bytes, int(min(bytes, 8)))
	}
	version := table.number(0, 1)
	sizes := next(2)
	offsetBytes, lengthBytes, baseBytes, indexBytes := sizes>>12, sizes>>8&15, sizes>>4&15, sizes&15
	idBytes, methodBytes := int64(2), int64(2)
	switch version {
	case 0:
		indexBytes, methodBytes = 0, 0
	case 2:
		idBytes = 4
	}
	for range min(next(idBytes), maxSegments) {
		id := next(idBytes)
		next(methodBytes) // Skip the construction method.
		next(2)           // Skip the data reference index.
		base := next(baseBytes)
		pieces := next(2)
		if id == item {
			at += indexBytes
			return min(max(base+next(offsetBytes), 0), MaxBytes)
		}
		at += pieces * (indexBytes + offsetBytes + lengthBytes)
	}
	return 0
}
