package desk

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
)

// ReadQR is the text of the QR code in a PNG, as zbarimg reads it.
func ReadQR(picture []byte) (string, error) {
	command := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "png:-")
	command.Stdin = bytes.NewReader(picture)
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("zbarimg: %w", err)
	}
	return strings.TrimSpace(string(text)), nil
}
