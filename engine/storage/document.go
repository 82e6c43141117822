package storage

import (
	"slices"
	"sync"
)

// Document is one stored file, as a value. Every change is a function that is applied to what is stored, so
// two programs or tabs do not overwrite the changes of one another. A change is visible at once, and is
// written in the background. It is safe for concurrent use.
type Document[T any] struct {
	file  file[T]
	queue *Queue
	busy  sync.Mutex // held while the file is read or written

	mu      sync.Mutex
	stored  T // as the file last was
	value   T // that, with the pending changes
	pending []*change[T]
	queued  bool
	isRead  bool
	missing bool
	failure error
}

type change[T any] struct {
	subject string
	apply   func(T) T
}

// NewDocument is the document in a file. It is empty until it is loaded or updated.
func NewDocument[T any](queue *Queue, files Files, name string, format Format[T]) *Document[T] {
	return &Document[T]{file: file[T]{format, files, name}, queue: queue}
}

// Value is the document with every change so far. It must not be modified.
func (d *Document[T]) Value() T {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.value
}

// Stored is the document as it was last read or written.
func (d *Document[T]) Stored() T {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.stored
}

// IsDeleted reports whether the file was not there when last looked for, and is not about to be.
func (d *Document[T]) IsDeleted() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.missing && len(d.pending) == 0
}

// Update changes the document. Apply is called again on what is stored, so it
// must have no other effect, and must not modify its argument.
func (d *Document[T]) Update(apply func(T) T) { d.UpdateLatest("", apply) }

// UpdateLatest is Update for a change that makes earlier ones on its subject
// needless. They then do not pile up while the disk is full.
func (d *Document[T]) UpdateLatest(subject string, apply func(T) T) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.value = apply(d.value)
	d.pending = slices.DeleteFunc(d.pending, func(c *change[T]) bool { return subject != "" && c.subject == subject })
	d.pending = append(d.pending, &change[T]{subject, apply})
	d.queue.noteUnsaved(d, unsavedFile{d.file.files, d.file.name, d.encode})
	d.queueWrite()
}

// queueWrite needs d.mu to be held.
func (d *Document[T]) queueWrite() {
	if !d.queued {
		d.queued = true
		d.queue.addWrite(d.file.name, d.write)
	}
}

func (d *Document[T]) retry() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.queueWrite()
}

// encode returns the file as it would be with every change so far.
func (d *Document[T]) encode() []byte {
	d.mu.Lock()
	isRead := d.isRead
	d.mu.Unlock()
	if !isRead { // The value would otherwise hold the changes alone.
		d.queue.Report(d.Load())
	}
	return d.file.Encode(d.Value())
}

// AfterWrite calls done, off the game loop, when the changes so far have been tried.
// Its error is why they are not stored yet.
func (d *Document[T]) AfterWrite(done func(error)) {
	d.queue.Add(func() {
		d.mu.Lock()
		failure := d.failure
		d.mu.Unlock()
		done(failure)
	})
}

// Reload looks for another program's changes, in the background.
func (d *Document[T]) Reload() { d.queue.Add(func() { d.queue.Report(d.Load()) }) }

// IsRead reports whether the file has been read or written, so that Value is based on it.
func (d *Document[T]) IsRead() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.isRead
}

// ReloadIfRead is Reload for a document that is only read when it is needed.
func (d *Document[T]) ReloadIfRead() {
	if d.IsRead() {
		d.Reload()
	}
}

// Load reads the file, and may block. What can be read of a damaged one is used.
func (d *Document[T]) Load() error {
	d.busy.Lock()
	read, err := d.file.read()
	if err == nil {
		d.setStored(read, nil)
	}
	d.busy.Unlock()
	if read.damaged && d.file.RepairOnRead {
		d.Update(func(value T) T { return value })
	}
	d.finish(err == nil, read.problems...)
	return err
}

func (d *Document[T]) write() {
	d.busy.Lock()
	d.mu.Lock()
	changes, before := slices.Clone(d.pending), d.stored
	d.queued = false
	d.mu.Unlock()
	if len(changes) == 0 {
		d.busy.Unlock()
		d.queue.noteWrite(d, nil, nil)
		return
	}
	written, err := d.file.update(before, func(value T) T { return applyAll(changes, value) })
	if err == nil {
		d.setStored(written, changes)
	}
	d.mu.Lock()
	d.failure = err
	d.mu.Unlock()
	d.busy.Unlock()
	if d.queue.noteWrite(d, err, d.retry) {
		d.queue.report(err)
	}
	d.finish(err == nil, written.problems...)
}

// setStored records what the file holds now, and drops the pending changes that have been written to it.
func (d *Document[T]) setStored(now content[T], done []*change[T]) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.isRead = true
	d.missing = now.missing
	if !now.missing || !d.file.KeepIfFileDeleted || len(done) > 0 {
		d.stored = now.value
	}
	d.pending = slices.DeleteFunc(d.pending, func(c *change[T]) bool { return slices.Contains(done, c) })
	d.value = applyAll(d.pending, d.stored)
	if len(d.pending) == 0 {
		d.queue.noteSaved(d)
	}
}

func (d *Document[T]) finish(ok bool, problems ...error) {
	if ok && d.file.Synced != nil {
		d.file.Synced()
	}
	d.queue.Report(problems...)
}

func applyAll[T any](changes []*change[T], value T) T {
	for _, c := range changes {
		value = c.apply(value)
	}
	return value
}
