package library

import (
	"context"
	"slices"

	"parlour/engine/formats/share"
	"parlour/engine/jobs"
	"parlour/engine/records/library"
)

// Reopen is Receive for the link of a page that has been reloaded. A set that has been deleted since stays deleted.
func (l *Library) Reopen(fragment, wanted string) {
	l.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(context.Context, func(float64)) func() {
		link, err := share.Decode(fragment)
		problems := l.library.Prepare()
		isLinked := func(item library.Item) bool { return item.Identity() == link.Identity }
		return func() {
			l.shell.Notices.Report(append(problems, err)...)
			if err == nil && slices.ContainsFunc(l.library.Items(), isLinked) {
				l.Receive(fragment, wanted)
			}
		}
	}})
}
