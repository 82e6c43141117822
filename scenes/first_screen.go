package scenes

import (
	"cmp"
	"context"
	"maps"

	"parlour/engine/catalog"
	"parlour/engine/formats/share"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/session"
	"parlour/engine/ui"
	"parlour/scenes/homework"
	"parlour/scenes/library"
	"parlour/scenes/players"
)

// playLinkOnly has a kiosk play the set of its link. The flags were settled before it was known to be a kiosk.
func (p *Program) playLinkOnly() {
	if p.start.Link != "" {
		p.Shell.Prefs.AddFlags(p.flagSettings())
	}
}

// flagSettings returns the settings that the flags and the link override for this run.
func (p *Program) flagSettings() prefs.Values {
	values := prefs.Values{}
	maps.Copy(values, p.start.Flags.Settings)
	words, deck := p.namedSets()
	for _, game := range p.start.Games {
		if words != nil {
			values[game.Words.Path] = words.String()
		}
		if deck != nil && game.Deck != nil {
			values[game.Deck.Path] = deck.WithoutDeckPrefix()
		}
		if p.playsCardsAsWords(game, words) {
			values[game.Words.Path] = deck.String()
		}
	}
	return values
}

// playsCardsAsWords reports whether a game that has one setting for its set takes the pictures that -cards names.
// A list that is named too comes first.
func (p *Program) playsCardsAsWords(g game.Definition, words *catalog.Ref) bool {
	return p.start.Flags.Cards != "" && words == nil && g.Words != nil && g.Deck == nil && !g.IgnoresCardsFlag
}

// namedSets returns the word list and the deck that the link, -words and -cards name. Either may be nil.
func (p *Program) namedSets() (words, deck *catalog.Ref) {
	if flags := p.start.Flags; p.start.Link != "" && !p.keepsLink() {
		if ref, _ := p.linkedSet(); ref.Deck {
			deck = &ref
		} else {
			words = &ref
		}
	} else if flags.Words != "" {
		words = new(catalog.OnDisk(flags.Words, false))
	}
	if dir := p.start.Flags.Cards; dir != "" {
		deck = new(p.catalog.AddPictureFolder(dir))
	}
	return words, deck
}

func (p *Program) openHomework(receiver *homework.Receiver) {
	switch {
	case p.homeworkLink == "":
	case p.course != nil:
		receiver.ReceiveInCourse(p.homeworkLink)
	case p.hasTakenLink():
		receiver.Reopen(p.homeworkLink)
	default:
		receiver.Receive(p.homeworkLink)
	}
}

func (p *Program) openResult(receiver *players.Players) {
	switch {
	case p.resultLink == "" || p.Shell.Kiosk.On():
	case p.hasTakenLink():
		receiver.ReopenLink(p.resultLink)
	default:
		receiver.ReceiveLink(p.resultLink)
	}
}

func (p *Program) enterFirst(games session.Games, libraryService *library.Library) {
	first := p.start.Flags.Scene
	var entrance session.Entrance
	receivesLink := false
	switch {
	case p.start.Reloaded && len(p.Records.Unfinished()) > 0:
		// Following the address again would start a new game, whereas the menu offers the unfinished one.
		first = ui.MenuScene
	case p.homeworkLink != "":
		first = ui.MenuScene
	case p.keepsLink():
		receivesLink = true
		first = ui.MenuScene
	case share.IsVersion1(p.start.Link):
		first = cmp.Or(first, games[0].Name)
	case p.start.Link != "" && first != ui.MenuScene:
		ref, link := p.linkedSet()
		name := libraryService.GameFor(cmp.Or(first, link.Game), link.Set.Summary()).Name
		if p.Shell.Kiosk.Offers(name) && len(link.Set.Cards) > 0 {
			libraryService.SayIfUnsuited(cmp.Or(first, link.Game), link.Set.Summary())
			first, entrance.Set = name, &ref
		}
	}
	var entered game.Definition
	if g := games.Named(first); g != nil {
		entered = g.Definition
		g.Enter(entrance)
	} else {
		p.Shell.GoToMenu()
	}
	// Sets that the flags name for another game are read now too, so that a mistyped path is reported at once.
	words, deck := p.namedSets()
	if entered.Deck != nil || p.playsCardsAsWords(entered, words) {
		deck = nil
	} else if entered.Words != nil {
		words = nil
	}
	reading := &catalog.Reading{Context: context.Background(), Language: p.Shell.Prefs.Language()}
	p.Shell.Jobs.Background(func() func() {
		for _, ref := range []*catalog.Ref{words, deck} {
			if ref != nil {
				p.catalog.Read(*ref, reading)
			}
		}
		return func() { p.Shell.Notices.Report(reading.Problems...) }
	})
	if receivesLink && p.hasTakenLink() {
		libraryService.Reopen(p.start.Link, p.start.Flags.Scene)
	} else if receivesLink {
		libraryService.Receive(p.start.Link, p.start.Flags.Scene)
	}
}

// hasTakenLink reports whether this tab has stored what its link holds before, so that the user may have deleted it.
func (p *Program) hasTakenLink() bool { return p.start.Reloaded && p.start.DataFailure == nil }

// keepsLink reports whether the program was opened by a link whose set goes into
// the library. A kiosk only plays it, and so does everyone with a link of version 1.
func (p *Program) keepsLink() bool {
	isKiosk := p.start.Flags.Kiosk || p.Shell.Kiosk != nil && p.Shell.Kiosk.On()
	return p.start.Link != "" && !isKiosk && !share.IsVersion1(p.start.Link)
}

// linkedSet returns the link's set, for playing it without adding it to the library.
func (p *Program) linkedSet() (catalog.Ref, share.Link) {
	// A decoding error is reported later, when the set is read.
	link, _ := share.Decode(p.start.Link)
	ref := catalog.Parse(p.start.Link)
	ref.Deck = link.Set.Deck
	return ref, link
}
