package storage

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// After a failed write, the wait doubles from the first of these to the last.
const firstRetry, lastRetry = time.Second, 8 * time.Second

// Queue writes the documents off the game loop, one at a time and in the order
// asked. Nothing in it can be cancelled, and what fails is tried again.
type Queue struct {
	report func(problems ...error)

	mu       sync.Mutex
	tasks    []func()
	running  chan struct{}  // closed when the tasks run out; nil while there are none
	failed   map[any]func() // by document: what tries it again
	retry    *time.Timer
	wait     time.Duration
	reported map[string]bool
}

// NewQueue is a queue that calls tell, from any goroutine, whenever a document
// has been read or written, with what went wrong.
func NewQueue(tell func(problems ...error)) *Queue {
	return &Queue{report: tell, failed: map[any]func(){}, reported: map[string]bool{}}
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
	again := slices.Collect(maps.Values(q.failed))
	q.retry = nil
	q.mu.Unlock()
	for _, task := range again {
		q.Add(task)
	}
}

// noteWrite keeps track of the documents that cannot be written, and schedules a retry. It reports whether
// this is the only failure so far. A full disk fails every document, and one message is enough.
func (q *Queue) noteWrite(document any, err error, again func()) (isFirstFailure bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if err == nil {
		delete(q.failed, document)
		if len(q.failed) == 0 {
			q.wait = 0
		}
		return false
	}
	isFirstFailure = len(q.failed) == 0
	q.failed[document] = again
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
