//go:build e2e && linux

package wine

import (
	"strings"
	"testing"

	"parlour/e2e/desk"
)

func TestHangmanIsResumed(t *testing.T) {
	u := newUser(t)
	g := u.start("-scene", "hangman", "-name", "Åse", "-words", u.put(`ord på norsk\uke 1.txt`, "blåbær\r\n"))
	g.seeValue("word", "______")
	u.must(pc.Type("bå"))
	g.seeValue("word", "b_åb__")
	g.close()

	g = u.start()
	g.click("resume")
	g.seeValue("word", "b_åb__")
	u.must(pc.Type("lær"))
	g.see("hangman", "solved")
	g.click("stop")
	g.see("hangman", "run-over")
	g.close()
	u.expectScores("1,Åse,6,")
}

func TestMemory(t *testing.T) {
	u := newUser(t)
	u.put(`små bilder\blå måke.png`, picture(u))
	g := u.start(
		"-scene",
		"memory",
		"-cards",
		"små bilder",
		"-rows",
		"1",
		"-columns",
		"2",
		"-players",
		"1",
		"-name",
		"Åse",
	)
	g.click("card-0")
	g.wait("the picture", func(s desk.Screen) bool { return strings.EqualFold(s.Value("card-0"), "visible blå måke") })
	g.click("card-1")
	g.see("memory", "finished")

	window, err := g.Grab()
	u.must(err)
	colours := map[[3]byte]bool{}
	for i := 0; i < len(window.Pix); i += 4 {
		colours[[3]byte(window.Pix[i:])] = true
	}
	if len(colours) < 100 {
		t.Errorf("the window has only %d colours", len(colours))
	}
	g.close()
	u.expect("scores", u.run(parlour, "scores", "-data", u.data), "Åse")
}

func TestPractice(t *testing.T) {
	u := newUser(t)
	answers := map[string]string{"seagull": "måke", "lark": "lerke"}
	g := u.start(
		"-scene",
		"practice",
		"-name",
		"Åse",
		"-words",
		u.put("fugler på øya.txt", "måke\tseagull\r\nlerke\tlark\r\n"),
	)
	for s := g.see("practice", ""); s.Dialog != "all-known"; {
		prompt, step := s.Value("prompt"), s.Value("step")
		switch {
		case step == "type":
			u.must(pc.Type(answers[prompt]))
			g.seeValue("answer", answers[prompt])
			u.must(pc.Key("Return"))
		case step == "choose" && s.Value("choice-1") == answers[prompt]:
			u.must(pc.Key("1"))
		case step == "choose":
			u.must(pc.Key("2"))
		}
		s = g.wait("the next question", func(s desk.Screen) bool {
			return s.Dialog != "" || s.Value("prompt") != prompt || s.Value("step") != step
		})
	}
	g.close()
	u.expect("progress", u.run(parlour, "progress", "-csv", "-data", u.data), "Åse,", ",måke,2,0,1,", ",lerke,2,0,1,")
}
