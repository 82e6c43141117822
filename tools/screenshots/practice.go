package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"parlour/e2e/desk"
)

// practise finishes a round of Practice with no miss. Each line of the list is "answer;question".
func (w *walk) practise(list string) error {
	text, err := os.ReadFile(filepath.Join(guideFolder, list))
	if err != nil {
		return err
	}
	answers := map[string]string{}
	for line := range strings.Lines(string(text)) {
		answer, question, _ := strings.Cut(strings.TrimSpace(line), ";")
		answers[question] = answer
	}
	var answered desk.Screen
	for {
		screen, err := w.game.app.Wait("the next question", func(s desk.Screen) bool {
			isNew := s.Value("prompt") != answered.Value("prompt") || s.Value("step") != answered.Value("step")
			return s.Dialog == "all-known" || isNew
		})
		if err != nil || screen.Dialog == "all-known" {
			return err
		}
		time.Sleep(settlingTime)
		err = w.answer(screen, answers[screen.Value("prompt")])
		if err != nil {
			return err
		}
		answered = screen
	}
}

func (w *walk) answer(screen desk.Screen, answer string) error {
	if screen.Value("step") == "type" {
		return errors.Join(w.driver.desk.Type(answer), w.driver.desk.Key("Return"))
	}
	for _, node := range screen.Nodes {
		if strings.HasPrefix(node.ID, "choice-") && node.Value == answer {
			return w.game.app.Click(node.ID)
		}
	}
	return fmt.Errorf("%q is not among the choices", answer)
}
