// Package own is the screen "Make it your own": the look, the games and the rules for visitors, beside a preview.
// What is changed on it is kept at once.
package own

import (
	"parlour/engine/catalog"
	"parlour/engine/records/library"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Parts is what the screen works with.
type Parts struct {
	Shell   *shell.Shell
	Catalog *catalog.Catalog
	Library *library.Library
	Games   session.Games
	Ways    Ways
}

type scene struct {
	shell *shell.Shell
	ways  Ways
}

// New makes the scene.
func New(parts Parts) func() ui.Scene {
	return func() ui.Scene { return &scene{shell: parts.Shell, ways: parts.Ways} }
}

func (c *scene) Tick() bool { return false }

func (c *scene) Describe(s *ui.Screen) {
	area := c.shell.PageBar(s, s.Translate("own.title")).Inset(s.Spacing(8, 20))
	c.describeWays(s, &area)
}
