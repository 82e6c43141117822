package share

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"mime/quotedprintable"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
)

var sampleResult = Result{
	Pupil: "3f9c1a7e5b2d4c60", Name: "Åse", Set: "8d2e6b4a1c7f9035", SetName: "Week 3", Time: 1798185600000,
	Words: []WordResult{
		{Card: 1, Word: "utter", Right: 2, Known: true},
		{Card: 0xfffffffe, Word: "säl", Right: 300, Wrong: 4},
	},
}

func sampleResultLink(t testing.TB) string { return sampleLink(t, "result1.txt") }

func TestAResultOfVersion1(t *testing.T) {
	fresh, _ := EncodeResult(sampleResult)
	for _, link := range []string{sampleResultLink(t), fresh} {
		if got, err := DecodeResult(link); err != nil || !reflect.DeepEqual(got, sampleResult) {
			t.Errorf("%s: %+v, %v", link, got, err)
		}
	}
	for cut := range len(fresh) {
		if _, err := DecodeResult(fresh[:cut]); err == nil {
			t.Errorf("%s is taken for whole", fresh[:cut])
		}
	}
	if _, err := EncodeResult(Result{Words: make([]WordResult, maxWords+1)}); err == nil {
		t.Error("a link was made that cannot be read")
	}
}

func TestResultsAreFoundInAnyText(t *testing.T) {
	link := "https://example.org/parlour/#" + sampleResultLink(t)
	var quoted, zipped bytes.Buffer
	mail := quotedprintable.NewWriter(&quoted)
	_, _ = mail.Write([]byte("Hej! " + link))
	_ = mail.Close()
	archive := zip.NewWriter(&zipped)
	_ = archive.AddFS(fstest.MapFS{"xl/sharedStrings.xml": {Data: []byte("<t>" + link + "</t>")}})
	_ = archive.Close()
	type counts struct{ results, damaged, newer int }
	for text, want := range map[string]counts{
		"Åse," + link + ",x\nÅse,\"" + link + "\"":                        {1, 0, 0},
		link + " thanks\n" + link + "\n" + link + ".":                     {1, 0, 0},
		"> " + link[:70] + "\r\n> " + link[70:] + "\r\n> Bye":             {1, 0, 0},
		`<a href="` + link + `">` + link[:60] + "…</a>":                   {1, 0, 0},
		"https://example.org/check?url=" + url.QueryEscape(link) + "&x=1": {1, 0, 0},
		strings.Join(strings.Split(link, ""), "\x00"):                     {1, 0, 0},
		quoted.String(): {1, 0, 0},
		zipped.String(): {1, 0, 0},
		"Content-Transfer-Encoding: base64\r\n\r\n" + base64.StdEncoding.EncodeToString([]byte(link)) + "\r\n--end": {1, 0, 0},
		link[:80] + "\n" + link[:80]:                 {0, 1, 0},
		link + " #result=1.AAAA, #result=9.AAAA":     {1, 1, 1},
		"result=1.5\nresult=\n#result=x\n#list=2.AA": {},
	} {
		found := FindResults(t.Context(), fstest.MapFS{"a": {Data: []byte(text)}, "b.jpg": {}})
		if got := (counts{len(found.Results), len(found.Damaged), len(found.Newer)}); got != want ||
			found.OtherFiles == 0 {
			t.Errorf("%q: %+v", text, found)
		}
	}
}

func TestALinkThatCannotBeReadIsNamed(t *testing.T) {
	link := sampleLink(t, "result2.txt")
	found := FindResults(t.Context(), fstest.MapFS{
		"chat.txt": {
			Data: []byte(
				"Hi!\n[18:02] Mum: https://example.org/#" + link[:len(link)-30] + "\n#result=2.0123456789abcdef",
			),
		},
		"form.csv": {Data: []byte("Bo,https://example.org/#result=2.AAAA\nCy;Parlour#result=9.AAAA\n")},
	})
	damaged := []string{"Åse · [18:02] Mum · chat.txt", "…456789abcdef · chat.txt", "Bo · form.csv"}
	if !reflect.DeepEqual(found.Damaged, damaged) || !reflect.DeepEqual(found.Newer, []string{"Cy · form.csv"}) {
		t.Errorf("%q and %q", found.Damaged, found.Newer)
	}
}

func FuzzResult(f *testing.F) {
	for _, link := range []string{sampleResultLink(f), sampleLink(f, "result2.txt")} {
		data, _, _ := unpack(link, ResultPrefix, resultVersion)
		f.Add(data)
		f.Add([]byte("#" + link))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		found := FindResults(t.Context(), fstest.MapFS{
			"a": {Data: data},
			"b": {Data: []byte("#" + packAs(ResultPrefix, resultVersion, data))},
			"c": {Data: []byte("#" + packAs(ResultPrefix, plainResultVersion, data))},
		})
		for _, result := range found.Results {
			if link, err := EncodeResult(result); err == nil {
				if again, err := DecodeResult(link); err != nil || !reflect.DeepEqual(again, result) {
					t.Errorf("%+v comes back as %+v, %v", result, again, err)
				}
			}
		}
	})
}
