package locale

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"
)

// added holds an fs.FS of texts for each game's name.
var added sync.Map

// AddTexts adds a game's own texts, which lie in locales/CODE.json for each language.
// Call it before the game's texts are used. Adding them again does nothing.
func AddTexts(game string, texts fs.FS) {
	_, isKnown := added.LoadOrStore(game, texts)
	if !isKnown {
		catalogues.Clear()
	}
}

// readAdded merges every game's texts in this language into texts.
func (l Language) readAdded(texts map[string]forms) error {
	for game, files := range added.Range {
		data, err := fs.ReadFile(files.(fs.FS), "locales/"+string(l)+".json")
		if err != nil {
			continue // The game's texts are then given in English.
		}
		if err := json.Unmarshal(data, &texts); err != nil {
			return fmt.Errorf("%s/%s: %w", game, l, err)
		}
	}
	return nil
}
