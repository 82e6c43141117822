package library

import (
	"context"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/library"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// sharing is the dialog that hands a set to others.
type sharing struct {
	scene   *scene
	shell   *shell.Shell
	set     cards.Set
	key     string // of the set, in sharedGames
	offers  []offer
	chosen  int
	isWhole bool  // the link has all of the set
	linkErr error // why there can be no link
	close   func()

	url  string // the address that the QR code was made for
	code *ui.QR
}

// offer is a link that opens one game.
type offer struct {
	game     *session.Game
	fragment string
}

// share opens the dialog for a set.
func (l *scene) share(set loadedSet) {
	set.Origin = set.item.Origin()
	d := &sharing{scene: l, shell: l.shell, set: set.Set, key: set.key()}
	wanted := l.sharedGames[d.key]
	l.runJob("work.packing", func(context.Context, func(float64)) error {
		d.makeOffers(set.item, wanted)
		return nil
	}, func() { d.close = l.shell.Stage.Open(d.describe) })
}

// makeOffers encodes a link for each game that can play the set, and chooses the wanted one if it can. It blocks.
func (d *sharing) makeOffers(item library.Item, wanted string) {
	const fewestPictures = 2
	portable, isWhole := share.Portable(d.set)
	summary := portable.Summary()
	hasLostPhotos := summary.Pictures < item.Summary.Pictures
	if summary.IsDeck() && hasLostPhotos && summary.Pictures < fewestPictures {
		d.linkErr = locale.NewMessage("share.needs-photos")
		return
	}
	chosen := d.scene.gameToShare(wanted, summary)
	d.isWhole = isWhole
	for _, g := range d.scene.games {
		if g.Name == chosen.Name {
			d.chosen = len(d.offers)
		} else if g.Suits(summary) == game.Unplayable {
			continue
		}
		fragment, err := share.Encode(item.Link(d.set, g.Name))
		d.linkErr = err
		if err != nil {
			return
		}
		d.offers = append(d.offers, offer{g, fragment})
	}
}

// choose makes the link open another game, now and the next time that the set is shared.
func (d *sharing) choose(index int) {
	d.chosen = index
	d.scene.sharedGames[d.key] = d.offers[index].game.Name
}

// gameToShare returns the wanted game if that can play a set, and else the one that suits it best.
func (l *Library) gameToShare(wanted string, summary cards.Summary) *session.Game {
	for _, g := range l.games {
		if g.Name == wanted && g.Suits(summary) != game.Unplayable {
			return g
		}
	}
	return l.bestGame(summary)
}

// bestGame returns the game that suits a set best, or the first of them if there is a tie.
func (l *Library) bestGame(summary cards.Summary) *session.Game {
	return slices.MaxFunc(l.games, func(a, b *session.Game) int { return int(a.Suits(summary) - b.Suits(summary)) })
}

func (d *sharing) describe(s *ui.Screen) {
	dialog := ui.Dialog{
		ID: "share", Title: s.Translate("share.title", d.set.Name), Back: d.close, Focus: "share-game",
		Width:   620,
		Buttons: []ui.Button{{ID: "close", Label: s.Translate("button.close"), Style: ui.OnPaper, Press: d.close}},
	}
	_, hasSite := d.shell.Link("")
	switch {
	case d.linkErr != nil:
		dialog.Body = []ui.Block{
			s.Paragraph("message", s.Language.Explain(d.linkErr), s.Prose()),
			s.ButtonCells(140, d.gameButton(s, ui.Primary), d.fileButton(s)),
		}
	case !hasSite:
		dialog.Body = []ui.Block{
			s.Paragraph("message", s.Translate("share.needs-site"), s.Prose()),
			s.ButtonCells(140, d.gameButton(s, ui.Primary), d.fileButton(s), d.siteButton(s)),
		}
	default:
		if url, _ := d.shell.Link(d.offers[d.chosen].fragment); url != d.url {
			d.url, d.code = url, ui.NewQR(url)
		}
		dialog.Focus = "copy-link"
		if isLow(s) { // The games need the height that these buttons would take.
			dialog.Body = []ui.Block{d.choices(s)}
			dialog.Buttons = append(dialog.Buttons, d.rareButtons(s)...)
		} else {
			dialog.Body = []ui.Block{d.choices(s, d.rareButtons(s)...)}
		}
		if d.code != nil {
			dialog.Width = 880
			dialog.Body = []ui.Block{s.BesideQR(d.shell.Stage, d.code, d.url, dialog.Body[0])}
		}
	}
	s.ShowDialog(dialog)
}

// gameButton saves the set together with Parlour, for those who have only a browser.
func (d *sharing) gameButton(s *ui.Screen, style ui.TileStyle) ui.Button {
	return ui.Button{
		ID:    "share-game",
		Label: s.Translate("publish.as-game"),
		Style: style,
		Press: func() { d.scene.Publisher.SaveSet(d.set) },
	}
}

func (d *sharing) fileButton(s *ui.Screen) ui.Button {
	return ui.Button{
		ID:    "share-file",
		Label: s.Translate("share.file"),
		Style: ui.OnPaper,
		Press: func() { d.scene.exportSet(d.set) },
	}
}

func (d *sharing) siteButton(s *ui.Screen) ui.Button {
	return ui.Button{ID: "site", Label: s.Translate("share.set-site"), Press: d.shell.AskSite}
}

// gameButtons is a block with a button for each game that the link can open.
func (d *sharing) gameButtons(s *ui.Screen) ui.Block {
	const maxPerRow = 3
	var buttons []ui.Button
	for i, each := range d.offers {
		title := each.game.Title().In(s.Language)
		button := ui.Button{ID: "game-" + each.game.Name, Label: title, Press: func() { d.choose(i) }}
		buttons = append(buttons, button.Choice(i == d.chosen))
	}
	rows := ui.LineCount(len(buttons), maxPerRow)
	return ui.Fixed(ui.TotalLength(s.ButtonHeight(), rows, s.Spacing(8, 12)), func(box ui.Rect) {
		s.Buttons(box, ui.LineCount(len(buttons), rows), buttons...)
	})
}

// rareButtons is what is offered besides the link.
func (d *sharing) rareButtons(s *ui.Screen) []ui.Button {
	buttons := []ui.Button{d.gameButton(s, ui.OnPaper), d.fileButton(s)}
	if d.shell.Window.Device().Browser {
		return buttons
	}
	return append(buttons, d.siteButton(s))
}

// choices returns the controls that choose the game that the link opens, and that send the link.
func (d *sharing) choices(s *ui.Screen, more ...ui.Button) ui.Block {
	url := d.url
	copyButton := ui.Button{ID: "copy-link", Label: s.Translate("library.copy-link"), Style: ui.Primary}
	getURL := func() (string, error) { return url, nil }
	sendButtons := slices.Concat(
		[]ui.Button{d.shell.CopyButton(copyButton, "library.copied", getURL)},
		d.shell.SendButton(ui.Button{ID: "send-link", Label: s.Translate("share.send")}, d.set.Name, url),
		more,
	)
	note := ui.TextStyle{Size: s.Spacing(15, 18), Color: ui.SoftInk, Align: ui.Centre, Direction: ui.ByInterface}
	message := "share.explanation"
	if !d.isWhole {
		message, note.Color = "share.without-files", ui.Red
	} else if d.code == nil {
		message = "share.no-code"
	}
	return ui.Stack(s.Spacing(8, 12),
		s.Paragraph("games", s.Translate("share.opens"), ui.TextStyle{
			Size:      s.Spacing(15, 18),
			Bold:      true,
			Align:     ui.Centre,
			Direction: ui.ByInterface,
		}),
		d.gameButtons(s),
		s.Paragraph("message", s.Translate(message), note),
		s.ButtonCells(140, sendButtons...))
}

// canCopyLink reports whether an item that has been read is offered copyLinkButton.
func (l *scene) canCopyLink(item library.Item) bool {
	_, hasSite := l.shell.Link("")
	return hasSite && (!item.Summary.IsDeck() || !l.hasOwnFiles(item))
}

func (l *scene) hasOwnFiles(item library.Item) bool {
	if item.Summary.Pictures+item.Summary.Recordings == 0 {
		return false
	}
	return slices.ContainsFunc(l.library.Set(item.ID).Cards, share.HasOwnFiles)
}

// copyLinkButton copies the link to an item that has been read, for the game that Share would offer.
func (l *scene) copyLinkButton(s *ui.Screen, set loadedSet) ui.Button {
	item := set.item
	link := item.Link(set.Set, l.gameToShare(l.sharedGames[set.key()], item.Summary).Name)
	site, _ := l.shell.Link("")
	copied := "library.copied"
	if l.hasOwnFiles(item) {
		copied = "share.copied-without-files"
	}
	button := ui.Button{ID: "copy-link", Label: s.Translate("library.copy-link"), Disabled: !hasCards(item)}
	return l.shell.CopyButton(button, copied, func() (string, error) {
		fragment, err := share.Encode(link)
		return site + fragment, err
	})
}
