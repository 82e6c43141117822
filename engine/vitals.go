package engine

import (
	"fmt"
	"os"
	"runtime"
	"runtime/metrics"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// vitalsVariable names a file that gets a line of figures now and then, to show
// whether a program that runs for long is growing.
const (
	vitalsVariable = "PARLOUR_VITALS"
	vitalsInterval = 2 * time.Second
)

type vitals struct {
	file    *os.File // nil if the variable is not set
	written time.Time
}

func openVitals() vitals {
	// With no name, or a bad one, there are no figures, and play goes on.
	file, _ := os.OpenFile(os.Getenv(vitalsVariable), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	return vitals{file: file}
}

func (v *vitals) note(l *Loop) {
	if v.file == nil || time.Since(v.written) < vitalsInterval {
		return
	}
	v.written = time.Now()
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	var graphics ebiten.DebugInfo
	ebiten.ReadDebugInfo(&graphics)
	fmt.Fprintf(
		v.file,
		`{"tick":%d,"frames":%d,"heapBytes":%d,"goroutines":%d,"textures":%d,"textureBytes":%d}`+"\n",
		l.Stage.Now(),
		l.frames,
		heap[0].Value.Uint64(),
		runtime.NumGoroutine(),
		l.Textures(),
		graphics.TotalGPUImageMemoryUsageInBytes,
	)
}
