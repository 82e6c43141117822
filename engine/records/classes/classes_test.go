package classes

import (
	"os"
	"strings"
	"testing"

	"parlour/engine/formats/share"
	"parlour/engine/formats/spreadsheet/spreadsheettest"
	"parlour/engine/locale"
	"parlour/engine/storage"
)

func classOf(t *testing.T, pupils ...string) (window, Class, Homework) {
	t.Helper()
	w := open(t, new(storage.Volatile))
	class, _ := w.Add("3A", pupils)
	return w, class, w.handOut(class, pets())
}

func TestTwoDevicesMakeOneCellAndSetsStayApart(t *testing.T) {
	w, class, _ := classOf(t, "Bo", " ", "Ada")
	both := w.handOut(class, pets(), setOf("Sea", "eel", "cod"))
	ada := class.Pupils[0]
	w.receive(result(both, ada, "phone", 2, ".-.+."), result(both, ada, "tablet", 1, "++..."))
	w.shows("3A: Ada - 2/5 Bo - -")

	term := w.Term(class.ID)
	if rows := term.Words(1).Rows(); len(rows) != 3 || rows[0].Word != "dog" {
		t.Errorf("words: %+v", rows)
	}
	if absent := term.NotSent(1); len(absent) != 1 || absent[0].Name != "Bo" {
		t.Errorf("not sent: %v", absent)
	}
}

func TestEachResultGetsAReceipt(t *testing.T) {
	w, class, homework := classOf(t, "Ada")
	first := result(homework, class.Pupils[0], "a", 1, "+..")
	trial, foreign, plain := first, first, first
	trial.IsTrial = true
	foreign.Homework = "other"
	plain.Homework = ""
	receipts := w.receive(first, first, result(homework, class.Pupils[0], "a", 2, "++."), first, trial, foreign, plain)
	for i, want := range []Status{Fresh, Had, Newer, Had, Trial, Foreign, Plain} {
		if receipts[i].Status != want {
			t.Errorf("result %d has status %d", i, receipts[i].Status)
		}
	}
	w.shows("3A: Ada 2/3")
}

func TestATypedNameCountsOnlyIfItMatchesOnePupil(t *testing.T) {
	w, class, homework := classOf(t, "Ada", "Ada", "Åse Li")
	w.receive(
		result(homework, Pupil{Name: "ada"}, "a", 1, "+.."),
		result(homework, Pupil{Name: "A\u030aSE  li"}, "b", 1, "++."),
		result(homework, Pupil{Name: "Zorro"}, "c", 1, "+++"),
	)
	w.shows("3A: Ada - Ada 2 - Åse Li 2/3 ada? Zorro?")

	waiting := w.Term(class.ID).Waiting
	undo := inOrder([]func(){w.Assign(waiting[0], class.Pupils[1].ID), w.Dismiss(waiting[1])})
	w.receive(result(w.handOut(class, setOf("Sea", "eel")), Pupil{Name: "Ada"}, "a", 2, "+"))
	w.shows("3A: Ada - - Ada 2 1/3 1/1 Åse Li 2/3 -")
	undo()
	w.shows("3A: Ada - - Ada 2 - - Åse Li 2/3 - ada? Zorro?")
}

func TestARemovedPupilsResultDoesNotGoToANamesake(t *testing.T) {
	w, class, homework := classOf(t, "Ada", "Ada")
	w.RemovePupil(class.Pupils[0].ID)
	w.receive(result(homework, class.Pupils[0], "a", 1, "+++"))
	w.shows("3A: Ada - Ada?")
}

func TestResultsFollowARenamedAndMovedPupil(t *testing.T) {
	w, class, homework := classOf(t, "Ada", "Bo")
	other, _ := w.Add("3B", nil)
	w.receive(result(homework, Pupil{Name: "Ada"}, "a", 1, "++-"))
	w.RenamePupil(class.Pupils[0].ID, "Ada L")
	undo := w.MovePupil(class.Pupils[0].ID, other.ID)
	w.shows("3A: Bo - 3B: Ada L 2/3")
	w.handOut(other, pets())
	w.shows("3A: Bo - 3B: Ada L 2/3")
	undo()
	w.shows("3A: Ada L 2/3 Bo - 3B:")
}

func TestACorrectedWordIsNotKnown(t *testing.T) {
	w, class, homework := classOf(t, "Ada")
	w.receive(result(homework, class.Pupils[0], "a", 1, "+++"))
	homework.Sets = []share.Link{setOf("Pets", "cat", "frog")}
	if _, err := w.SaveHomework(homework); err != nil {
		t.Fatal(err)
	}
	w.shows("3A: Ada 1/2")
}

