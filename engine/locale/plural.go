package locale

import "encoding/json"

// forms is a text by CLDR's plural categories. Most texts have only "other".
type forms map[string]string

func (f *forms) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		return json.Unmarshal(data, (*map[string]string)(f))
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
