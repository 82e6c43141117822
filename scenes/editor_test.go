package scenes_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/recording/recordingtest"
	"parlour/engine/input"
	"parlour/engine/ui"
)

// stored is the library's first set, as the next start finds it.
func (p *player) stored() cards.Set {
	p.t.Helper()
	p.program.Shell.Storage.Wait(time.Minute)
	library := p.start().program.Records.Library
	library.Refresh()
	set, err := library.Read(library.Items()[0].ID)
	if err != nil {
		p.t.Fatal(err)
	}
	return *set
}

func rows(set cards.Set) (rows []string) {
	for _, card := range set.Cards {
		rows = append(rows, strings.Join(card.Texts, "="))
	}
	return rows
}

func (p *player) paste(text string) { p.do(input.Event{Kind: input.Paste, Text: text}); p.do() }

func editing(t *testing.T, files ...string) *player {
	p := newRoom(t).start()
	p.drop(dropped(files...))
	p.click("keep", "item-1", "edit")
	return p
}

func TestFifteenPairsAreTypedWithoutThePointer(t *testing.T) {
	t.Parallel()
	for _, next := range []input.Kind{input.Confirm, input.Next} {
		p := newRoom(t).start()
		p.click("library", "new-list")
		p.expect("text", "My words")
		p.press(input.Confirm)
		var want []string
		for letter := 'a'; letter < 'a'+15; letter++ {
			p.typeText("word " + string(letter))
			p.press(input.Next)
			p.typeText("hint " + string(letter))
			p.press(next)
			want = append(want, fmt.Sprintf("word %c=hint %[1]c", letter))
		}
		p.press(input.North, input.End, input.Erase)
		p.typeText("z")
		want[14] = "word z=hint o"
		same(t, rows(p.stored()), want...)
	}
}

func TestEveryEditIsUndoneInTurn(t *testing.T) {
	p := editing(t, "a.csv", "English;Svenska\ncat;katt\ndog;hund\n")
	p.click("text-1-2")
	p.typeText("er")
	p.doubleTap("remove-2")
	p.click("swap-columns", "language-1", "pick-nb", "columns", "add-column", "ok", "more", "rename")
	p.enter("Pets")
	p.click("close")
	set := p.stored()
	got := fmt.Sprint(set.Name, set.Columns, rows(set))
	if got != "Pets[{2 Svenska nb false} {1 English en false} {0   false}] [katter=cat]" {
		t.Fatal(set)
	}
	for range 6 {
		p.click("undo")
	}
	p.lacks("undo")
	p.expect("text-1-2", "katt", "language-1", "en")
	same(t, rows(p.stored()), "cat=katt", "dog=hund")
}

func TestPastedLinesAndCellsBecomeRows(t *testing.T) {
	p := editing(t, "a.txt", "cat\ndog\n")
	p.click("text-1-2")
	p.paste("katt\r\nhund\r\n")
	p.paste("owl - uggla\nhen - höna\n")
	p.paste("12\t\"tolv\nXII\"\tzwölf\n")
	same(t, rows(p.stored()), "cat=katt", "dog=hund", "owl=uggla", "hen=höna", "12=tolv XII=zwölf")
}

func TestARepeatIsPointedOutAndAnEmptiedRowIsDropped(t *testing.T) {
	p := editing(t, "a.txt", "cat\n")
	p.click("add-word")
	p.typeText("CAT")
	if !p.announced("already") {
		t.Error("the repeat was not told")
	}
	p.press(input.Erase, input.Erase, input.Erase)
	p.click("close")
	same(t, rows(p.stored()), "cat=")
}

func TestAGamepadEditsWithKeysOnTheScreen(t *testing.T) {
	p := editing(t, "a.txt", "cat\n")
	pad := func(kind input.Kind) { p.do(input.Event{Kind: kind, Gamepad: true}) }
	p.do(input.Event{Kind: input.Focus, ID: "text-1-1"})
	pad(input.East)
	pad(input.West)
	pad(input.Confirm)
	p.at("library", "edit-text")
	p.click("text-key-s", "ok")
	p.do(input.Event{Kind: input.Focus, ID: "add-word"})
	pad(input.South)
	pad(input.Confirm)
	p.at("library", "new-word")
	p.enter("dog", "hund")
	if got := rows(p.stored()); len(got) != 2 || !strings.HasSuffix(got[0], "s") || got[1] != "dog=hund" {
		t.Error(got)
	}
}

// halves is a photo that is white on the left and black on the right.
func halves() string {
	photo := image.NewGray(image.Rect(0, 0, 400, 200))
	for i := range photo.Pix {
		if i%400 < 200 {
			photo.Pix[i] = 255
		}
	}
	return string(picturetest.JPEG(photo))
}

func (p *player) storedPhoto() image.Image {
	p.t.Helper()
	file := p.stored().Cards[0].Picture
	header, err := pictures.Read(file.FS, file.Path)
	if err != nil {
		p.t.Fatal(err)
	}
	photo, _ := header.Decode()
	return photo
}

