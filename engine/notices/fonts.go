package notices

import (
	"cmp"
	"fmt"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/tick"
	"parlour/engine/typeface"
	"parlour/engine/ui"
)

// scriptKeys is the sentences that say which of the commoner scripts has no font.
var scriptKeys = map[string]string{
	"Arabic":       "fonts.arabic",
	"Hebrew":       "fonts.hebrew",
	"Devanagari":   "fonts.devanagari",
	"Thai":         "fonts.thai",
	"Ethiopic":     "fonts.ethiopic",
	"Han":          "fonts.chinese",
	"Hiragana":     "fonts.japanese",
	"Katakana":     "fonts.japanese",
	"Hangul":       "fonts.korean",
	typeface.Emoji: "fonts.emoji",
}

// fontWatch has the screen described again when fonts have loaded, and explains why some letters
// are drawn as boxes. It uses a toast, since a dialog would interrupt someone who is typing a name.
type fontWatch struct {
	ui.NoopService
	board    *Board
	arrivals int64
	seen     *ui.Screen
	waiting  []error
	told     map[string]bool // by script; false if it was an earlier visitor who was told
}

// Fonts is the ui.Service that tells of each script that lacks a font, once, on whatever screen it appears.
func (b *Board) Fonts() ui.Service { return &fontWatch{board: b, told: map[string]bool{}} }

// Tick implements ui.Service.
func (w *fontWatch) Tick(now tick.Moment, s *ui.Screen) (status ui.Status) {
	if arrivals := typeface.LoadedFontCount(); arrivals != w.arrivals {
		w.arrivals, status.Changed = arrivals, true
	}
	if s != w.seen {
		w.seen = s
		for _, r := range s.Missing {
			w.note(r)
		}
	}
	if len(w.waiting) > 0 && w.board.toast == "" {
		w.board.Toast(w.board.language().Explain(w.waiting[0]))
		w.waiting = w.waiting[1:]
		status.Changed = true
		status.Due = now + 1
	}
	return status
}

func (w *fontWatch) note(missing rune) {
	script := typeface.Script(missing)
	key := cmp.Or(scriptKeys[script], script)
	told, printed := w.told[key]
	if told {
		return
	}
	sentence := locale.NewMessage(key)
	if script == "" {
		sentence = locale.NewMessage("fonts.signs", fmt.Sprintf("%U", missing))
	} else if key == script {
		sentence = locale.NewMessage("fonts.other-script", strings.ReplaceAll(script, "_", " "))
	}
	lacking := locale.NewMessage("join.sentences", sentence, locale.NewMessage("fonts.advice"))
	w.told[key] = true
	w.waiting = append(w.waiting, lacking)
	if !printed {
		w.board.print(lacking)
	}
}

// BeforeSceneChange implements ui.Service. In a kiosk, each new visitor is told about missing fonts again.
func (w *fontWatch) BeforeSceneChange(to string) {
	if to == ui.AttractScene {
		w.waiting = nil
		for key := range w.told {
			w.told[key] = false
		}
	}
}
