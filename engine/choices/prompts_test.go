package choices

import "testing"

func TestAPromptDoesNotGiveItsAnswerAway(t *testing.T) {
	for _, test := range []struct{ answer, prompt, want string }{
		{"cat", "Cat, cat! The cat's tail is no catkin.", "…, …! The …'s tail is no catkin."},
		{"ice cream", "I like ice cream, yes.", "I like …, yes."},
		{"ha ha", "ha ha ha ha ha, he said", "ha … …, he said"},
		{"eau", "Je bois de l'eau.", "Je bois de l'…."},
		{"inek", "İnek süt verir.", "… süt verir."},
		{"ılık", "Ilık su iç.", "… su iç."},
		{"молоко́", "Я пью молоко.", "Я пью …."},
		{"(to) run", "I run, and I like to run.", "I …, and I like …."},
		{"sofa; couch", "Sit on the couch.", "Sit on the …."},
		{"go", "We go home.", "We … home."},
		{"to", "up to two", "up to two"},
		{"(das) Hotel", "hotel", "hotel"},
		{"كِتَاب", "هذا كتاب جديد", "هذا … جديد"},
		{"?!", "What a day!", "What a day!"},
		{"", "nothing at all", "nothing at all"},
	} {
		if got := Blank(test.prompt, test.answer); got != test.want {
			t.Errorf("%q without %q is %q", test.prompt, test.answer, got)
		}
	}
}
