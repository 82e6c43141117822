package cli_test

import (
	"strings"
	"testing"
)

func TestCheckGivesTheSetsInNaturalOrder(t *testing.T) {
	enterFolder(t, map[string]string{"term/Week 10.txt": "oak\n", "term/Week 2.csv": "dog,🐶,hund\ncat,🐱,katt\n"})
	stdout, _ := runCheck.want(t, 0, "-json", "term")
	wantParts(t, strings.Join(strings.Fields(stdout), ""),
		`"sets":[{"name":"Week2","cards":2},{"name":"Week10","cards":1}]`,
		`{"word":"dog","hint":"hund"}`,
	)
}
