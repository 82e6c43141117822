//go:build e2e && full

package browser

import (
	"strconv"
	"strings"
	"testing"
)

func TestATeacherSeesExactlyThePupilsMisses(t *testing.T) {
	teacher := inChromium(t, plainSite, desktop)
	teacher.open("")
	teacher.paste("otter\tutter\nseal\tsäl\nwhale\tval\n")
	teacher.press("keep", "item-1", "share", "game-practice")
	teacher.untilValue("game-practice", "on")
	list := strings.TrimPrefix(teacher.value("qr"), teacher.host.home)

	names := []string{"Ada", "Bo", "Cy"}
	misses := []map[string]int{{"whale": 1}, {"whale": 1, "seal": 2}, {}}
	var links []string
	for i, name := range names {
		pupil := teacher.elsewhere(desktop)
		pupil.open("?name=" + name + list)
		pupil.practise(map[string]string{"utter": "otter", "säl": "seal", "val": "whale"}, misses[i])
		pupil.untilScreen("practice", "all-known")
		pupil.press("send")
		pupil.untilText("summary", name+" knows 3 of 3")
		links = append(links, strings.TrimPrefix(pupil.value("summary"), pupil.host.home))
		pupil.must(pupil.driver.navigate("about:blank")) // Its program would slow the next pupil's.
	}

	teacher.leave(func() { teacher.run(`setTimeout(() => location.hash = §)`, links[0]) })
	teacher.untilValue("pupil-1", "Ada")
	teacher.paste("Here they are: " + teacher.host.home + strings.Join(links, "\n"+teacher.host.home))
	teacher.untilValue("pupil-3", "Cy")
	for row, word := range []string{"whale", "seal", "otter"} {
		teacher.untilValue("word-"+strconv.Itoa(row+1), word)
		for column := range names {
			teacher.untilValue(
				"cell-"+strconv.Itoa(row+1)+"-"+strconv.Itoa(column+1),
				strconv.Itoa(misses[column][word]),
			)
		}
	}
	teacher.expect(`!document.getElementById("pupil-4") && !document.getElementById("word-4")`)
}
