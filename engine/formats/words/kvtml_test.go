package words

import (
	"strings"
	"testing"
)

const kvtml1 = `<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
<kvtml generator="kwordquiz" cols="2" title="Dyr">
<lesson><desc no="1">Skogen</desc></lesson>
<article><e l="de"><fi>eine</fi></e></article>
<e m="1"><o width="250" l="nb">rådyr</o><t l="hint">Lite & raskt</t></e>
<e><o>løpe<conjugation><t n="PrSi"><s1>løper</s1></t></conjugation></o><t/></e>
<e><o>42</o></e>
</kvtml>`

const kvtml2 = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "http://edu.kde.org/kvtml/kvtml2.dtd">
<kvtml version="2.0">
<information><title>Djur</title><comment>Inte ett ord</comment></information>
<identifiers><identifier id="0"><name>Svenska</name></identifier></identifiers>
<entries>
<entry id="0"><translation id="0"><comment>Har horn</comment><text> rådjur </text></translation><translation id="1"><text>deer</text></translation></entry>
<entry id="1"><translation id="1"><text>Fin &amp; vit</text></translation><translation id="0"><text><![CDATA[svan]]></text></translation></entry>
<entry id="2"><translation id="0"><text>g&#229;</text><conjugation><singular><text>går</text></singular></conjugation></translation></entry>
</entries>
<lessons><container><name>Ett</name><entry id="0"/></container></lessons>
<wordtypes><container><entry id="1"><translation id="0"/></entry></container></wordtypes>
</kvtml>`

func TestAnEndlessTagIsDamage(t *testing.T) {
	for _, attributes := range []int{maxAttributes + 1, maxTokenBytes} {
		text := "<kvtml><e><o>cat</o></e><e " + strings.Repeat("a ", attributes) + "><o>dog</o></e></kvtml>"
		wantList(t, "list.kvtml", []byte(text), "cat / !1 words.damaged-from-here")
	}
}

func TestKVTML(t *testing.T) {
	for text, want := range map[string]string{
		kvtml1: "rådyr (Lite & raskt) / løpe / !8 words.no-letters",
		kvtml2: "rådjur (Har horn | deer) / svan (Fin & vit | Fin & vit) / gå",
	} {
		for _, data := range inEveryEncoding(text) {
			wantList(t, "list.kvtml", data, want)
			wantList(t, "renamed.txt", data, want)
		}
	}
}

func TestKVTMLKeepsEveryLanguage(t *testing.T) {
	for _, text := range []string{
		`<kvtml><e><o l="pl">kot</o><t l="en_GB">cat</t><t l="Deutsch">Katze</t></e></kvtml>`,
		`<kvtml><identifier id="0"><name>Polish</name></identifier><identifier id="1"><name>Second</name><locale>en_GB</locale></identifier>
		<identifier id="2"><locale>de</locale></identifier><entry><translation id="2"><text>Katze</text></translation>
		<translation id="0"><text>kot</text></translation><translation id="1"><text>cat</text></translation></entry></kvtml>`,
	} {
		wantList(t, "list.kvtml", []byte(text), "kot (cat | Katze)")
		wantLanguages(t, "list.kvtml", text, "pl en de")
	}
	wantLanguages(t, "list.kvtml", `<kvtml><identifier id="0"><locale>sv</locale></identifier>
		<entry><translation><text>katt</text><comment>Jamar</comment></translation></entry></kvtml>`, "sv sv")
	wantLanguages(t, "list.kvtml", `<kvtml><e><o l="en">їжак</o></e></kvtml>`, "uk ?")
}

func TestDamagedKVTMLKeepsTheWordsBefore(t *testing.T) {
	cut, _, _ := strings.Cut(kvtml2, "svan")
	wantList(t, "list.kvtml", []byte(cut), "rådjur (Har horn | deer) / !8 words.damaged-from-here")
	wantList(
		t,
		"list.kvtml",
		[]byte("<kvtml><e><o>cat</o></e>"+strings.Repeat("<e>", 1000)),
		"cat / !1 words.damaged-from-here",
	)
}
