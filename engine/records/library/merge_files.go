package library

import (
	"bytes"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/recording"
	"parlour/engine/storage"
)

// copyFiles gives the item with an ID those of a version's files that it lacks or that are damaged.
func (m *merging) copyFiles(v *version, id string, backedUp []*version) (hasCopied bool, err error) {
	for _, card := range v.set.Cards {
		for _, file := range ownFiles(card) {
			if err := m.ctx.Err(); err != nil {
				return false, err
			}
			m.advance()
			here := m.library.file(id, file.Path, file.Name)
			ours, theirs := contentOf(here), m.readBackedUp(file.Path, backedUp)
			switch {
			case len(ours) == 0 && len(theirs) == 0:
				m.reportInBackup(folderPath(v.id)+"/"+file.Path, v.set.Name+": "+file.Name, storage.ErrDamaged)
			case len(theirs) == 0, bytes.Equal(ours, theirs):
			case len(ours) > 0 && isUsable(here, file == card.Recording):
			default:
				if err := m.library.write(folderPath(id)+"/"+file.Path, theirs); err != nil {
					return false, err
				}
				hasCopied = true
			}
		}
	}
	return hasCopied, nil
}

// readBackedUp reads a file from any version of a set. A file never changes, so its name tells its content.
func (m *merging) readBackedUp(name string, versions []*version) []byte {
	for _, v := range versions {
		if data := contentOf(m.backup.file(v.id, name, "")); len(data) > 0 {
			return data
		}
	}
	return nil
}

func isUsable(file cards.File, isRecording bool) bool {
	if isRecording {
		_, err := recording.Read(file.FS, file.Path)
		return err == nil
	}
	_, err := formats.PictureOf(cards.Card{Picture: &cards.Picture{File: file}}).Card(nil)
	return err == nil
}
