package library

import (
	"cmp"
	"strconv"

	"parlour/engine/ui"
)

// tabs adds a tab for as many lists as fit, a menu of them all, and the switch that leaves the shown one out.
func (p *preview) tabs(s *ui.Screen, box ui.Rect) {
	const tabWidth, controlWidth, gap = 150, 210, 8
	width := min(s.Grown(controlWidth), box.W/2)
	use, menu := box.CutRight(width, 0), box.CutRight(width, 0)
	if fit := min(len(p.contents.found.Lists), int(box.W/(tabWidth+gap))); fit > 0 {
		first := min(p.shownList/fit*fit, len(p.contents.found.Lists)-fit)
		box.W = min(box.W, float64(fit*(controlWidth+gap)))
		for i, tab := range box.Grid(1, fit, gap) {
			s.Button(tab, p.tab(s, first+i, tab.W))
		}
	}
	s.CentredQuietButton(menu, p.listMenu(s))
	s.CentredQuietButton(use, p.useListSwitch(s))
}

func (p *preview) tab(s *ui.Screen, index int, width float64) ui.Button {
	list := p.contents.found.Lists[index]
	tab := ui.Button{
		ID:      "list-" + strconv.Itoa(index+1),
		Caption: s.Translate("unit.words", list.Entries.Len()),
		Label:   truncate(cmp.Or(list.Name, list.Path), int(width/12)),
		Value:   ui.OnOff(index == p.shownList),
		Icon:    ui.IconTick,
		Press:   func() { p.showList(index) },
	}
	if p.corrected[index].isLeftOut {
		tab.Caption, tab.Icon = s.Translate("preview.use-nothing"), ui.IconCross
	} else if p.isAsking(index) {
		tab.Caption, tab.Icon = s.Translate("preview.please-check"), ui.IconWarning
	}
	if index == p.shownList {
		tab.Style = ui.Chosen
	}
	return tab
}

func (p *preview) listMenu(s *ui.Screen) ui.QuietButton {
	place := s.Translate("preview.list", p.shownList+1, len(p.contents.found.Lists))
	menu := s.QuietChoice("list", place, p.list().Name, p.pickList)
	menu.Value = strconv.Itoa(p.shownList + 1)
	if !isLow(s) && !s.Narrow() { // There the tabs show the names.
		menu.Label = place
	}
	return menu
}

func (p *preview) useListSwitch(s *ui.Screen) ui.QuietButton {
	flipped := p.corrected[p.shownList]
	flipped.isLeftOut = !flipped.isLeftOut
	isLastSet := len(p.contents.sets) == 1 || flipped.isSplit && len(p.contents.sets) == len(flipped.split.Lists)
	return ui.QuietButton{
		ID:       "use-list",
		Label:    s.Translate("preview.use-list"),
		Value:    ui.OnOff(flipped.isLeftOut),
		Disabled: flipped.isLeftOut && isLastSet,
		Press:    func() { p.correct(flipped, false) },
	}
}

func (p *preview) pickList() {
	var lists []ui.Option
	for i, list := range p.contents.found.Lists {
		label := truncate(cmp.Or(list.Name, list.Path), 40)
		if p.corrected[i].isLeftOut {
			label = truncate(label, 16) + "\n" + p.shell.Prefs.Translate("preview.use-nothing")
		} else if p.isAsking(i) {
			label = truncate(label, 16) + "\n" + p.shell.Prefs.Translate("preview.please-check")
		}
		lists = append(lists, ui.Option{ID: strconv.Itoa(i + 1), Label: label})
	}
	title, current := p.shell.Prefs.Translate("preview.pick-list"), strconv.Itoa(p.shownList+1)
	ui.Pick(p.shell.Stage, "list", title, lists, current, func(id string) { p.showList(number(id) - 1) })
}

// showList changes which list the table and the controls are about.
func (p *preview) showList(index int) {
	p.shownList, p.firstColumn = index, 0
}
