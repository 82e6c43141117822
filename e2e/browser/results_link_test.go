//go:build e2e

package browser

import (
	"testing"

	"parlour/engine/formats/share"
)

func TestResultsComeInByTheAddressAndByPasting(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	from := func(name string) string {
		fragment, err := share.EncodeResult(share.Result{Pupil: name, Name: name, Set: "s", SetName: "Week 3", Words: []share.WordResult{{Word: "seal", Wrong: 2}}})
		b.must(err)
		return "#" + fragment
	}
	b.open(from("Ada"))
	b.untilValue("pupil-1", "Ada")
	b.leave(func() { b.run(`setTimeout(() => location.hash = §)`, from("Bo")) })
	b.untilValue("pupil-2", "Bo")
	b.paste("Again: " + b.host.home + from("Ada") + "\n" + b.host.home + from("Cy"))
	b.untilValue("pupil-3", "Cy")
	b.untilValue("cell-1-3", "2")
}
