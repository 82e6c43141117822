package lettergrid

import (
	"strings"
	"sync"
)

// rudeText has the rude words that are short enough to turn up by chance, as they would lie in a grid. There is a
// line for each language of the interface, or for those that share theirs. It is model-written.
const rudeText = `
	ANUS ARSE ASS BITCH BOOB COCK CRAP CUM CUNT DICK FAG FUCK NAZI NIGGER PENIS PISS PORN RAPE SEX SHIT SLUT TIT WANK
	FAEN FISSE FITTA FITTE HORA HORE KNULL KUK LUDER NEGER PIK RÆVA RØV RÖV
	ARSCH FICK FOTZE HURE KACKE NUTTE
	BITE CON CUL MERDE NEGRE NIQUE PEDE PUTE
	COÑO JODER MIERDA PENE POLLA PUTA PUTO TETA VERGA
	HUORA KULLI PASKA PERSE PILLU VITTU
	CIPA DUPA HUJ JEB KURWA SUKA
	AMK BOK GÖT İBNE PİÇ SİK
	БЛЯ ЖОПА ПИЗДА СРАКА СУКА ХУЙ
	خرا زب طيز قحبة كس نيك
`

// rudeLetter is one letter of a rude word.
type rudeLetter struct {
	word  []string
	place int
}

// rudeLetters lists where each letter stands in the rude words. Children know those of other languages too, so all
// count in every grid.
var rudeLetters = sync.OnceValue(func() map[string][]rudeLetter {
	all := map[string][]rudeLetter{}
	for text := range strings.FieldsSeq(rudeText) {
		word := strings.Split(text, "")
		for place, letter := range word {
			all[letter] = append(all[letter], rudeLetter{word, place})
		}
	}
	return all
})

// spellsRudeWord reports whether a rude word can be read through a cell, in any direction.
func (d *draft) spellsRudeWord(cell Cell) bool {
	for _, rude := range rudeLetters()[d.grid.At(cell)] {
		for _, direction := range directions {
			if d.reads(rude.word, cell.Step(direction, -rude.place), direction) {
				return true
			}
		}
	}
	return false
}