func TestAReleasedResultCountsByItsName(t *testing.T) {
	w, class, homework := classOf(t, "Ada", "Bo")
	other, _ := w.Add("3B", []string{"Bo", "Cy"})
	w.handOut(other, pets())
	for _, name := range []string{"Ada", "Bo", "Cy"} {
		plain := result(homework, Pupil{Name: name}, name, 1, "+-.")
		plain.Homework = ""
		w.plain.Receive([]share.Result{plain})
	}
	w.shows("3A: Ada 1/3 Bo - Bo? 3B: Bo - Cy 1/3 Bo?")
	w.Assign(w.Term(class.ID).Waiting[0], class.Pupils[1].ID)
	w.shows("3A: Ada 1/3 Bo 1/3 3B: Bo - Cy 1/3")
	w.Delete(class.ID)
	if left := w.plain.Sent(); len(left) != 1 || left[0].Name != "Cy" {
		t.Errorf("left: %+v", left)
	}
}

func TestHardestCountsEachPupilOnce(t *testing.T) {
	w, class, homework := classOf(t, "Ada", "Bo")
	w.receive(
		result(homework, class.Pupils[0], "a", 1, "--+"),
		result(homework, class.Pupils[1], "b", 1, "+-+"),
		result(w.handOut(class, pets()), class.Pupils[0], "a", 2, "-++"),
	)
	hardest := w.Term(class.ID).Hardest(10)
	if len(hardest) != 2 || hardest[0].Card.Texts[0] != "dog" || hardest[0].MissedBy != 2 || hardest[1].MissedBy != 1 {
		t.Errorf("%+v", hardest)
	}
}

func TestDeletingAClassLeavesNoNameEvenWithASecondWindow(t *testing.T) {
	w, class, homework := classOf(t, "Ada Li", "Bo Li")
	w.receive(result(homework, class.Pupils[0], "a", 1, "+++"))
	second := open(t, w.stored())
	undo := w.Delete(class.ID)
	w.stored()
	second.Rename(class.ID, "4A Li")
	second.AddPupils(class.ID, NewPupils("Cy Li"))
	second.receive(result(homework, class.Pupils[1], "b", 1, "+++"))
	second.stored()
	w.shows("")
	lists, _ := w.files.Read(registerFile)
	if left, _ := w.files.List(entriesFolder); len(left) > 0 || strings.Contains(string(lists), " Li") {
		t.Errorf("left: %q, %s", left, lists)
	}
	undo()
	w.shows("3A: Ada Li 3/3 Bo Li -")
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	w, class, homework := classOf(t, "Ada", "Bo")
	second := open(t, w.stored())
	w.receive(result(homework, class.Pupils[0], "a", 1, "+++"))
	w.RenamePupil(class.Pupils[1].ID, "Bob")
	second.receive(result(homework, class.Pupils[1], "b", 1, "+.."))
	second.AddPupils(class.ID, NewPupils("Cy"))
	second.stored()
	before := w.Revision()
	w.Reload()
	w.stored()
	w.shows("3A: Ada 3/3 Bob 1/3 Cy -")
	if w.Revision() == before {
		t.Error("the revision has not changed")
	}
}

// sample returns a copy of the stored sample, with one text in it replaced.
func sample(t *testing.T, from, to string) storage.Files {
	t.Helper()
	files := new(storage.Volatile)
	for _, name := range []string{registerFile, entriesFile("week1")} {
		data, err := os.ReadFile("testdata/classes1/" + name)
		if err == nil {
			err = files.Write(name, []byte(strings.Replace(string(data), from, to, 1)))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestVersion1OpensAndDamageStaysLocal(t *testing.T) {
	open(t, sample(t, "", "")).shows("3A: =Bo - Ada 2/3 Åse 1/3 Zorro?")
	open(t, sample(t, `"name":"3A"`, `"name":3A"`)).shows("?: =Bo - Ada 2/3 Åse 1/3 Zorro?")
	open(t, sample(t, `2 1 0 1 dog`, `2 x`)).shows("3A: =Bo - Ada - Åse 1/3 Zorro?")
	open(t, sample(t, `"id":"week1"`, `"id":"../scores"`)).shows("3A: =Bo Ada Åse")
}

func TestTheSpreadsheetHasARowForEachPupil(t *testing.T) {
	var file strings.Builder
	if err := SaveTable(&file, locale.English, open(t, sample(t, "", "")).Term("3a")); err != nil {
		t.Fatal(err)
	}
	const want = "Pupil,Class,Pets (out of 3)\n'=Bo,3A,\nAda,3A,2\nÅse,3A,1\n"
	if got := spreadsheettest.Lines(t, file.String()); got != want {
		t.Error(got)
	}
}
