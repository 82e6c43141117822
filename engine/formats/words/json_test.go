package words

import "testing"

var jsonExamples = map[string]string{
	`["Word", "1. mai", "bl\u00e5b\u00e6r", "a \"b\", c]"]`:                                        `Word / 1. mai / blåbær / a "b", c]`,
	`{"cat": "meows", "dog": "barks"}`:                                                             pets,
	`[["cat", "meows"], ["dog", "barks"]]`:                                                         pets,
	`[{"hint": "meows", "word": "cat"}, {"word": "dog", "hint": "barks", "level": 2}]`:             pets,
	`[{"id": 1, "animal": "cat", "sound": "meows"}, {"id": 2, "animal": "dog", "sound": "barks"}]`: pets,
	`{"title": "Pets", "words": [{"term": "cat", "definition": ["meows", "purrs"], "meta": {}}]}`:  "cat (meows, purrs)",
	`{"words": {"cat": "meows", "dog": "barks"}}`:                                                  pets,
	`{"Pet": ["cat", "dog"], "Food": ["pie", "bun"]}`:                                              "cat (Pet) / dog (Pet) / pie (Food) / bun (Food)",
	"```json\n// Pets\n[\"cat\", 42,]\n```":                                                        "cat / !3 words.no-letters",
	`{"word": "cat", "hint": "meows"}` + "\n\n" + `{"word": "dog", "hint": "barks"}` + "\n":        pets,
	`{"cat": 1, "dog": 1}`:                "cat / dog",
	"\n[\n\"cat\",\n42,\nnull,\n\"Cat\"]": "cat / !4 words.no-letters / !5 words.missing / !6 words.repeat",
}

func TestJSON(t *testing.T) {
	for text, want := range jsonExamples {
		wantList(t, "list.json", []byte(text), want)
		wantList(t, "renamed.txt", []byte("\ufeff"+text+"\r\n"), want)
	}
	wantLanguages(t, "list.json", `[{"en": "cat", "sv": "katt", "de": "Katze"}]`, "en sv de")
	wantLanguages(t, "list.json", `{"language": "pl", "words": ["kot"]}`, "pl ?")
	wantList(t, "list.txt", []byte("[the] cat\n[a] dog"), "[the] cat / [a] dog")
}

func TestJSONWithNoPlainListIsRefused(t *testing.T) {
	for _, text := range []string{
		`{}`, `[]`, `42`, `"cat"`, `[1, 2]`, `{"a": {"b": "c"}}`, `{"width": 3, "name": "box"}`, `[[["cat"]]]`, `[{"x": 1}]`,
		`{"name": "app", "keywords": ["a"], "scripts": {"b": "c"}}`, `{"features": [{"type": "Feature", "geometry": {}}]}`,
	} {
		wantRefusal(t, "data.json", []byte(text), "words.json-shape")
	}
	wantRefusal(t, "cut.json", []byte("[\n\"cat\",\n\"do"), "words.json-damaged")
}
