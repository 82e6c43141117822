package classes

import (
	"cmp"
	"slices"

	"parlour/engine/formats/share"
	"parlour/engine/locale"
	"parlour/engine/records/classes"
	"parlour/engine/records/results"
	"parlour/engine/ui"
)

// intake is what became of some results.
type intake struct {
	results.ReceivedCounts
	classID string // that the first result to be kept belongs to, or ""
	trials  int
	// These name the results of homework that this device does not have, and those of sets that are no homework.
	foreign, elsewhere []string
}

// Collect reads what is needed to store some results, and blocks. It returns a function to call on the game loop,
// which stores them, tells how that went, and shows their class.
func (c *Classes) Collect(found share.FoundResults) (receive func()) {
	problems := c.loadFor(found.Results)
	return func() {
		got := c.store(found.Results)
		c.closeCollect()
		c.shell.Notices.Report(problems...)
		c.shell.Notices.Show(slices.Concat(found.Problems(), got.problems())...)
		if got.ReceivedCounts != (results.ReceivedCounts{}) {
			c.shell.Notices.Toast(c.shell.Prefs.Translate("results.received", got.New, got.Newer, got.Had))
		}
		if got.classID != "" && c.shell.Stage.EmptyScreen().Scene != ui.ClassesScene {
			c.shell.Go(ui.ClassesScene)
		}
		c.showClassOf(got)
	}
}

// loadFor reads the classes, and what the results of plain sets are compared with. It blocks.
func (c *Classes) loadFor(incoming []share.Result) (problems []error) {
	if plain := plainOnes(incoming); len(plain) > 0 {
		problems = append(c.records.Library.Prepare(), c.records.Results.Load(plain...)...)
	}
	return append(problems, c.records.Classes.Load()...)
}

func plainOnes(all []share.Result) []share.Result {
	return slices.DeleteFunc(slices.Clone(all), func(result share.Result) bool { return result.Homework != "" })
}

func (c *Classes) store(incoming []share.Result) intake {
	got := intake{ReceivedCounts: c.records.Results.Receive(plainOnes(incoming))}
	classOfSet := c.classOfEachSet()
	for _, receipt := range c.records.Classes.Receive(incoming) {
		result := receipt.Result
		name := result.Name + " · " + result.SetName
		switch receipt.Status {
		case classes.Trial:
			got.trials++
		case classes.Foreign:
			got.foreign = append(got.foreign, name)
		case classes.Plain:
			got.classID = cmp.Or(got.classID, classOfSet[result.Set])
			if classOfSet[result.Set] == "" {
				got.elsewhere = append(got.elsewhere, name)
			}
		default:
			got.classID = cmp.Or(got.classID, c.records.Classes.Homework(result.Homework).Class)
			got.count(receipt)
		}
	}
	return got
}

// classOfEachSet maps a set's identity to a class that has it as homework. The class that is shown comes first.
func (c *Classes) classOfEachSet() map[string]string {
	classOfSet := map[string]string{}
	for _, class := range c.records.Classes.All() {
		for _, homework := range c.records.Classes.HomeworkOf(class.ID) {
			for _, set := range homework.Identities() {
				if classOfSet[set] == "" || class.ID == c.classID {
					classOfSet[set] = class.ID
				}
			}
		}
	}
	return classOfSet
}

// count notes a result of homework that has been kept.
func (got *intake) count(receipt classes.Receipt) {
	switch receipt.Status {
	case classes.Fresh:
		got.New++
	case classes.Newer:
		got.Newer++
	default:
		got.Had++
	}
}

// problems tells of the results that do not show in any class.
func (got *intake) problems() []error {
	problems := slices.Concat(
		share.Listed("collect.foreign", got.foreign),
		share.Listed("collect.elsewhere", got.elsewhere),
	)
	if got.trials > 0 {
		problems = append(problems, locale.NewMessage("collect.trial", got.trials))
	}
	return problems
}

func (c *Classes) showClassOf(got intake) { c.show(cmp.Or(got.classID, c.classID)) }
