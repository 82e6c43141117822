package storage

import (
	"testing"
	"time"
)

func TestAWaitThatRanOutDoesNotHoldUpTheNext(t *testing.T) {
	queue, release := NewQueue(func(...error) {}), make(chan struct{})
	queue.Add(func() { <-release })
	for range 2 {
		if queue.Wait(time.Millisecond) {
			t.Fatal("the queue is said to be empty")
		}
	}
	close(release)
	if !queue.Wait(time.Minute) {
		t.Error("the queue never empties")
	}
}
