package scenes_test

import (
	"strings"
	"testing"

	"parlour/engine/platform"
)

// classroom stands in for a course, and for the page that talks to it.
type classroom struct {
	last     platform.CourseReport
	refuses  bool
	answered func(isAccepted bool)
}

func (c *classroom) launchIn(r *room) *room {
	r.browser = true
	r.glances = true
	r.course = &platform.Course{IsFound: true, PupilName: "Lind, Åse", SuspendData: c.last.SuspendData}
	r.course.Send = func(report platform.CourseReport, answered func(bool)) {
		c.answered = answered
		if !c.refuses {
			c.last = report
		}
		answered(!c.refuses)
	}
	return r
}

func (c *classroom) expect(t *testing.T, score int, isComplete bool) {
	t.Helper()
	if c.last.Score != score || c.last.IsComplete != isComplete {
		t.Errorf("the course has %+v, and not %d and %v", c.last, score, isComplete)
	}
}

func TestACoursesHomeworkAsksNoNameAndGoesOnOnAnotherDevice(t *testing.T) {
	t.Parallel()
	class, given, home := &classroom{}, givenHomework("Adam"), newRoom(t)
	given.Sets = append(given.Sets, numberedSet("Farm", 3, 4))
	p := class.launchIn(home).openGiven(given)
	p.at("practice", "")
	same(t, []string{p.program.Records.Players.Latest().Name}, "Åse Lind")
	for p.node("known").Value == "0" {
		p.answerNumbered()
	}
	p.lacks("send")
	class.expect(t, 25, false)
	p.end()

	p = class.launchIn(newRoom(t)).openGiven(given)
	class.expect(t, 25, false)
	p.finishNumbered()
	class.expect(t, 100, true)
	p.reads("message", "The course has your result")
	p.click("menu")
	p.lacks("homework-1")

	p = class.launchIn(home).openGiven(given)
	p.at("practice", "all-known")
	class.expect(t, 100, true)
	p.end()

	newAttempt := &classroom{}
	p = newAttempt.launchIn(home).openGiven(given)
	newAttempt.expect(t, -1, false)
	p.finishNumbered()
	newAttempt.expect(t, 100, true)
}

func TestOnlyTheHomeworkIsGradedInAPackageThatHasIt(t *testing.T) {
	t.Parallel()
	class := &classroom{}
	p := class.launchIn(newRoom(t, "Words/Sea.txt", "otter")).openGiven(givenHomework())
	p.click("menu-game", "item-main-menu", "hangman", "start")
	p.typeText("oter")
	class.expect(t, -1, false)
}

func TestACourseIsToldOfAGameUnderThePupilsName(t *testing.T) {
	t.Parallel()
	class := &classroom{}
	p := class.launchIn(newRoom(t)).start("-words", writeList(t, "otter"))
	p.click("hangman")
	p.expect("name", "Åse Lind")
	p.click("start")
	class.expect(t, -1, false)
	p.typeText("oter")
	class.expect(t, 100, true)

	p = class.launchIn(newRoom(t)).start("-scene", "memory", "-rows", "2", "-columns", "2")
	p.reads("player-1", "Åse Lind")
}

func TestAQuizTellsTheCourseItsShareOfRightAnswers(t *testing.T) {
	t.Parallel()
	class := &classroom{}
	list := writeList(t, "a1\tb1\na2\tb2\na3\tb3\na4\tb4\n")
	p := class.launchIn(newRoom(t)).start("-scene", "quiz", "-players", "1", "-words", list)
	for question := range 4 {
		right := strings.Replace(p.node("prompt").Value, "b", "a", 1)
		for _, id := range []string{"choice-1", "choice-2", "choice-3", "choice-4"} {
			if (p.node(id).Value == right) == (question > 0) {
				p.click(id, "next")
				break
			}
		}
	}
	class.expect(t, 75, true)
}

func writeList(t *testing.T, text string) string {
	return newRoom(t, "list.txt", text).dir + "/list.txt"
}

func TestAPupilIsToldOnceThatTheCourseRefusesAndCanSendInstead(t *testing.T) {
	t.Parallel()
	class := &classroom{refuses: true}
	p := class.launchIn(newRoom(t)).openGiven(givenHomework())
	p.until("the refusal is told", func() bool { return p.last.Dialog == "error" })
	p.reads("message", "not got your result")
	p.click("ok")
	p.finishNumbered()
	p.at("practice", "all-known")
	same(t, []string{p.last.Focus}, "send")

	class.answered(true)
	p.do()
	p.reads("message", "The course has your result")
	p.lacks("send")
}

func TestAPackageOutsideACourseSaysSoAndAsksWho(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	r.course = &platform.Course{}
	p := r.openGiven(givenHomework("Adam"))
	p.at("menu", "who")
	if !p.hasSaid("does not go to a course") {
		t.Error("the pupil was not told")
	}
}

func TestWhatACourseHasCutShortIsToldAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	class := &classroom{last: platform.CourseReport{SuspendData: "1.eJyq"}}
	p := class.launchIn(newRoom(t)).start()
	p.reads("message", "could not be read")
	p.click("ok")
	p.at("menu", "")
}
