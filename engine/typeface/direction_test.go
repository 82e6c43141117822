package typeface

import "testing"

func TestTheFirstLetterGivesTheDirection(t *testing.T) {
	for text, want := range map[string]bool{
		"": false, "12:30": false, "cat قطة": false, "猫": false, "١٢ cats": false, "\u200eקטן": false,
		"قطة cat": true, "3. «חתול»": true, "🐈 ދިވެހި": true, "\u200fcat": true, "\u2068Ada\u2069 فازت": true,
	} {
		if got := RightToLeft(text); got != want {
			t.Errorf("RightToLeft(%q) = %v", text, got)
		}
	}
}
