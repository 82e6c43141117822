package sound

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlour/engine/formats/wav"
)

// machine is a speaker on a stand-in for the device, which logs what happens to it.
type machine struct {
	*Speaker
	t     *testing.T
	began time.Time

	mu               sync.Mutex
	absent           bool
	opening, closing time.Duration
	stuck            chan struct{} // if there is one, Play waits for it and fails
	lost             chan struct{}
	log              []string
}

// onMachine runs a test on a fake clock.
func onMachine(t *testing.T, test func(*machine)) {
	synctest.Test(t, func(t *testing.T) {
		m := &machine{t: t, began: time.Now()}
		m.Speaker = NewSpeaker(NewOnDemand(m.open, RestAfter))
		m.Load(map[Name][]byte{Yes: []byte("yes."), No: []byte("no..")})
		test(m)
		time.Sleep(time.Hour) // A goroutine that is left after the rest fails the test.
	})
}

func (m *machine) note(event string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.log = append(m.log, fmt.Sprint(time.Since(m.began), " ", event))
}

// set changes the device, between two steps of the output's goroutine.
func (m *machine) set(change func()) {
	synctest.Wait()
	change()
	synctest.Wait()
}

func (m *machine) expect(want ...string) {
	m.t.Helper()
	synctest.Wait()
	m.mu.Lock()
	defer m.mu.Unlock()
	if got := strings.Join(m.log, ", "); got != strings.Join(want, ", ") {
		m.t.Errorf("got  %s\nwant %s", got, strings.Join(want, ", "))
	}
	m.log = nil
}

// keepMoving is input ten times a second.
func (m *machine) keepMoving(length time.Duration) {
	for end := time.Now().Add(length); time.Now().Before(end); time.Sleep(time.Second / 10) {
		m.Prepare()
	}
}

func (m *machine) open() (Device, error) {
	time.Sleep(m.opening)
	if m.absent {
		m.note("absent")
		return nil, errors.New("no device")
	}
	m.lost = make(chan struct{})
	m.note("open")
	return device{m}, nil
}

type device struct{ m *machine }

func (d device) Play(clip Clip) error {
	if d.m.stuck != nil {
		<-d.m.stuck
		return errors.New("stuck")
	}
	d.m.note(fmt.Sprintf("%d:%.8s*%g", clip.Channel, clip.PCM, clip.Gain))
	return nil
}

func (d device) Lost() <-chan struct{} { return d.m.lost }

func (d device) Close() {
	time.Sleep(d.m.closing)
	d.m.note("closed")
}

func TestTheDeviceIsOpenOnlyWhileInUse(t *testing.T) {
	onMachine(t, func(m *machine) {
		m.PlayVoice(nil, 100)
		time.Sleep(10 * time.Second)
		m.Prepare()
		time.Sleep(15 * time.Second)
		m.Prepare()
		time.Sleep(25 * time.Second)
		m.Play(Yes, 100)
		m.expect("10s open", "45s closed", "50s open", "50s 0:yes.*1")
	})
}

func TestTheRestTimeCanBeChosen(t *testing.T) {
	onMachine(t, func(m *machine) {
		m.Speaker = NewSpeaker(NewOnDemand(m.open, 2*time.Second))
		m.Prepare()
		time.Sleep(5 * time.Second)
		m.PlayVoice([]byte(strings.Repeat("talk", wav.Rate)), 100)
		time.Sleep(5 * time.Second)
		m.expect("0s open", "2s closed", "5s open", "5s 1:talktalk*1", "8s closed")
	})
}

func TestTheRestBeginsAtTheEndOfALongVoice(t *testing.T) {
	onMachine(t, func(m *machine) {
		m.PlayVoice([]byte(strings.Repeat("talk", 30*wav.Rate)), 100)
		m.Prepare()
		time.Sleep(time.Minute)
		m.expect("0s open", "0s 1:talktalk*1", "50s closed")
	})
}

func TestASoundThatComesWhileTheDeviceClosesIsPlayed(t *testing.T) {
	onMachine(t, func(m *machine) {
		m.closing = time.Second / 2
		m.Prepare()
		time.Sleep(RestAfter + time.Second/4)
		m.Play(No, 100)
		time.Sleep(time.Second)
		m.expect("0s open", "20.5s closed", "20.5s open", "20.5s 0:no..*1")
	})
}

func TestEachChannelKeepsItsLatestClipForAMoment(t *testing.T) {
	for opening, want := range map[time.Duration][]string{
		900 * time.Millisecond:  {"900ms open", "900ms 0:no..*0.25", "900ms 1:word*1"},
		2500 * time.Millisecond: {"2.5s open", "2.5s 0:no..*0.25", "2.5s 1:word*1"},
		3100 * time.Millisecond: {"3.1s open"},
	} {
		onMachine(t, func(m *machine) {
			m.opening = opening
			m.Play(Yes, 100)
			m.PlayVoice([]byte("word.."), 250) // Half a frame too long, and too loud.
			m.Play(No, 50)
			time.Sleep(4 * time.Second)
			m.expect(want...)
		})
	}
}

func TestNilStopsTheVoice(t *testing.T) {
	onMachine(t, func(m *machine) {
		m.PlayVoice([]byte("word"), 100)
		m.expect("0s open", "0s 1:word*1")
		m.PlayVoice(nil, 100)
		m.expect("0s 1:*1")
	})
}

func TestAnEffectWaitsAMomentToBeLoaded(t *testing.T) {
	for loading, want := range map[time.Duration][]string{
		time.Second / 2: {"500ms open", "500ms 0:yes.*1"},
		4 * time.Second: {"4s open"},
	} {
		onMachine(t, func(m *machine) {
			effects := m.effects
			m.Speaker = NewSpeaker(m.output)
			m.Play(Yes, 100)
			time.Sleep(loading)
			m.Load(effects)
			m.expect(want...)
		})
	}
}

func TestAnAbsentDeviceIsLookedForAtInputEverLessOften(t *testing.T) {
	onMachine(t, func(m *machine) {
		m.absent = true
		m.keepMoving(50 * time.Second)
		m.expect(
			"0s absent",
			"100ms absent",
			"1.1s absent",
			"3.1s absent",
			"7.1s absent",
			"15.1s absent",
			"31.1s absent",
			"47.1s absent",
		)
		time.Sleep(70 * time.Second)
		m.set(func() { m.absent = false })
		m.expect()
		m.Play(Yes, 100)
		m.expect("2m0s open", "2m0s 0:yes.*1")
	})
}

func TestADeviceThatKeepsFailingIsLeftAloneUntilItHasWorked(t *testing.T) {
	onMachine(t, func(m *machine) {
		for range 3 {
			m.keepMoving(2 * time.Second)
			m.set(func() { close(m.lost) })
		}
		m.expect("0s open", "2s closed", "2s open", "4s closed", "5s open", "6s closed")
		m.keepMoving(30 * time.Second)
		m.set(func() { close(m.lost) })
		m.Prepare()
		m.expect("8s open", "36s closed", "36s open")
	})
}

func TestPlayDoesNotWaitForADeviceThatHangs(t *testing.T) {
	onMachine(t, func(m *machine) {
		m.stuck = make(chan struct{})
		for range 100 {
			m.Play(Yes, 100)
			m.Prepare()
			synctest.Wait()
		}
		close(m.stuck)
		m.expect("0s open", "0s closed")
	})
}

func BenchmarkPrepare(b *testing.B) {
	absent := func() (Device, error) { return nil, errors.New("no device") }
	speaker := NewSpeaker(NewOnDemand(absent, RestAfter))
	for b.Loop() {
		speaker.Prepare()
	}
}
