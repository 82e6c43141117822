package game

import (
	"math/rand/v2"

	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/prefs"
	"parlour/engine/records/progress"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// State is one game in progress. After each move it is saved as JSON.
type State interface {
	// Begin is called once, when the game has been dealt or restored and is about to be shown.
	Begin(table Table) []Effect
	// Apply makes a move. It ignores one that is not allowed.
	Apply(move Move) []Effect
	// Describe adds the game to the area below the bar. It changes nothing, but its buttons send moves.
	Describe(s *ui.Screen, area ui.Rect, view View)
	// SeatCount is how many play it.
	SeatCount() int
	// Result tells how the game stands.
	Result() Result
	// Closing is what the closing dialog says about a game that is over.
	Closing(place Place) Closing
}

// Ticker is a State in which things happen by themselves.
type Ticker interface {
	// Tick returns a move that is due, or nil, and whether the next tick is needed.
	// Covered is true while a dialog or a menu lies over the game.
	Tick(covered bool) (move Move, counting bool)
}

// BarUser is a State that adds to the bar at the top.
type BarUser interface {
	BarButtons(s *ui.Screen, view View) []ui.Button
	SettingsItems(s *ui.Screen, view View) []ui.Button
}

// Task is how homework is to be played, whatever the settings say.
type Task struct {
	Mode string
	// AsksPictures turns the set round, so that its word is shown and its picture is chosen.
	AsksPictures bool
	// Since is the time of the last answer that was given before the homework, and so does not count.
	Since int64
}

// TaskTaker is a State that can be homework.
type TaskTaker interface {
	// TaskProgress is the part of the progress that answers the table's task, and whether all of that is known.
	TaskProgress() (done progress.Set, isComplete bool)
}

// Graded is a State with right and wrong answers. Any other gets a full grade when it is over.
type Graded interface {
	// Grade is how well the one in a seat has done so far.
	Grade(seat int) Grade
}

// Grade is what a course is told of a game.
type Grade struct {
	Right, Of  int
	IsComplete bool
}

// Move is anything that changes a game. Each game has its own types of move.
type Move any

// PictureFailed is the move that a game gets when a picture from NeedPictures cannot be decoded.
type PictureFailed struct{ Picture *cards.Picture }

// Table is what a game can know of its surroundings. It belongs to the game loop.
type Table interface {
	Seats() []Seat
	Settings() *prefs.Prefs
	Language() locale.Language
	// Gentle reports whether play is to be slow, and free of failure.
	Gentle() bool
	Now() tick.Moment
	// Room is an empty screen, and the area that Describe would get on it. It is for a game whose deal depends on
	// the window.
	Room() (s *ui.Screen, area ui.Rect)
	// Random follows -seed.
	Random() *rand.Rand
	Pictures() *pixels.Loader
	// CanHear reports whether the player would hear a word if it were spoken.
	CanHear(word voice.Utterance) bool
	// IsPlaying reports whether the word's recording is being played whole, and is more than a few words long.
	IsPlaying(word voice.Utterance) bool
	// EarlierScores lists the values in one of the game's score tables, the best first.
	EarlierScores(table string) []int
	// Progress is the player's progress in the set, for a game that keeps it.
	// It is not lasting if it will be forgotten when the player leaves.
	Progress() (progress progress.Set, isLasting bool)
	// OnlyCards lists the cards to go over. It is empty if the whole set is played.
	OnlyCards() []cards.ID
	// OnlyDue is true if just the questions that are due are to be asked, each as it was learnt.
	OnlyDue() bool
	// Task is what a teacher has asked for. It is nil unless the game is homework.
	Task() *Task
}

// View is what a game's buttons can do.
type View interface {
	// Send makes a player's move.
	Send(move Move)
	// Show opens or closes a dialog that does not change the game.
	Show(effect Effect)
	// Leave goes to the main menu.
	Leave()
	// ListenButton speaks a word, or says why it cannot.
	ListenButton(s *ui.Screen, word voice.Utterance) ui.Button
	// ListenWholeButton is a ListenButton that plays a recording to its end, and stops it at the next press.
	ListenWholeButton(s *ui.Screen, word voice.Utterance) ui.Button
	// NewGameButton and LeaveButton are for a game that has them beside its board.
	NewGameButton(s *ui.Screen) ui.Button
	LeaveButton(s *ui.Screen) ui.Button
	// NeedsKeys reports whether a field needs keys on the screen.
	NeedsKeys(s *ui.Screen, field *ui.Field) bool
}
