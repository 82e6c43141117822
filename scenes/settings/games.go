package settings

import (
	"parlour/engine/game"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// This file makes the controls that the games add to the settings.

// gameOptions returns the games' part of the Settings screen.
func (c *scene) gameOptions(s *ui.Screen) []group {
	var groups []group
	ids := game.ControlIDs{}
	for _, g := range c.games {
		for _, option := range g.Options {
			option.ID = ids.Claim(g.Name, option.ID)
			groups = append(groups, c.option(s, option))
		}
	}
	return groups
}

func (c *scene) switchCells(s *ui.Screen, g *session.Game, ids game.ControlIDs) []func(ui.Rect) {
	var cells []func(ui.Rect)
	for _, each := range g.Switches {
		cells = append(cells, c.shell.Switch(s, ids.Claim(g.Name, each.ID), each.Title, each.Key, each.Key.Keep))
	}
	return cells
}
