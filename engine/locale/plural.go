package locale

import (
	"bytes"
	"encoding/json"
)

// forms is a text by CLDR's plural categories. Most texts have only "other".
type forms map[string]string

func (f *forms) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		return json.Unmarshal(data, (*map[string]string)(f))
	}
	// Most texts have no escapes, and the start is quicker for not decoding each of them again.
	if data[0] == '"' && !bytes.Contains(data, []byte(`\`)) {
		*f = forms{"other": string(data[1 : len(data)-1])}
		return nil
	}
	var text string
	err := json.Unmarshal(data, &text)
	*f = forms{"other": text}
	return err
}

// choose returns the plural form for the first argument if that is a count, and otherwise the form "other".
func (f forms) choose(l Language, args []any) string {
	if len(f) > 1 && len(args) > 0 {
		if count, isCount := args[0].(int); isCount {
			if text, found := f[l.category(max(count, -count))]; found {
				return text
			}
		}
	}
	return f["other"]
}
