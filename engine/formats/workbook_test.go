package formats

import (
	"fmt"
	"parlour/engine/formats/words"
	"slices"
	"strings"
	"testing"
)

// xlsx makes a workbook of sheets that are written as "name:cell;cell/cell". A name that begins with a dot is hidden.
func xlsx(sheets ...string) string {
	parts := files{}
	var index, links string
	for i, sheet := range sheets {
		name, rows, _ := strings.Cut(sheet, ":")
		state := "visible"
		if name[0] == '.' {
			state = "hidden"
		}
		index += fmt.Sprintf(`<sheet name=%q state=%q id="%d"/>`, name, state, i)
		links += fmt.Sprintf(`<Relationship Id="%d" Target="%d.xml"/>`, i, i)
		const start, end = `<c t="str"><v>`, "</v></c>"
		rows = strings.NewReplacer(";", end+start, "/", end+"</row><row>"+start).Replace(rows)
		parts[fmt.Sprintf("xl/%d.xml", i)] = "<sheetData><row>" + start + rows + end + "</row></sheetData>"
	}
	parts["xl/workbook.xml"] = "<sheets>" + index + "</sheets>"
	parts["xl/_rels/workbook.xml.rels"] = "<all>" + links + "</all>"
	return parts.zip()
}

// ods is like xlsx.
func ods(sheets ...string) string {
	content := `<style name="."><table-properties display="false"/></style>`
	for _, sheet := range sheets {
		name, rows, _ := strings.Cut(sheet, ":")
		const start, end = "<table-cell><p>", "</p></table-cell>"
		rows = strings.NewReplacer(";", end+start, "/", end+"</table-row><table-row>"+start).Replace(rows)
		content += fmt.Sprintf(`<table name=%q style-name=%q><table-row>`, name, name[:1])
		content += start + rows + end + "</table-row></table>"
	}
	return files{"content.xml": "<all>" + content + "</all>"}.zip()
}

var workbookFormats = map[string]func(...string) string{"Term.xlsx": xlsx, "Term.ods": ods}

func wantSizes(t *testing.T, found Found, want ...SetSize) {
	t.Helper()
	var sets []SetSize
	for _, set := range found.Sets() {
		sets = append(sets, SetSize{set.Name, set.Folder, len(set.Cards)})
	}
	if sizes := found.SetSizes(); !slices.Equal(sets, want) || !slices.Equal(sizes, want) {
		t.Errorf("the sets are %v and their sizes %v, want %v; problems: %v", sets, sizes, want, found.Problems)
	}
}

func repacked(t *testing.T, found Found) Found {
	t.Helper()
	var packed strings.Builder
	if _, err := Pack(t.Context(), &packed, found, nil); err != nil {
		t.Fatal(err)
	}
	return inspectZip(t, packed.String())
}

func TestEachSheetIsASetInTheWorkbooksFolder(t *testing.T) {
	for name, workbook := range workbookFormats {
		book := files{name: workbook(".Key:no", "Pets:cat;meows/dog;barks", "Empty:", "Trees:oak")}
		want := []SetSize{{"Pets", "Term", 2}, {"Trees", "Term", 1}}
		dropped := inspect(t, book.fs(), ".")
		wantProblems(t, dropped.Problems)
		wantSizes(t, dropped, want...)
		wantSizes(t, inspectZip(t, book.zip()), want...)
		wantSizes(t, repacked(t, dropped), want...)

		lists := IndexFolder(book.under("Words/").fs()).Lists
		if len(lists) != 2 || lists[0].Sheet != dropped.Lists[0].Sheet || lists[1].Name != "Trees" {
			t.Errorf("the game folder has %v", lists)
		}
		again, err := dropped.Reread(t.Context(), 1, words.Options{Header: words.NoHeader})
		if err != nil || again.Lists[1].Entries.At(0).Word != "oak" {
			t.Errorf("the second sheet was read again as %v: %v", outline(again), err)
		}
	}
}

func TestAWorkbookWithOneSheetIsNamedAfterItsFile(t *testing.T) {
	for name, workbook := range workbookFormats {
		book := files{name: workbook(".Key:no", "Sheet1:cat/dog", "Sheet2:")}.fs()
		wantSizes(t, inspect(t, book, name), SetSize{"Term", "", 2})
		if lists := IndexFolder(book).Lists; len(lists) != 1 || lists[0].IsSheet() {
			t.Errorf("the game folder has %v", lists)
		}
	}
}

func TestABadSheetIsNamedAndTheRestComeIn(t *testing.T) {
	for name, workbook := range workbookFormats {
		damaged := "Bad:oak/" + strings.Repeat("<a>", 200)
		found := inspect(t, files{name: workbook("Marks:?/!", "Pets:cat/dog", damaged)}.fs(), name)
		wantSizes(t, found, SetSize{"Pets", "Term", 2})
		for _, sheet := range []string{"Marks", "Bad"} {
			if told := fmt.Sprint(found.Problems); !strings.Contains(told, name+`, sheet "`+sheet+`": `) {
				t.Errorf("%s is not named in %s", sheet, told)
			}
		}
	}
}

func TestSheetsCountTowardsTheLimitOfSets(t *testing.T) {
	half := ods(slices.Repeat([]string{"Pets:cat"}, MaxSets/2+1)...)
	found := inspect(t, files{"a.ods": half, "b.ods": half}.fs(), ".")
	wantProblems(t, found.Problems, "b.ods content.too-many-sets")
	if len(found.Lists) != MaxSets {
		t.Errorf("%d lists came in", len(found.Lists))
	}
}
