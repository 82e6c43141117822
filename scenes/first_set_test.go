package scenes_test

import (
	"testing"

	"parlour/engine/catalog"
)

// opensOn starts a game from the menu, and returns the name of the set that it plays.
func (p *player) opensOn(game string) string {
	p.t.Helper()
	p.startFromMenu(game)
	p.click("menu-game", "item-main-menu")
	return catalog.Parse(*p.program.Records.Saves(game).Latest().Setup.Set).WithoutSides().String()
}

func TestLookAndQuizOpenOnPicturesUntilThereIsASetOfOnesOwn(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"look", "quiz"} {
		p := newRoom(t).start()
		same(t, []string{p.opensOn(game)}, catalog.FirstPictures.String())
		p.drop(dropped("Pets.txt", flashCards))
		p.click("keep", "menu")
		same(t, []string{p.opensOn(game)}, catalog.InLibrary(p.program.Records.Library.Items()[0]).String())

		same(t, []string{newRoom(t, "Words/a.txt", flashCards).start().opensOn(game)}, "")
	}
}

func TestLookStaysWithTheMainListOnceThatHasBeenPlayed(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	p := r.start()
	p.click("look")
	for _, node := range p.last.Nodes {
		if node.Label == "All words" {
			p.click(node.ID, "start")
		}
	}
	p.at("look", "")
	p.end()
	same(t, []string{r.start().opensOn("look")}, "")
}
