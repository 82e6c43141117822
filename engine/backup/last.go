package backup

import (
	"time"

	"parlour/engine/storage"
)

// lastFile tells when this device was last backed up. It is not itself in a backup.
const lastFile = "last-backup.json"

func lastFormat() storage.Format[int64] { return storage.JSON[int64]("time", 1) }

// ReadLast returns when the last backup was made, or the zero time if none is known. It may block.
func ReadLast(files storage.Files) time.Time {
	made, _, _ := storage.Read(files, lastFile, lastFormat())
	if made == 0 {
		return time.Time{}
	}
	return time.UnixMilli(made)
}

// NoteLast stores when the last backup was made. It may block.
func NoteLast(files storage.Files, made time.Time) {
	// A full or read-only disk is a good reason for a backup, so it must not make one count as failed.
	_ = files.Write(lastFile, lastFormat().Encode(made.UnixMilli()))
}
