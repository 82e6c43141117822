package library

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/records/classes"
	"parlour/engine/ui"
)

// This file hands out homework as a file, which has room for photos and recordings.

func (d *assigning) use(chosen *material) {
	d.material, d.homework.Sets = chosen, chosen.links
}

// isOnlyFile reports whether the homework counts on photos or recordings, so that no link is offered.
func (d *assigning) isOnlyFile() bool { return len(d.material.withFiles) > 0 }

// needsFile reports whether homework that has been given would lose words, or its way of practising, as a link.
func (d *assigning) needsFile(given classes.Homework) bool {
	if d.asLink == nil {
		return true
	}
	way := direction{given.Asked, given.Shown}
	if slices.Contains(d.asFile.directions[given.Mode], way) && !slices.Contains(d.asLink.directions[given.Mode], way) {
		return true
	}
	return slices.ContainsFunc(given.Sets, func(link share.Link) bool {
		return slices.ContainsFunc(link.Set.Cards, func(card cards.Card) bool {
			return d.asFile.has(link.Identity, card.ID) && !d.asLink.has(link.Identity, card.ID)
		})
	})
}

func (m *material) has(identity string, card cards.ID) bool {
	return slices.ContainsFunc(m.links, func(link share.Link) bool {
		return link.Identity == identity && link.Set.Index(card) >= 0
	})
}

// switchTo keeps the way of practising, if the other material allows it.
func (d *assigning) switchTo(other *material) {
	d.use(other)
	d.chooseWay(d.homework.Mode, d.direction())
}

func (d *assigning) saveFile() {
	d.switchTo(d.asFile)
	if d.fragment != "" {
		link := d.homework.Link(d.scene.Classes.WithID(d.homework.Class))
		d.scene.Publisher.SaveHomework(link, d.fragment, d.material.withFiles)
	}
}

func (d *assigning) fileButton(s *ui.Screen) ui.Button {
	return ui.Button{
		ID:       "save-file",
		Label:    s.Translate("publish.homework-file"),
		Disabled: d.fragment == "",
		Press:    d.saveFile,
	}
}

// onlyFileButtons take the place of those that send a link.
func (d *assigning) onlyFileButtons(s *ui.Screen) []ui.Button {
	save := d.fileButton(s)
	save.Style = ui.Primary
	if d.asLink == nil {
		return []ui.Button{save}
	}
	asLink := ui.Button{
		ID:    "as-link",
		Label: s.Translate("publish.homework-link"),
		Press: func() { d.switchTo(d.asLink) },
	}
	return []ui.Button{save, asLink}
}
