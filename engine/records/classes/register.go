package classes

import (
	"cmp"
	"regexp"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/storage"
)

const registerFile = "classes.json"

// The kinds of row.
const (
	classKind    = "class"
	pupilKind    = "pupil"
	homeworkKind = "homework"
)

// register has the classes, pupils and homework. They share a file, so that a class is deleted in one write.
type register []row

// row is a class, a pupil or homework. Once it is deleted, only its kind and ID stay.
type row struct {
	Kind      string `json:"kind"`
	ID        string `json:"id"`
	Name      string `json:"name,omitempty"`
	Class     string `json:"class,omitempty"`
	Changed   int64  `json:"changed,omitempty"`
	IsDeleted bool   `json:"deleted,omitempty"`

	// Senders are those who are known to be this pupil. In a class, they are known to be none of its pupils.
	Senders []string `json:"senders,omitempty"`
	// Former lists the classes that a pupil has been moved from.
	Former []string `json:"former,omitempty"`

	Time       int64      `json:"time,omitempty"`
	Mode       string     `json:"mode,omitempty"`
	Asked      cards.Side `json:"asked,omitempty"`
	Shown      cards.Side `json:"shown,omitempty"`
	HidesNames bool       `json:"hidesNames,omitempty"`
	Sets       []string   `json:"sets,omitempty"` // each as the fragment of a list link
}

// safeID keeps a backup from naming a file outside the folder of results.
var safeID = regexp.MustCompile(`^[0-9A-Za-z_-]{1,64}$`)

func (r row) isValid() bool {
	isPart := r.Kind == pupilKind || r.Kind == homeworkKind
	return safeID.MatchString(r.ID) && (r.Kind == classKind || isPart && (r.IsDeleted || r.Class != ""))
}

func (r row) deleted() row { return row{Kind: r.Kind, ID: r.ID, IsDeleted: true} }

func registerFormat() storage.Format[register] {
	lines := storage.Lines("classes", 1, row.isValid)
	return storage.Format[register]{
		Version:            lines.Version,
		RepairOnRead:       true,
		UseSideFileIfNewer: true,
		Encode:             func(rows register) []byte { return lines.Encode(rows) },
		Decode: func(data []byte) (register, error) {
			rows, err := lines.Decode(data)
			return register(rows).withLostClasses(), err
		},
	}
}

// withLostClasses puts back each class whose own line is damaged, so that its pupils and results can be reached.
func (all register) withLostClasses() register {
	isListed := map[string]bool{"": true}
	for _, r := range all {
		isListed[r.ID] = true
	}
	for _, r := range all {
		if !isListed[r.Class] {
			isListed[r.Class] = true
			all = append(all, row{Kind: classKind, ID: r.Class, Name: "?"})
		}
	}
	return all
}

func (all register) index(id string) int {
	return slices.IndexFunc(all, func(r row) bool { return r.ID == id })
}

// find returns a row that is not deleted, or an empty one.
func (all register) find(kind, id string) row {
	if i := all.index(id); i >= 0 && all[i].Kind == kind && !all[i].IsDeleted {
		return all[i]
	}
	return row{}
}

func (all register) isDeleted(id string) bool {
	i := all.index(id)
	return i >= 0 && all[i].IsDeleted
}

func (all register) live(kind string) (rows []row) {
	for _, r := range all {
		if r.Kind == kind && !r.IsDeleted {
			rows = append(rows, r)
		}
	}
	return rows
}

// with adds or replaces a row in place.
func (all register) with(added row) register {
	i := all.index(added.ID)
	if i < 0 {
		return append(all, added)
	}
	all[i] = added
	return all
}

// tidied sorts the rows in place, and deletes what a second window has put in a class that is deleted.
func (all register) tidied() register {
	isDeleted := map[string]bool{}
	for _, r := range all {
		isDeleted[r.ID] = r.IsDeleted
	}
	for i, r := range all {
		if isDeleted[r.Class] {
			all[i] = r.deleted()
		}
	}
	slices.SortFunc(all, func(a, b row) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID)) })
	return all
}

// union returns the texts of both lists in a new one, sorted and each once.
func union(a []string, b ...string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func without(texts []string, text string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(each string) bool { return each == text })
}
