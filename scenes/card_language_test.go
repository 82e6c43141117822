package scenes_test

import "testing"

func TestACardHasAFactInEachLanguage(t *testing.T) {
	t.Parallel()
	p := editing(t, "a.csv", "English;Svenska\nfox;räv\ndog;hund\n")
	p.click("picture-1", "card-fact")
	p.typeText("It is red.")
	p.click("card-language")
	p.expect("card-name", "räv", "card-fact", "")
	p.click("card-fact")
	p.typeText("Den är röd.")
	p.click("card-language")
	p.expect("card-name", "fox", "card-fact", "It is red.")
	same(t, p.stored().Cards[0].Facts, "It is red.", "Den är röd.")
}
