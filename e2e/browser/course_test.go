//go:build e2e

package browser

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/publish"
)

// coursePage is a course with scorm-again as its runtime. It has the package two frames down, as many have.
const coursePage = `<!doctype html>
<link rel="icon" href="data:,">
<script src="scorm12.min.js"></script>
<style>body { margin: 0 } iframe { position: fixed; width: 100%; height: 100%; border: 0 }</style>
<body>
<script>
function launch(cmi) {
  window.API = cmi && new Scorm12API({ logLevel: 5 });
  window.committed = undefined;
  window.faults = [];
  if (cmi) {
    API.loadFromJSON(cmi, "cmi");
    for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const call = API[name].bind(API);
      API[name] = (...args) => {
        if (name === "LMSCommit" && window.isOffline) return "false";
        const answer = call(...args);
        if (API.LMSGetLastError() !== "0") faults.push(name + " " + args);
        if (name === "LMSCommit") committed = API.renderCMIToJSONObject().cmi;
        return answer;
      };
    }
  }
  const frame = document.createElement("iframe");
  frame.srcdoc = document.querySelector("style").outerHTML + '<iframe src="package/index.html"></iframe>';
  document.body.append(frame);
}
</script>`

// inFrame drives the package's page in place of the course's, whose names it can still use.
type inFrame struct{ driver }

func (f inFrame) evaluate(expression string) (json.RawMessage, error) {
	return f.driver.evaluate(`((document) => ` + expression + `)(frames[0]?.frames[0]?.document)`)
}

// courseWith is the folder of a course, in which a package has been unpacked.
func courseWith(t *testing.T, game publish.Game) string {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	var written bytes.Buffer
	must(publish.Write(t.Context(), &written, publish.Scorm, os.DirFS(plainSite), game))
	archive, err := zip.NewReader(bytes.NewReader(written.Bytes()), int64(written.Len()))
	must(err)
	runtime, err := os.ReadFile("node_modules/scorm-again/dist/scorm12.min.js")
	must(err)
	dir := t.TempDir()
	must(os.CopyFS(filepath.Join(dir, "package"), archive))
	must(os.WriteFile(filepath.Join(dir, "scorm12.min.js"), runtime, 0o644))
	must(os.WriteFile(filepath.Join(dir, "index.html"), []byte(coursePage), 0o644))
	return dir
}

// enterCourse opens the course's page on a device of its own.
func enterCourse(t *testing.T, h *host) *tab {
	b := newTab(t, quickChromium, h, desktop)
	b.visit("")
	b.until(`window.launch`)
	b.driver = inFrame{b.driver}
	return b
}

func (b *tab) launch(core params, suspendData string) {
	b.run(`launch(§)`, params{"core": core, "suspend_data": suspendData})
}

// leavePackage checks that the package finishes, and has kept to the standard.
func (b *tab) leavePackage() {
	b.t.Helper()
	b.run(`frames[0].frames[0].location.replace("about:blank")`)
	b.until(`API.isTerminated()`)
	if faults := get[[]string](b, `faults`); len(faults) > 0 {
		b.t.Errorf("the runtime refused %q", faults)
	}
	b.run(`window.document.querySelector("iframe").remove()`)
}

func TestHomeworkInACourseIsReportedAndGoesOnOnAnotherDevice(t *testing.T) {
	t.Parallel()
	set := cards.Set{Name: "Sea", Columns: []cards.Column{{Language: "en"}, {Language: "sv"}}}
	set.Cards = []cards.Card{{ID: 1, Texts: []string{"otter", "utter"}}, {ID: 2, Texts: []string{"whale", "val"}}}
	link, err := share.EncodeHomework(share.Homework{
		ID:    "week1",
		Class: "3a",
		Title: "Week 1",
		Mode:  share.Learn,
		Shown: cards.HintSide,
		Sets:  []share.Link{{Identity: share.IdentityOf("Sea"), Revised: 1, Set: set}},
	})
	h := newHost(t, courseWith(t, publish.Game{Title: "Week 1", Homework: link}))
	b := enterCourse(t, h)
	b.must(err)
	answers := map[string]string{"utter": "otter", "val": "whale"}
	pupil := params{"student_id": "17", "student_name": "Lind, Åse"}

	b.launch(pupil, "")
	b.untilScreen("practice", "")
	b.expect(`committed.core.lesson_status === "incomplete"`)
	b.learnWords(1, answers, nil)
	b.until(`committed.core.score.raw === "50"`)
	b.leavePackage()
	b.expect(`committed.core.exit === "suspend" && committed.core.session_time !== "00:00:00"`)
	suspendData := get[string](b, `committed.suspend_data`)

	// A namesake on the same computer begins from nothing.
	b.launch(params{"student_id": "18", "student_name": "Lind, Åse"}, "")
	b.untilValue("known", "0")
	b.until(`committed.suspend_data`)
	b.expect(`committed.core.score.raw === ""`)
	b.leavePackage()

	other := enterCourse(t, h)
	other.launch(pupil, suspendData)
	other.until(`committed?.core.score.raw === "50"`)
	other.press("answer") // A frame has no focus until it is pressed.
	other.learnWords(1, answers, nil)
	other.until(`committed.core.score.raw === "100" && committed.core.lesson_status === "completed"`)
	other.untilText("message", "The course has your result")
	other.screenshot("done")
	other.leavePackage()
}

func TestAPackageNamesThePupilAndSaysWhenNoCourseListens(t *testing.T) {
	t.Parallel()
	b := enterCourse(t, newHost(t, courseWith(t, publish.Game{})))
	b.launch(params{"student_id": "17", "student_name": "Lind, Åse"}, "")
	b.press("hangman")
	b.untilValue("name", "Åse Lind")
	b.run(`window.isOffline = true`)
	b.press("start")
	b.untilText("message", "not got your result")
	b.run(`window.isOffline = false`)
	b.leavePackage()
	b.expect(`committed.suspend_data`)

	b.launch(params{"student_id": "1", "lesson_mode": "browse", "credit": "no-credit"}, "")
	b.untilSaid("does not go to a course")
	b.leavePackage()
	b.expect(`committed === undefined`)

	b.run(`launch()`)
	b.untilSaid("does not go to a course")
	b.untilScreen("menu", "")
}
