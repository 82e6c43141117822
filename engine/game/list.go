package game

import (
	"parlour/engine/formats/words"
	"parlour/engine/kiosk"
	"parlour/engine/locale"
	"parlour/engine/prefs"
)

// Names lists the games' names.
func Names(games []Definition) []string {
	var names []string
	for _, game := range games {
		names = append(names, game.Name)
	}
	return names
}

// AddTexts makes the games' texts known to every language.
func AddTexts(games []Definition) {
	for _, game := range games {
		locale.AddTexts(game.Name, game.Texts)
	}
}

// KioskKeys makes the kiosk's settings that name games and their sets.
func KioskKeys(games []Definition) kiosk.Keys {
	var extras, setPaths []string
	for _, game := range games {
		if game.Extra {
			extras = append(extras, game.Name)
		}
		for _, key := range game.SetKeys() {
			setPaths = append(setPaths, key.Path)
		}
	}
	return kiosk.NewKeys(Names(games), extras, setPaths)
}

// Schema lists every setting of a program that has these games.
func Schema(games []Definition) prefs.Schema {
	keys := KioskKeys(games)
	settings := []*prefs.Setting{keys.Games.Setting, keys.Locked.Setting}
	for _, game := range games {
		settings = append(settings, game.Settings...)
	}
	return prefs.NewSchema(words.Decode, settings...)
}
