//go:build e2e && full

package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"parlour/e2e/desk"
)

// startFirefox drives Firefox by Marionette, its own way of taking WebDriver's commands. Debian has no geckodriver.
func startFirefox(b *tab) driver {
	profile := b.t.TempDir()
	settings, err := os.ReadFile("testdata/firefox-user.js")
	b.must(err)
	writeFile(
		b.t,
		filepath.Join(profile, "user.js"),
		fmt.Appendf(settings, "user_pref(\"browser.download.dir\", %q);\n", b.downloads),
	)
	command := exec.Command("firefox-esr", "--marionette", "--no-remote", "--profile", profile)
	// With the first, Firefox ends rather than contact another host, and obeys services.settings.server.
	command.Env = []string{"MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1"}
	openDesk(b.t, command)

	var connection net.Conn
	b.must(desk.Until("Marionette", func() bool {
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")) // It is written once Firefox listens.
		if len(port) > 0 {
			connection, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return connection != nil
	}))
	b.t.Cleanup(func() { _ = connection.Close() })
	m := &marionette{connection: connection, answers: bufio.NewReader(connection)}
	b.must(m.receive(&struct{}{})) // Firefox greets first.
	b.must(m.send("NewSession", params{}, nil))
	return newWebDriver(b, m.send)
}

// marionette is a connection on which each message is its length, a colon and JSON.
type marionette struct {
	connection net.Conn
	answers    *bufio.Reader
	sent       int
}

func (m *marionette) send(command string, p params, result any) error {
	m.sent++
	message, _ := json.Marshal([]any{0, m.sent, "WebDriver:" + command, p}) // They are plain values.
	if _, err := fmt.Fprintf(m.connection, "%d:%s", len(message), message); err != nil {
		return err
	}
	var (
		answered int
		failure  *struct{ Error, Message string }
		answer   json.RawMessage
	)
	for answered != m.sent { // An earlier command may be answered after it was given up.
		if err := m.receive(&[]any{new(int), &answered, &failure, &answer}); err != nil {
			return fmt.Errorf("%s: %w", command, err)
		}
	}
	if failure != nil {
		return fmt.Errorf("%s: %s: %s", command, failure.Error, failure.Message)
	}
	if result == nil {
		return nil
	}
	var wrapped struct{ Value json.RawMessage }
	if json.Unmarshal(answer, &wrapped) == nil && wrapped.Value != nil { // A window's box comes bare.
		answer = wrapped.Value
	}
	return json.Unmarshal(answer, result)
}

func (m *marionette) receive(message any) error {
	_ = m.connection.SetReadDeadline(time.Now().Add(timeout)) // If it is closed, reading says so.
	var length int
	if _, err := fmt.Fscanf(m.answers, "%d:", &length); err != nil {
		return err
	}
	encoded := make([]byte, length)
	if _, err := io.ReadFull(m.answers, encoded); err != nil {
		return err
	}
	return json.Unmarshal(encoded, message)
}
