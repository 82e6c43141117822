package session

import (
	"slices"
	"strconv"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/ui"
)

// sideChoices has the buttons "asked" and "shown", or as many of them as leave anything to choose.
func (o *opening) sideChoices(s *ui.Screen) []ui.QuietButton {
	if !o.canChooseSet() {
		return nil
	}
	if o.next.set.HasTranslations {
		return []ui.QuietButton{o.translationChoice(s)}
	}
	return slices.Concat(o.askedChoice(s), o.shownChoice(s))
}

func (o *opening) askedChoice(s *ui.Screen) []ui.QuietButton {
	set, sides := o.next.set, o.next.stock.Sides()
	options := textSides(set)
	if o.scene.game.NeedsAlphabet {
		options = slices.DeleteFunc(options, func(side cards.Side) bool { return set.Summary().Playable[side] == 0 })
	}
	caption := s.Translate("sides.to-find")
	if sides.OnlyAsked {
		caption = s.Translate("settings.language")
	}
	buttons := o.sideChoice(s, "asked", caption, options, sides.Asked, func(asked cards.Side) catalog.Ref {
		if asked == sides.Shown {
			return set.WithSides(asked, sides.Asked)
		}
		return set.WithSides(asked, sides.Shown)
	})
	if len(buttons) > 0 && !sides.OnlyAsked {
		buttons[0].Label = buttons[0].Spoken // The side's name alone would not say which of the two it is.
	}
	return buttons
}

func (o *opening) shownChoice(s *ui.Screen) []ui.QuietButton {
	set, sides := o.next.set, o.next.stock.Sides()
	options := textSides(set)
	if !sides.OnlyTexts && set.Summary().Pictures > 0 {
		options = append(options, cards.PictureSide)
	}
	if sides.OnlyAsked || len(options) <= 2 { // Of two sides, the other one is shown.
		return nil
	}
	options = slices.DeleteFunc(options, func(side cards.Side) bool { return side == sides.Asked })
	withShown := func(shown cards.Side) catalog.Ref { return set.WithSides(sides.Asked, shown) }
	buttons := o.sideChoice(s, "shown", s.Translate("sides.shown"), options, sides.Shown, withShown)
	buttons[0].Label = buttons[0].Spoken
	return buttons
}

// textSides lists the columns that have any text.
func textSides(set *catalog.Set) []cards.Side {
	var sides []cards.Side
	for column, texts := range set.Summary().Texts {
		if texts > 0 {
			sides = append(sides, cards.Side(column))
		}
	}
	return sides
}

// sideID numbers the columns from 1. The picture is 0.
func sideID(side cards.Side) string { return strconv.Itoa(int(side) + 1) }

// sideChoice is a button that picks one of some sides, or none if there is only one.
func (o *opening) sideChoice(
	s *ui.Screen, id, caption string, sides []cards.Side, current cards.Side, withSide func(cards.Side) catalog.Ref,
) []ui.QuietButton {
	if len(sides) < 2 {
		return nil
	}
	set := o.next.set
	pick := func() {
		var options []ui.Option
		for _, side := range sides {
			options = append(options, ui.Option{ID: sideID(side), Label: set.SideName(side, s.Language)})
		}
		ui.Pick(o.scene.shell.Stage, id, caption, options, sideID(current), func(picked string) {
			index := slices.IndexFunc(sides, func(side cards.Side) bool { return sideID(side) == picked })
			o.changeSides(withSide(sides[index]))
		})
	}
	return []ui.QuietButton{s.QuietChoice(id, caption, set.SideName(current, s.Language), pick)}
}

// translationChoice picks the language of a built-in list.
func (o *opening) translationChoice(s *ui.Screen) ui.QuietButton {
	var options []ui.Option
	for _, language := range o.next.set.Translations() {
		options = append(options, ui.Option{ID: string(language), Label: alphabet.For(string(language)).Name})
	}
	set, caption := o.next.set, s.Translate("settings.language")
	current := set.Language(cards.WordSide)
	return s.QuietChoice("asked", caption, ui.LabelOf(options, current), func() {
		ui.Pick(o.scene.shell.Stage, "asked", caption, options, current, func(language string) {
			ref := set.Ref.WithoutSides()
			if language != string(s.Language) { // Otherwise the list follows the interface again.
				ref.Sides.Asked = language
			}
			o.changeSides(ref)
		})
	})
}

func (o *opening) changeSides(ref catalog.Ref) {
	g, settings := o.scene.game, o.scene.shell.Prefs
	takeBack := settings.Checkpoint(g.Settings)
	o.scene.hasChosenSet = true
	g.setKey().Set(settings, g.settingFor(ref))
	o.reload(takeBack)
}
