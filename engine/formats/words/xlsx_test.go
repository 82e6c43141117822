package words

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// zipOf stores the parts as they are, so that a fuzzer can reach them.
func zipOf(parts map[string]string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, _ := archive.CreateHeader(&zip.FileHeader{Name: name}) // A buffer does not fail.
		_, _ = part.Write([]byte(parts[name]))
	}
	_ = archive.Close()
	return data.Bytes()
}

// workbookParts has a hidden sheet, then the one with these rows, then an empty one.
func workbookParts(rows, shared string) map[string]string {
	sheet := func(rows string) string { return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>" }
	other := sheet(`<row><c t="str"><v>wrong sheet</v></c></row>`)
	parts := map[string]string{
		"_rels/.rels": `<Relationships><Relationship Id="rId1" Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml": `<workbook xmlns:r="x"><sheets><sheet sheetId="1" state="hidden" r:id="rId1"/>` +
			`<sheet sheetId="3" r:id="rId3"/><sheet sheetId="2" r:id="rId2"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="rId1" Type="x/worksheet" Target="worksheets/sheet1.xml"/>` +
			`<Relationship Id="rId2" Type="x/worksheet" Target="worksheets/sheet2.xml"/>` +
			`<Relationship Id="rId3" Type="x/worksheet" Target="/xl/worksheets/sheet3.xml"/>` +
			`<Relationship Id="rId5" Type="x/styles" Target="styles.xml"/>` +
			`<Relationship Id="rId4" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
		"xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd\.mm\.yyyy"/>` +
			`<numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;\h"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>` +
			`<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="20"/></cellXfs></styleSheet>`,
		"xl/worksheets/sheet1.xml": other,
		"xl/worksheets/sheet2.xml": sheet(`<row><c s="1"/></row>`),
		"xl/worksheets/sheet3.xml": sheet(rows),
	}
	if shared != "" {
		parts["xl/sharedStrings.xml"] = "<sst>" + shared + "</sst>"
	}
	return parts
}

// inlineRows makes a row of each line, and a cell of each part between semicolons.
func inlineRows(text string) string {
	var rows strings.Builder
	for line := range strings.Lines(text) {
		rows.WriteString("<row>")
		for cell := range strings.SplitSeq(line, ";") {
			rows.WriteString(`<c t="inlineStr"><is><t>` + cell + "</t></is></c>")
		}
		rows.WriteString("</row>")
	}
	return rows.String()
}

func TestSheetsWithNoCellsArePassedOver(t *testing.T) {
	parts := workbookParts("", "")
	parts["xl/worksheets/sheet3.xml"], parts["xl/worksheets/sheet2.xml"] = "<chartsheet/>", parts["xl/worksheets/sheet1.xml"]
	wantList(t, "list.xlsx", zipOf(parts), "wrong sheet")
}

var sheetExamples = []struct{ rows, shared, want string }{
	{
		rows: `<row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" s="1"/><c r="D2" t="s"><v>1</v></c></row>
			<row r="3"><c r="B3" t="s"><v>2</v></c><c r="D3" t="s"><v>3</v></c></row>
			<row r="9"><c r="B9"><v>2024</v></c><c r="D9" s="1"><v>1</v></c></row>`,
		shared: `<si><t>Ord</t></si><si><t>Ledtråd</t></si>
			<si><r><rPr><b/></rPr><t>sjö</t></r><r><t>lejon</t></r><rPh><t>no</t></rPh></si><si><t>Simmar_x000D_
			bra</t></si>`,
		want: "sjölejon (Simmar bra) / !9 words.no-letters",
	},
	{
		rows: `<row><c t="str"><f>LOWER("SUM")</f><v>sum</v></c><c><v>0.30000000000000004</v></c></row>
			<row><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c></row>`,
		want: "sum (0.3) / TRUE",
	},
	{rows: inlineRows("Week 12\n\n#;Word;Hint\n#ours\n1;cat;meows\n2;dog;barks"), want: pets},
	{rows: inlineRows("Pets:\ncat - meows\ndog - barks"), want: pets},
	{rows: inlineRows("Yes, please\nNo, thanks"), want: "Yes, please / No, thanks"},
}

func TestWorkbooks(t *testing.T) {
	for _, e := range sheetExamples {
		wantList(t, "list.xlsx", zipOf(workbookParts(e.rows, e.shared)), e.want)
	}
}

func TestDatesAreNotShownAsNumbers(t *testing.T) {
	parts := workbookParts(`<row><c t="str"><v>jul</v></c><c s="1"><v>45650</v></c></row>
		<row><c t="str"><v>uke</v></c><c s="2"><v>7</v></c></row>
		<row><c t="str"><v>lunsj</v></c><c s="3"><v>0.5</v></c></row>`, "")
	wantList(t, "list.xlsx", zipOf(parts), "jul (2024-12-24) / uke (7) / lunsj (12:00)")
	parts["xl/workbook.xml"] = strings.Replace(
		parts["xl/workbook.xml"],
		"<sheets>",
		`<workbookPr date1904="1"/><sheets>`,
		1,
	)
	wantList(t, "list.xlsx", zipOf(parts), "jul (2028-12-25) / uke (7) / lunsj (12:00)")
}

func TestLongPastedListIsSplitToItsEnd(t *testing.T) {
	list, err := read("list.xlsx", zipOf(workbookParts(inlineRows(manyLines(sampleRows+1, " = A hint")), "")))
	if err != nil || list.Entries.At(sampleRows) != (Entry{numberedWord(sampleRows), "A hint"}) {
		t.Errorf("%d entries, %v", list.Entries.Len(), err)
	}
}

func TestUnreadableWorkbooks(t *testing.T) {
	whole := zipOf(workbookParts(inlineRows("cat"), ""))
	wantRefusal(t, "cut.xlsx", whole[:len(whole)/2], "words.damaged-workbook")
	wantRefusal(t, "locked.xlsx", []byte(oldOfficeMagic+"secret"), "words.damaged-workbook")
	wantRefusal(t, "lost.xlsx", zipOf(workbookParts(`<row><c t="s"><v>5</v></c></row>`, "")), "words.damaged-workbook")
	wantRefusal(t, "empty.xlsx", zipOf(workbookParts("", "")), "words.none")
}

func TestWorkbookLimits(t *testing.T) {
	// The part has no data, so only its stated size can be the reason.
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if _, err := archive.CreateRaw(&zip.FileHeader{
		Name:               "xl/workbook.xml",
		Method:             zip.Deflate,
		UncompressedSize64: MaxBytes + 1,
	}); err != nil {
		t.Fatal(err)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, "big.xlsx", data.Bytes(), "words.too-big-unpacked")

	repeated := strings.Repeat(`<row><c/><c t="s"><v>0</v></c></row>`, 65)
	wantRefusal(
		t,
		"echo.xlsx",
		zipOf(workbookParts(repeated, "<si><t>"+strings.Repeat("a", 1<<20)+"</t></si>")),
		"words.too-big-unpacked",
	)

	parts := map[string]string{}
	for i := range maxZipEntries + 1 {
		parts[strconv.Itoa(i)] = ""
	}
	wantRefusal(t, "many.xlsx", zipOf(parts), "words.too-many-parts")
}