func TestAPhotoIsTurnedCroppedAndPutBack(t *testing.T) {
	p := editing(t, "IMG_0001.jpg", halves())
	isWhite := func(x, y int) bool { return color.GrayModel.Convert(p.storedPhoto().At(x, y)).(color.Gray).Y > 200 }
	p.click("picture-1", "turn")
	if p.storedPhoto().Bounds().Size() != image.Pt(200, 400) || !isWhite(100, 50) || isWhite(100, 350) {
		t.Fatal("it was not turned clockwise")
	}
	p.click("crop", "crop-up", "crop-up", "crop-up", "crop-up", "ok")
	if p.storedPhoto().Bounds().Size() != image.Pt(200, 200) || !isWhite(100, 190) {
		t.Fatal("the top was not kept")
	}
	p.click("undo", "undo", "crop", "zoom-less", "ok")
	if size := p.storedPhoto().Bounds().Size(); size != image.Pt(400, 400) {
		t.Fatalf("the whole photo is %v", size)
	}
	p.click("close", "close", "close", "menu")
	p.end()
	if files, _ := p.data.List("library/" + p.program.Records.Library.Items()[0].ID); len(files) != 1 {
		t.Errorf("the photo's older copies stay: %v", files)
	}
}

func TestAPhotoWithNoNameIsNamedByTypingAtOnce(t *testing.T) {
	p := editing(t, "IMG_0001.png", picture(1))
	p.click("picture-1")
	p.typeText("Aunt May")
	p.expect("card-name", "Aunt May")
}

func TestACardShowsWhichAnswersItTakes(t *testing.T) {
	p := editing(t, "a.txt", "Español\tEnglish\namigo/a\tfriend, pal\nperro\tdog\n")
	p.click("picture-1")
	p.expect("card-answers", "amigo · amiga | friend · pal")
	p.click("next-card")
	p.expect("card-answers", "perro")
}

func TestAnyCardGetsAPictureAFactAndARecording(t *testing.T) {
	p := editing(t, "a.csv", "English;Svenska\nfox;räv\nour dog;vår hund\n")
	p.click("picture-1", "choose-drawing")
	p.press(input.Confirm) // The fox is offered first.
	p.click("card-fact")
	p.enter("It is red.")
	p.drop(dropped("Rex.png", picture(1), "Rex.mp3", string(recordingtest.MP3("tagged")), "more.png", picture(2)))
	p.reads("message", "more.png", "one picture")
	set := p.stored()
	fox, dog := set.Cards[0], set.Cards[1]
	if fox.Picture.Drawing != "fox" || fox.Fact(0) != "It is red." || dog.Picture.Name != "Rex.png" ||
		dog.Recording == nil {
		t.Fatalf("%+v", set)
	}
	p.click("ok", "close", "close", "close", "menu", "memory", "deck")
	p.node("pick-library/" + p.program.Records.Library.Items()[0].ID)
}

func TestPhotosAreAddedNamedRemovedAndPlayed(t *testing.T) {
	p := editing(t, "IMG_0001.png", picture(1))
	p.drop(dropped("IMG_0001.png", picture(2), "IMG_0003.png", picture(3), "notes.pdf", "%PDF-1.7"))
	p.reads("message", "notes.pdf")
	p.click("ok", "text-1-1")
	p.enter("Mum", "Dad", "Rex")
	p.click("remove-2", "play-memory")
	names, _ := p.uncoverBoard()
	if strings.Count(names, "Mum") != 2 || strings.Count(names, "Rex") != 2 || len(p.cards()) != 4 {
		t.Error(names)
	}
}

func TestTheMenusTileFollowsAnEdit(t *testing.T) {
	p := editing(t, "a.txt", "qqq\n")
	shows := func(letter string) bool {
		p.do()
		return slices.ContainsFunc(p.stage.Screen().Shapes, func(s ui.Shape) bool { return s.Text == letter })
	}
	p.click("close", "play-hangman", "start", "menu-game", "item-main-menu")
	before := shows("Q")
	p.click("library", "item-1", "edit", "text-1-1")
	p.press(input.SelectAll)
	p.enter("zzz")
	p.click("close", "close", "menu")
	if !before || !shows("Z") || shows("Q") {
		t.Errorf("it showed the word before: %v, and shows the new one: %v", before, shows("Z"))
	}
}

func TestABuiltInSetIsCopiedAndChanged(t *testing.T) {
	p := newRoom(t).start("-lang", "sv")
	p.click("library", "built-in-drawings", "duplicate")
	p.expect("text-1-1", "flygplan", "language-1", "sv")
	p.click("remove-1", "more", "duplicate", "close")
	p.showsRows("item", "49 bilder: Teckningar", "49 bilder: Teckningar (kopia)")
	p.click("built-in-drawings")
	p.reads("message", "50")
	p.click("play-memory")
	p.at("memory", "")
}

func TestFiveHundredSetsAreSearchedAndDeletedTogether(t *testing.T) {
	p := newRoom(t).start()
	for i := range 500 {
		p.program.Records.Library.Create(
			cards.Set{
				Name:  fmt.Sprint("Week ", i+1),
				Cards: []cards.Card{{ID: 1, Texts: []string{"cat"}}},
			}.WithColumns(
				2,
			),
		)
	}
	p.end()
	p = p.start()
	p.click("library", "search")
	p.expect("item-2", "Week 2")
	p.typeText("WEEK 49")
	p.click("select", "select-all", "item-149", "delete-selected")
	p.reads("message", "14 sets")
	p.click("ok")
	same(t, []int{len(p.program.Records.Library.Items())}, 486)
	p.click("undo")
	p.expect("item-49", "Week 49")
}

func TestAPhoneHasAFieldToPasteInto(t *testing.T) {
	p := newRoom(t).start()
	p.click("library", "paste")
	p.paste("cat\tkatt\ndog\thund\n")
	p.click("keep")
	p.showsRows("item", "2 words: Pasted words")
}

func withCard(set cards.Set, card cards.Card) cards.Set {
	return set.WithCardChanged(cards.Place{ID: card.ID}, func(cards.Card) cards.Card { return card })
}
