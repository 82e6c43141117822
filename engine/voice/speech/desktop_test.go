//go:build unix

package speech

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlour/engine/formats/recording/recordingtest"
	"parlour/engine/formats/wav"
)

// awkward would do harm as an argument, or in a shell.
const awkward = `-o x; $(touch y) "häst" 'قطة'`

// standIns is a folder of programs that are the only ones on the PATH.
type standIns struct {
	*testing.T
	dir string
}

// newStandIn is a program that notes its arguments and its input, and then runs a
// script. There, $VOICES is a file with voices, and $TONE one with half a second of sound.
func newStandIn(t *testing.T, name, voices, script string) standIns {
	s := standIns{t, t.TempDir()}
	head := "#!/bin/sh\nPATH=/usr/bin:/bin VOICES=$0.voices TONE=$0.tone\necho $$ >$0.id\nprintf '%s\\n' \"$@\" >$0.args\ncat >$0.input\n"
	for file, content := range map[string]string{name: head + script, name + ".voices": voices, name + ".tone": string(recordingtest.WAV(400, 0.5))} {
		if err := os.WriteFile(filepath.Join(s.dir, file), []byte(content), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", s.dir)
	return s
}

func (s standIns) noted(file string) string {
	data, _ := os.ReadFile(filepath.Join(s.dir, file)) // It may be still to come.
	return strings.TrimSuffix(string(data), "\n")
}

func voiceFor(t *testing.T, system, language string) Voice {
	t.Helper()
	voice, found := For(language, Desktop(system, nil).Voices(t.Context()))
	if !found {
		t.Fatalf("there is no voice for %s", language)
	}
	return voice
}

func (s standIns) speak(system, language string) {
	s.Helper()
	pcm, err := voiceFor(s.T, system, language).Say(s.Context(), awkward, 1)
	if err != nil || len(pcm) != 4*wav.Rate/2 {
		s.Fatalf("%d bytes of PCM, %v", len(pcm), err)
	}
}

func TestMacOS(t *testing.T) {
	const voices = `Albert              en_US    # Hello! My name is Albert.
Alva (Premium)      sv_SE    # Hej! Jag heter Alva.
Bad News            en_US    # Hello! My name is Bad News.
Eddy (English (US)) en_US    # Hello! My name is Eddy.
Eddy (Finnish (Finland)) fi_FI    # Hei! Nimeni on Eddy.
Majed               ar_001   # مرحبًا! اسمي ماجد.
Samantha            en_US    # Hello! My name is Samantha.
`
	s := newStandIn(t, "say", voices, `if [ "$2" = '?' ]; then cat $VOICES; else cp $TONE "$6"; fi`)
	t.Setenv("TMPDIR", t.TempDir())
	for language, name := range map[string]string{"en": "Samantha", "sv": "Alva (Premium)", "fi": "Eddy (Finnish (Finland))", "ar": "Majed"} {
		s.speak("darwin", language)
		args := strings.Split(s.noted("say.args"), "\n")
		want := []string{"-v", name, "--file-format=WAVE", "--data-format=LEI16@22050", "-o", args[5], "-f", "-"}
		if fmt.Sprintf("%q", args) != fmt.Sprintf("%q", want) || s.noted("say.input") != awkward {
			t.Errorf("say got %q and %q", args, s.noted("say.input"))
		}
	}
	if left, _ := os.ReadDir(os.TempDir()); len(left) > 0 {
		t.Errorf("%v are left", left)
	}
}

func TestWindows(t *testing.T) {
	const jon = `HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices\Tokens\MSTTS_V110_nbNO_Jon`
	s := newStandIn(
		t,
		"powershell.exe",
		"en-US\tMicrosoft Zira Desktop\r\nnb-NO\t"+jon+"\r\n",
		`if [ -s $0.input ]; then cat $TONE; else cat $VOICES; fi`,
	)
	for language, id := range map[string]string{"en": "Microsoft Zira Desktop", "nn": jon} {
		s.speak("windows", language)
		script, found := strings.CutPrefix(
			s.noted("powershell.exe.args"),
			"-NoProfile\n-NonInteractive\n-InputFormat\nNone\n-Command\n",
		)
		if input := s.noted("powershell.exe.input"); !found || input != id+"\n"+awkward {
			t.Errorf("PowerShell got %q and %q", script, input)
		}
		// Windows would change quotes on the way, and a comment would end the script.
		if script != asOneLine(powerShellScript) || strings.ContainsAny(script, "\"#\n") || len(script) > 8000 {
			t.Errorf("the script is %s", script)
		}
	}
}

const espeakVoices = "Pty Language Age/Gender VoiceName File\n 5  sv             M  swedish              europe/sv\n"

func TestOldEspeak(t *testing.T) {
	s := newStandIn(t, "espeak", espeakVoices, `if [ $1 = --voices ]; then cat $VOICES; else cat $TONE; fi`)
	s.speak("linux", "sv-FI")
	args, input := s.noted("espeak.args"), s.noted("espeak.input")
	if args != "-v\nsv\n-b\n1\n--stdin\n--stdout" || input != awkward {
		t.Errorf("espeak got %q and %q", args, input)
	}
}

func TestAFailureIsToldInTheProgramsWords(t *testing.T) {
	newStandIn(
		t,
		"espeak-ng",
		espeakVoices,
		`if [ $1 = --voices ]; then cat $VOICES; else printf 'no data\nat all' >&2; exit 1; fi`,
	)
	if _, err := voiceFor(t, "linux", "sv").Say(t.Context(), "a", 1); fmt.Sprint(err) != "espeak-ng: no data" {
		t.Error(err)
	}
}

func TestAWordThatIsStoppedEndsItsProgram(t *testing.T) {
	s := newStandIn(t, "espeak-ng", espeakVoices, `if [ $1 = --voices ]; then cat $VOICES; else exec sleep 600; fi`)
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		for s.noted("espeak-ng.input") == "" && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		stop()
	}()
	_, err := voiceFor(t, "linux", "sv").Say(ctx, "a", 1)
	if id, _ := strconv.Atoi(s.noted("espeak-ng.id")); err == nil || id == 0 || syscall.Kill(id, 0) == nil {
		t.Errorf("process %d is left, or %v", id, err)
	}
}

func TestSpeechDispatcherTakesNoWordForACommand(t *testing.T) {
	const voices = "     NAME     LANGUAGE     VARIANT\n  Norwegian Bokmål      nb     none\n  English (America)+Adam    en-US     Adam\n"
	s := newStandIn(t, "spd-say", voices, `cat $VOICES; if [ $1 = --pipe-mode ]; then touch $0.ended; fi`)
	voiceFor(t, "linux", "en")
	ctx, stop := context.WithCancel(t.Context())
	pcm, err := voiceFor(t, "linux", "no").Say(ctx, "!-!QUIT", 0.25)
	stop()
	for _, missing := os.Stat(s.dir + "/spd-say.ended"); err == nil && missing != nil; _, missing = os.Stat(s.dir + "/spd-say.ended") {
		time.Sleep(time.Millisecond)
	}
	args, input := strings.Fields(s.noted("spd-say.args")), s.noted("spd-say.input")
	if pcm != nil || fmt.Sprint(args) != "[--pipe-mode --application-name Parlour --language nb --volume -50]" ||
		input != " !-!QUIT\n!-!CANCEL SELF" {
		t.Errorf("spd-say got %q and %q; %v", args, input, err)
	}
}

func TestNoProgramIsNoVoice(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for _, system := range []string{"linux", "darwin", "windows"} {
		if voices := Desktop(system, nil).Voices(t.Context()); len(voices) > 0 {
			t.Errorf("%s has %v", system, voices)
		}
	}
}
