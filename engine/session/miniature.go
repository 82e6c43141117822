package session

import (
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// miniature is the cards that a game's miniature shows.
type miniature struct {
	wanted setVersion
	set    *catalog.Set // nil until it has been read
}

// setVersion differs whenever a set has to be read again.
type setVersion struct {
	ref      catalog.Ref
	language locale.Language
	revision string
}

// Show paints the game in miniature, with the set that will be played.
func (g *Game) Show(s *ui.Screen, box ui.Rect, pose game.Pose) {
	g.ShowAmong(s, box, pose, g.services.Shell.Kiosk.Sets())
}

// ShowAmong is Show as it will be in a kiosk that offers only some sets.
func (g *Game) ShowAmong(s *ui.Screen, box ui.Rect, pose game.Pose, chosen []string) {
	pose.Prefs = g.services.Shell.Prefs
	pose.Pixels = g.services.Pictures.Get
	ref := g.chosenSet()
	if standIn, isNeeded := g.standInAmong(chosen); isNeeded {
		ref = standIn.Ref
	}
	if !g.services.Catalog.IsDefault(ref) {
		g.readMiniature(ref)
		pose.IsOwn = true
		pose.Set = g.miniature.set
	}
	g.Illustrate(s, box, pose)
}

// readMiniature reads a set's first cards in the background, unless that has been done.
func (g *Game) readMiniature(ref catalog.Ref) {
	sets, shell := g.services.Catalog, g.services.Shell
	wanted := setVersion{ref: ref, language: shell.Prefs.Language(), revision: sets.Revision(ref)}
	if wanted == g.miniature.wanted {
		return
	}
	if ref != g.miniature.wanted.ref {
		g.miniature.set = nil
	}
	g.miniature.wanted = wanted
	isKiosk := shell.Kiosk.On()
	shell.Jobs.Background(func() func() {
		set := sets.Peek(ref, wanted.language)
		if set != nil && isKiosk {
			set.AskIn(wanted.language)
		}
		return func() {
			if wanted == g.miniature.wanted {
				g.miniature.set = set
			}
		}
	})
}
