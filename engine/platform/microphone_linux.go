package platform

import (
	"errors"
	"sync"
	"time"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"

	"parlour/engine/locale"
)

const (
	pulseRate = 24000
	// pulsePatience is how long a source may give nothing before it counts as gone. An idle one can take 2 s to start.
	pulsePatience = 4 * time.Second
)

// pulseMicrophone is PulseAudio's default source. PipeWire speaks the same protocol.
type pulseMicrophone struct {
	client *pulse.Client

	mu        sync.Mutex
	unread    []float32
	lastHeard time.Time
}

func openMicrophone() (Microphone, error) {
	client, err := pulse.NewClient(pulse.ClientApplicationName("Parlour"), pulse.ClientTimeout(pulsePatience))
	if err != nil {
		return nil, locale.NewMessage("record.no-pulse")
	}
	m := &pulseMicrophone{client: client, lastHeard: time.Now()}
	const fragmentBytes = 4 * pulseRate / 30
	stream, err := client.NewRecord(
		pulse.Float32Writer(m.receive),
		pulse.RecordSampleRate(pulseRate),
		// RecordLatency would also shrink the server's buffer, so that a busy machine lost samples.
		pulse.RecordRawOption(func(request *proto.CreateRecordStream) {
			request.BufferFragSize = fragmentBytes
			request.AdjustLatency = true
		}),
	)
	if err != nil {
		client.Close()
		return nil, pulseFailure(err)
	}
	stream.Start()
	return m, nil
}

func pulseFailure(err error) error {
	switch {
	case errors.Is(err, proto.ErrNoSuchEntity):
		return locale.NewMessage("record.missing")
	case errors.Is(err, proto.ErrAccessDenied):
		return locale.NewMessage("record.refused")
	}
	return locale.NewMessage("record.failed")
}

func (m *pulseMicrophone) receive(samples []float32) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.unread = append(m.unread, samples...)
	m.unread = m.unread[max(0, len(m.unread)-unreadSeconds*pulseRate):]
	m.lastHeard = time.Now()
	return len(samples), nil
}

func (m *pulseMicrophone) Rate() int { return pulseRate }

func (m *pulseMicrophone) Read() ([]float32, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	samples := m.unread
	m.unread = nil
	return samples, time.Since(m.lastHeard) < pulsePatience
}

func (m *pulseMicrophone) Close() { m.client.Close() }
