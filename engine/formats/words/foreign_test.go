package words

import "testing"

func TestCodeAndCardBlocksAreRefused(t *testing.T) {
	for _, code := range []string{
		"var fruit = [\n'fig',\n'plum',\n];",
		"// Week 1\nconst fruit = ['fig',\n'plum'];",
		`fruit = ["fig", "plum"]`,
	} {
		wantRefusal(t, "list.txt", []byte(code), "words.code")
	}
	wantRefusal(t, "notes.md", []byte("START\nBasic\nFront: cat\nBack: meows\nEND"), "words.other-cards")
	wantList(t, "list.txt", []byte("let = ['let]\napple = ['æpl]"), "let (['let]) / apple (['æpl])")
	wantList(t, "list.txt", []byte("START\nMIDDLE\nEND"), "START / MIDDLE / END")
}

func TestAnkiGapsInsideGaps(t *testing.T) {
	text := "#separator:tab\n#html:true\n{{c1::The otter {{c2::swims::verb}}}} in {{c3::rivers}}\t"
	wantList(t, "notes.txt", []byte(text), "The otter swims (… in rivers)")
}

func TestWordDocumentIsReadAsItIsShown(t *testing.T) {
	wantList(t, "list.docx", zipOf(map[string]string{
		"_rels/.rels": `<Relationship Id="1" Type="x/officeDocument" Target="/word/document2.xml"/>`,
		"word/document2.xml": `<body><p><moveFrom><r><t>bear </t></r></moveFrom><r><t>polar</t></r>
			<moveTo><r><t> bear</t></r></moveTo></p>
			<p><r><ruby><rt><r><t>ねこ</t></r></rt><rubyBase><r><t>猫</t></r></rubyBase></ruby></r></p></body>`,
	}), "polar bear / 猫")
}
