package storage

import (
	"errors"
	"path"
	"slices"
	"sync"
	"time"
)

// After a failed write, the wait doubles from the first of these to the last.
const firstRetry, lastRetry = time.Second, 8 * time.Second

// longestTurn is how long a write waits for its turn. The rest of the second within which a change is to be on
// the disk is left for the write itself.
const longestTurn = 250 * time.Millisecond

// Queue writes the documents off the game loop, in the order asked. Only a write that has waited for long goes
// ahead of its turn. Nothing in it can be cancelled, and what fails is tried again.
type Queue struct {
	report  func(problems ...error)
	folders sync.Map // a *sync.Mutex for each folder, held while a document in it is written

	mu         sync.Mutex
	tasks      []func()
	running    chan struct{} // closed when the tasks run out; nil while there are none
	failed     []failedWrite // the oldest first
	retry      *time.Timer
	wait       time.Duration
	reported   map[string]bool
	unsaved    map[any]unsavedFile // by document
	hasChanged bool
	noStorage  error
}

type failedWrite struct {
	document any
	cause    error
	again    func()
}

// NewQueue is a queue that calls tell, from any goroutine, whenever a document
// has been read or written, with what went wrong.
func NewQueue(tell func(problems ...error)) *Queue {
	return &Queue{report: tell, unsaved: map[any]unsavedFile{}, reported: map[string]bool{}}
}

// Add runs a task after all that were added before it.
func (q *Queue) Add(task func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.tasks = append(q.tasks, task)
	if q.running == nil {
		q.running = make(chan struct{})
		go q.run()
	}
}

// addWrite is Add for the write of a file. If something slow holds up the queue, the write is done beside it.
// Tasks that are added later still wait for it. A folder has one lock, so its files are written one at a time.
func (q *Queue) addWrite(name string, write func()) {
	stored, _ := q.folders.LoadOrStore(path.Dir(name), new(sync.Mutex))
	folder := stored.(*sync.Mutex)
	writeOnce := sync.OnceFunc(func() {
		folder.Lock()
		defer folder.Unlock()
		write()
	})
	overtake := time.AfterFunc(longestTurn, writeOnce)
	q.Add(func() {
		overtake.Stop()
		writeOnce()
	})
}

func (q *Queue) run() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.tasks) > 0 {
		task := q.tasks[0]
		q.tasks = q.tasks[1:]
		q.mu.Unlock()
		task()
		q.mu.Lock()
	}
	close(q.running)
	q.running = nil
}

// Wait blocks until the queue is empty or the timeout has passed, and reports whether it is empty.
func (q *Queue) Wait(timeout time.Duration) (empty bool) {
	q.mu.Lock()
	running := q.running
	q.mu.Unlock()
	if running == nil {
		return true
	}
	select {
	case <-running:
		return true
	case <-time.After(timeout):
		return false
	}
}

// Flush retries every failed write once, and then calls Wait.
func (q *Queue) Flush(timeout time.Duration) (empty bool) {
	q.retryAll()
	return q.Wait(timeout)
}

func (q *Queue) retryAll() {
	q.mu.Lock()
	failed := slices.Clone(q.failed)
	q.retry = nil
	q.mu.Unlock()
	for _, write := range failed {
		write.again()
	}
}

// noteWrite keeps track of the documents that cannot be written, and schedules a retry. It reports whether
// this is the only failure so far. A full disk fails every document, and one message is enough.
func (q *Queue) noteWrite(document any, err error, again func()) (isFirstFailure bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	at := slices.IndexFunc(q.failed, func(write failedWrite) bool { return write.document == document })
	if err == nil {
		if at >= 0 {
			q.failed = slices.Delete(q.failed, at, at+1)
		}
		if len(q.failed) == 0 {
			q.wait = 0
		}
		return false
	}
	// A newer release's file was reported when it was read, and says nothing about the disk.
	isDiskFailure := func(write failedWrite) bool { return !errors.Is(write.cause, ErrNewer) }
	failure := failedWrite{document, err, again}
	isFirstFailure = isDiskFailure(failure) && !slices.ContainsFunc(q.failed, isDiskFailure)
	if at >= 0 {
		q.failed[at] = failure
	} else {
		q.failed = append(q.failed, failure)
	}
	if q.retry == nil {
		q.wait = min(max(firstRetry, 2*q.wait), lastRetry)
		q.retry = time.AfterFunc(q.wait, q.retryAll)
	}
	return isFirstFailure
}

// Report reports the problems that have not been reported before. It ignores nil errors.
func (q *Queue) Report(problems ...error) {
	q.mu.Lock()
	var news []error
	for _, problem := range problems {
		if problem != nil && !q.reported[problem.Error()] {
			q.reported[problem.Error()] = true
			news = append(news, problem)
		}
	}
	q.mu.Unlock()
	q.report(news...)
}
