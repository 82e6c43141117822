package library

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"parlour/engine/formats"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/problem"
	"parlour/engine/session"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

// extras is the sounds and settings of a drop. Each is used only if its switch is turned on.
type extras struct {
	sounds map[sound.Name]sound.Custom
	values prefs.Values

	usesSounds, usesValues bool
}

// extrasOf returns the extras of a drop, and a problem for each thing that cannot be offered. It blocks.
func extrasOf(found formats.Found, games session.Games) (e extras, problems []problem.Problem) {
	e.sounds = map[sound.Name]sound.Custom{}
	for _, each := range found.Sounds {
		if !each.IsEffect() {
			continue
		}
		name := sound.Name(strings.TrimSuffix(strings.ToLower(path.Base(each.File)), ".wav"))
		if _, isTaken := e.sounds[name]; isTaken {
			problems = append(problems, problem.New(each.File, "extras.other-sound"))
			continue
		}
		own, err := sound.ReadCustom(each.FS, each.File)
		if err != nil {
			problems = append(problems, problem.New(each.File, "extras.unread"))
			continue
		}
		e.sounds[name] = own
	}
	if settings := found.Settings; settings != nil {
		e.values = maps.Clone(settings.Values)
		maps.DeleteFunc(e.values, func(setting string, _ any) bool { return staysInFolder(setting, games) })
		if len(e.values) < len(settings.Values) || len(e.values) == 0 {
			problems = append(problems, problem.Minor(settings.File, "extras.not-taken"))
		}
		delete(e.values, prefs.CardBack.Path) // The picture stays in its folder.
		for _, picture := range settings.Pictures {
			problems = append(problems, problem.Minor(picture.File, "extras.not-taken"))
		}
	}
	return e, problems
}

// staysInFolder is true for a setting that could lock someone out or send their
// links elsewhere, and for one that names a file of the game folder.
func staysInFolder(setting string, games session.Games) bool {
	namesSet := func(g *session.Game) bool {
		return g.Words != nil && g.Words.Path == setting || g.Deck != nil && g.Deck.Path == setting
	}
	return strings.HasPrefix(setting, "kiosk.") || setting == prefs.Fullscreen.Path ||
		setting == prefs.ShareSite.Path ||
		slices.ContainsFunc(games, namesSet)
}

func (e *extras) isEmpty() bool { return len(e.sounds)+len(e.values) == 0 }

// extrasControl returns the button that opens the extras' switches in their own dialog, since the sets fill the
// preview.
func (p *preview) extrasControl(s *ui.Screen) ui.QuietButton {
	isUsed := p.extras.usesSounds || p.extras.usesValues
	label := s.Translate("extras.unused")
	if isUsed {
		label = s.Translate("extras.used")
	}
	return ui.QuietButton{
		ID:     "extras",
		Label:  s.Translate("extras.title"),
		Spoken: s.Language.Labelled(s.Translate("extras.title"), label),
		Value:  ui.OnOff(isUsed),
		Press: func() {
			var leave func()
			leave = p.shell.Stage.Open(func(s *ui.Screen) {
				p.showExtras(s, leave, ui.Button{ID: "close", Label: s.Translate("button.done"), Press: leave})
			})
		},
	}
}

// offerExtrasAlone is the preview of a drop that has no sets.
func (p *preview) offerExtrasAlone() {
	p.extras.usesSounds, p.extras.usesValues = len(p.extras.sounds) > 0, len(p.extras.values) > 0
	p.close = p.shell.Stage.Open(func(s *ui.Screen) {
		p.showExtras(s, p.close,
			ui.Button{ID: "keep", Label: s.Translate("extras.use"), Style: ui.Primary, Press: func() {
				p.close()
				p.useExtras()
			}},
			ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: p.close})
	})
	if len(p.contents.found.Problems) > 0 {
		p.shell.Notices.Show(problem.Errors(p.contents.found.Problems)...)
	}
}

func (p *preview) showExtras(s *ui.Screen, back func(), buttons ...ui.Button) {
	e := &p.extras
	var switches []func(ui.Rect)
	offer := func(id, key string, isOn *bool) {
		switches = append(switches, func(box ui.Rect) {
			s.Switch(box, id, s.Translate(key), *isOn, func() { *isOn = !*isOn })
		})
	}
	var parts []string
	if len(e.sounds) > 0 {
		offer("use-sounds", "extras.sounds", &e.usesSounds)
	}
	for _, name := range slices.Sorted(maps.Keys(e.sounds)) {
		parts = append(parts, name.File())
	}
	if len(e.values) > 0 {
		offer("use-settings", "extras.settings", &e.usesValues)
	}
	for _, setting := range slices.Sorted(maps.Keys(e.values)) {
		parts = append(parts, fmt.Sprint(setting, ": ", e.values[setting]))
	}
	s.ShowDialog(ui.Dialog{
		ID: "extras", Title: s.Translate("extras.title"), Back: back, Buttons: buttons,
		Body: []ui.Block{s.Cells(220, switches...), p.note(s, "extras-list", strings.Join(parts, " · "), ui.SoftInk)},
	})
}

// useExtras applies what is switched on, and offers to undo it.
func (p *preview) useExtras() {
	if p.extras.usesSounds || p.extras.usesValues {
		p.shell.History.Do(history.Scene, locale.NewMessage("step.extras"), p.applyExtras)
		p.shell.Notices.Toast(p.shell.Prefs.Translate("extras.in-use"))
	}
}

func (p *preview) applyExtras() (undo func()) {
	var undos []func()
	if p.extras.usesSounds {
		undos = append(undos, p.shell.Effects.Use(p.extras.sounds))
	}
	if p.extras.usesValues {
		undos = append(undos, p.shell.Prefs.KeepAll(p.extras.values))
	}
	return func() {
		for _, undo := range undos {
			undo()
		}
	}
}
