package words

import (
	"strings"
	"testing"
)

const essay = "My summer\nWe went to the lake in July, and it rained on every single day that we were there.\n" +
	"On the last day the sun came out, so we rowed over to the island and back again."

var markdownExamples = map[string]string{
	"# Pets\n\n| Animal | Sound |\n|:--|--:|\n| **cat** | *meows* |\n| [dog](x) | `barks` |": pets,
	"a | b\n--- | ---\nsnake_case_word | 2 * 3 \\| 4 * 5":                                    "snake_case_word (2 * 3 | 4 * 5)",
	"|   |   |\n|-|-|\n|cat|meows|\n\nAnd then:\n\n|Word|Hint|\n|-|-|\n|dog|barks|":          pets + " / !5 words.outside / !7 words.heading",
	"Pets\n====\nLearn these.\n\n- **cat** - meows\n- __dog__ - barks":                       pets + " / !3 words.outside",
	"## Week 1\ncat\n\n## Week 2\ndog":                                                       "cat / dog",
}

func TestMarkdown(t *testing.T) {
	for text, want := range markdownExamples {
		wantList(t, "list.md", []byte(text), want)
	}
	wantLanguages(t, "list.md", "| Deutsch | Englisch |\n|---|---|\n| Kuh | cow |", "de en")
	wantRefusal(t, "essay.md", []byte(essay), "words.prose")
}

func docxOf(body string) []byte {
	return zipOf(map[string]string{
		wordBody:          `<w:document xmlns:w="w"><w:body>` + body + "</w:body></w:document>",
		"word/styles.xml": `<styles><style styleId="Rubrik1"><name val="heading 1"/></style></styles>`,
	})
}

// paragraphs makes one of each line, with these properties.
func paragraphs(text, properties string) string {
	var body strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		body.WriteString("<w:p><w:pPr>" + properties + "</w:pPr><w:r><w:t>" + line + "</w:t></w:r></w:p>")
	}
	return body.String()
}

func wordTable(text string) string {
	rows := strings.NewReplacer(
		";",
		"</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>",
		"\n",
		"</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:tc><w:p><w:r><w:t>",
	)
	return "<w:tbl><w:tr><w:tc><w:p><w:r><w:t>" + rows.Replace(text) + "</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"
}

const wordHeading, wordBullet = `<w:pStyle w:val="Rubrik1"/>`, `<w:numPr><w:numId w:val="1"/></w:numPr>`

var docxExamples = map[string]string{
	paragraphs("pets", wordHeading) + paragraphs("cat – meows\ndog - barks", ""):                      pets,
	paragraphs("Homework\nLearn these", "") + paragraphs("cat: meows\ndog: barks", wordBullet):        pets + " / !2 words.outside",
	paragraphs("Homework", "") + wordTable("Word;Hint\ncat;meows\ndog;barks") + paragraphs("Bye", ""): pets + " / !5 words.outside",
	wordTable("Name:;") + paragraphs("cat\ndog\ncow", wordBullet):                                     "cat / dog / cow",
	"<p><r><t>c</t></r><del><r><delText>x</delText></r></del><r><t>at</t><tab/><t>meows</t><br/></r>\n" +
		"<hyperlink><r><t>dog</t><tab/><t>barks</t></r></hyperlink></p>": pets,
	`<tbl><tr><tc><tcPr><gridSpan val="2"/></tcPr><p><r><t>cat</t></r></p></tc><tc><p><r><t>meows,</t></r></p><p><r><t>purrs</t></r></p></tc></tr>` +
		`<tr><tc><p><r><t>dog</t></r></p></tc><tc><p/></tc><tc><p><r><t>barks</t></r></p></tc></tr></tbl>`: "cat (meows, purrs) / dog (barks)",
}

func TestWordDocuments(t *testing.T) {
	for body, want := range docxExamples {
		wantList(t, "list.docx", docxOf(body), want)
	}
	wantRefusal(t, "essay.docx", docxOf(paragraphs(essay, "")), "words.prose")
	wantRefusal(t, "empty.docx", docxOf(""), "words.none")
	wantRefusal(t, "locked.docx", []byte(oldOfficeMagic+"secret"), "words.damaged-workbook")
}

func openDocumentOf(kind, body string) []byte {
	const hiddenStyle = `<style name="hidden"><table-properties display="false"/></style>`
	return zipOf(map[string]string{
		"mimetype":  "application/vnd.oasis.opendocument." + kind,
		openContent: "<content>" + hiddenStyle + body + "</content>",
	})
}

func openSheet(style, text string) string {
	rows := strings.NewReplacer(
		";",
		"</p></table-cell><table-cell><p>",
		"\n",
		"</p></table-cell></table-row><table-row><table-cell><p>",
	)
	return `<table style-name="` + style + `"><table-row><table-cell><p>` + rows.Replace(
		text,
	) + "</p></table-cell></table-row></table>"
}

var odsExamples = map[string]string{
	openSheet("hidden", "no") + openSheet("", "") + openSheet("", "Word;Hint\ncat;meows\ndog;barks") + openSheet("", "more"): pets,
	`<table><table-row number-rows-repeated="4"><table-cell number-columns-repeated="16384"/></table-row>
	<table-row number-rows-repeated="2"><table-cell><annotation><p>no</p></annotation><p>s<span>e</span>a<s/>lion</p></table-cell>
	<covered-table-cell number-columns-repeated="2"/><table-cell><p>swims</p><p>well</p></table-cell></table-row>
	<table-row><table-cell number-columns-repeated="2"><p>42</p></table-cell></table-row>
	<table-row number-rows-repeated="1048570"><table-cell/></table-row></table>`: "sea lion (swims well) / !6 words.repeat / !7 words.no-letters",
}

const odtExample = `<h>Pets</h><list><list-item><p>cat<tab/>meows<note><p>no</p></note></p></list-item><list-item><p>dog<tab/>barks</p></list-item></list>`

func TestOpenDocuments(t *testing.T) {
	for body, want := range odsExamples {
		wantList(t, "list.ods", openDocumentOf("spreadsheet", body), want)
	}
	wantList(t, "list.odt", openDocumentOf("text", odtExample), pets)
	wantList(t, "list.odt", openDocumentOf("text", openSheet("", "cat;meows\ndog;barks")), pets)

	echo := `<table><table-row number-rows-repeated="999999"><table-cell number-columns-repeated="9"><p>` + strings.Repeat(
		"a",
		999,
	) + "</p></table-cell></table-row></table>"
	wantRefusal(t, "echo.ods", openDocumentOf("spreadsheet", echo), "words.too-big-unpacked")
}
