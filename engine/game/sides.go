package game

import (
	"slices"
	"strconv"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// SideChoice is what a game lets the player choose of a set's sides.
type SideChoice struct {
	Set          *catalog.Set
	Asked, Shown cards.Side
	// OnlyAsked is for a game that shows the pictures, and OnlyTexts for one that cannot.
	OnlyAsked, OnlyTexts bool
	// Spelled is for a game that asks letter by letter, which a script with no alphabet does not allow.
	Spelled bool
	// Chosen gets the set with its new sides, which may have to be read again.
	Chosen func(catalog.Ref)
}

// SideName is what a side of a set is called.
func SideName(set cards.Set, side cards.Side, language locale.Language) string {
	if side == cards.PictureSide {
		return language.Translate("sides.picture")
	}
	if int(side) >= len(set.Columns) {
		return language.Translate("sides.nothing")
	}
	column := set.Columns[side]
	isOnlyOne := !slices.ContainsFunc(slices.Delete(slices.Clone(set.Columns), int(side), int(side)+1), func(c cards.Column) bool { return c.Language == column.Language })
	switch {
	case alphabet.Known(column.Language) && isOnlyOne:
		return alphabet.For(column.Language).Name
	case column.Title != "":
		return column.Title
	case side == cards.WordSide:
		return language.Translate("sides.word")
	case side == cards.HintSide:
		return language.Translate("sides.hint")
	}
	return language.Translate("sides.column", int(side)+1)
}

// options is the sides that have anything on them. The picture comes last.
func (c SideChoice) options(language locale.Language, withPicture bool) (options []ui.Option) {
	for column, texts := range c.Set.Summary().Texts {
		if texts > 0 {
			options = append(options, ui.Option{ID: strconv.Itoa(column + 1), Label: SideName(*c.Set.Set, cards.Side(column), language)})
		}
	}
	if withPicture && c.Set.Summary().Pictures > 0 {
		options = append(options, ui.Option{ID: "0", Label: SideName(*c.Set.Set, cards.PictureSide, language)})
	}
	return options
}

// Buttons is the buttons "asked" and "shown", or as many of them as leave anything to choose.
func (c SideChoice) Buttons(s *ui.Screen, stage ui.Stage) []ui.Button {
	if c.Set.HasTranslations {
		return []ui.Button{c.translationButton(s, stage)}
	}
	var buttons []ui.Button
	add := func(id, caption string, options []ui.Option, current cards.Side, choose func(cards.Side) catalog.Ref) {
		if len(options) < 2 {
			return
		}
		buttons = append(buttons, ui.Button{ID: id, Caption: caption, Label: SideName(*c.Set.Set, current, s.Language), Press: func() {
			ui.Pick(stage, id, caption, options, strconv.Itoa(int(current)+1), func(picked string) {
				number, _ := strconv.Atoi(picked) // It is one of ours.
				c.Chosen(choose(cards.Side(number - 1)))
			})
		}})
	}
	caption := s.Translate("sides.asked")
	if c.OnlyAsked {
		caption = s.Translate("settings.language")
	}
	asked := slices.DeleteFunc(c.options(s.Language, false), func(o ui.Option) bool {
		number, _ := strconv.Atoi(o.ID) // It is one of ours.
		return c.Spelled && c.Set.Summary().Playable[number-1] == 0
	})
	add("asked", caption, asked, c.Asked, func(side cards.Side) catalog.Ref {
		if side == c.Shown {
			return c.Set.WithSides(side, c.Asked)
		}
		return c.Set.WithSides(side, c.Shown)
	})
	shown := c.options(s.Language, !c.OnlyTexts)
	if !c.OnlyAsked && len(shown) > 2 { // Of two sides, the other is shown.
		shown = slices.DeleteFunc(shown, func(o ui.Option) bool { return o.ID == strconv.Itoa(int(c.Asked)+1) })
		add("shown", s.Translate("sides.shown"), shown, c.Shown, func(side cards.Side) catalog.Ref { return c.Set.WithSides(c.Asked, side) })
	}
	return buttons
}

func (c SideChoice) translationButton(s *ui.Screen, stage ui.Stage) ui.Button {
	var options []ui.Option
	for _, language := range locale.Languages {
		options = append(options, ui.Option{ID: string(language), Label: alphabet.For(string(language)).Name})
	}
	current, caption := c.Set.Language(cards.WordSide), s.Translate("settings.language")
	return ui.Button{ID: "asked", Caption: caption, Label: ui.LabelOf(options, current), Press: func() {
		ui.Pick(stage, "asked", caption, options, current, func(language string) {
			ref := c.Set.Ref.Plain()
			if language != string(s.Language) { // Otherwise it follows the interface again.
				ref.Sides.Asked = language
			}
			c.Chosen(ref)
		})
	}}
}

// Next is the ref for a set that is picked after this one. From one built-in list to another, the language stays.
func (c SideChoice) Next(picked catalog.Ref) catalog.Ref {
	if c.Set.HasTranslations && picked.Origin == catalog.Named && !picked.Deck {
		picked.Sides = c.Set.Ref.Sides
	}
	return picked
}
