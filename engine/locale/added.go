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
	if _, isKnown := added.LoadOrStore(game, texts); !isKnown {
		catalogues.Clear()
	}
}

// readAdded puts every game's texts in this language among the others.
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
