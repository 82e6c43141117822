//go:build !js

package library

import (
	"testing"
	"testing/fstest"

	"parlour/engine/cards"
	"parlour/engine/storage/storagetest"
)

func (p *program) update(t *testing.T, fsys fstest.MapFS) Imported {
	t.Helper()
	done, err := p.Library.Update(t.Context(), setsIn(t, fsys), Newer, "", nil, nil)
	must(t, err)
	return done
}

func TestAnUpdateKeepsIDsAndWhatWasAddedHere(t *testing.T) {
	p := start(storagetest.New())
	id := p.bring(t, fstest.MapFS{"a.txt": {Data: []byte("cat;katt\ndog;hund\nowl;ugla")}})[0].ID
	photo, err := p.Library.AddPicture(id, drop(), "Trip/red_fox.png", nil)
	must(t, err)
	p.Library.Edit(id, func(set cards.Set) cards.Set {
		card := set.Cards[2].WithFact(cards.WordSide, "Hoots")
		card.Picture = photo
		return withCard(set, card)
	})
	before := p.sets(t)[0]

	p.update(t, fstest.MapFS{"a.txt": {Data: []byte("uggla;owl\nkatt;cat\nälg;elk")}})
	p.Library.Purge()
	after := p.written().sets(t)[0]
	owl := after.Cards[0]
	if owl.ID != before.Cards[2].ID || after.Cards[1].ID != before.Cards[0].ID || owl.OwnFact(1) != "Hoots" ||
		after.ColumnID(0) != before.ColumnID(1) {
		t.Errorf("%v became %v", before, after)
	}
	wantHeld(t, p.files, "a: 3", "uggla|Hoots|(8,6)", "katt|cat", "älg|elk")
}

func TestAnUpdatedDeckCanBeUndoneAndTravelsAsOneSet(t *testing.T) {
	p, home, fsys := start(storagetest.New()), start(storagetest.New()), drop()
	p.bring(t, fsys)
	home.restore(t, p)
	fsys["Trip/captions.csv"].Data = []byte("IMG_1.jpg,Banner,Four colours")
	done := p.update(t, fsys)
	home.restore(t, p)
	wantHeld(t, home.files, append(dropped[:4:4], "Banner|Four colours|(64,512)", dropped[5])...)

	done.Undo()
	p.Library.Purge()
	home.restore(t, p)
	wantHeld(t, home.files, dropped...)
	if files, _ := home.files.List(folderPath(done.Updated[0].ID)); len(files) != 2 {
		t.Errorf("the deck's files are %q", files)
	}
}
