package main

import "testing"

func TestAHeaderMayOnlyDeclareAndTest(t *testing.T) {
	for body, want := range map[string]int{
		"if x := f(); x {}":              0,
		"if x {}":                        0,
		"if x = f(); x {}":               1,
		"if f(); x {}":                   1,
		"if x++; x > 1 {}":               1,
		"if x {} else if x += 1; x {}":   1,
		"switch f(); {}":                 1,
		"switch f(); x.(type) {}":        1,
		"g(func() { if x = f(); x {} })": 1,
	} {
		findings, err := checkFile("a.go", "package a\nfunc a() {\n"+body+"\n}")
		if err != nil || len(findings) != want {
			t.Errorf("%s: %q, %v", body, findings, err)
		}
	}
}

func TestNoSentenceIsJoinedFromParts(t *testing.T) {
	for body, want := range map[string]int{
		`x = s.Translate("a") + name`:                     1,
		`x = name + " " + s.Translate("a")`:               1,
		`x = name + " · " + s.Translate("a") + "!"`:       1,
		`x += s.Translate("a")`:                           1,
		`x += ", " + s.Translate("a")`:                    1,
		`x = s.Translate("a") + " · " + s.Translate("b")`: 0,
		`x += "\n" + s.Translate("a")`:                    0,
		`x = s.Translate("picture." + name)`:              0,
		`x = s.Translate("a", n+1)`:                       0,
	} {
		findings, err := checkFile("a.go", "package a\nfunc a() {\n"+body+"\n}")
		if err != nil || len(findings) != want {
			t.Errorf("%s: %q, %v", body, findings, err)
		}
	}
}
