package charset_test

import (
	"io"
	"strings"
	"testing"

	"croupier/internal/charset"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ name, raw, label, want string }{
		{"UTF-8 under another label", "Zoë", "iso-8859-1", "Zoë"},
		{"byte order mark", "\ufeffZoë", "", "Zoë"},
		{"UTF-16 under another label", "\xff\xfeZ\x00o\x00\xeb\x00", "windows-1252", "Zoë"},
		{"UTF-16 by its label", "\x00Z\x00o", "UTF-16BE", "Zo"},
		{"ASCII labelled UTF-16", "Zo", "utf-16", "Zo"},
		{"Windows-1252 that is partly valid UTF-8", "CAF\xc9\x92s Zo\xeb", "windows-1252", "CAFÉ’s Zoë"},
		{"UTF-8 with a Latin-1 footer", "天 Zo\xeb", "utf-8", "天 Zoë"},
		{"a label that the web lacks", "Zo\x89", "IBM850", "Zoë"},
		{"unknown label", "Zo\xeb", "unknown-8bit", "Zoë"},
		{"one byte", "a", "", "a"},
	} {
		if got := charset.Decode([]byte(c.raw), c.label); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestNewReader(t *testing.T) {
	for raw, want := range map[string]string{
		"": "", "a\xeb": "a\xeb", "\ufeffa\xeb": "a\xeb", "\xfe\xff\x00a\x00\xeb": "aë", "a\x00\xeb\x00": "aë", "\x00a\x00\xeb": "aë",
	} {
		if got, err := io.ReadAll(charset.NewReader(strings.NewReader(raw))); string(got) != want || err != nil {
			t.Errorf("%q: got %q, %v", raw, got, err)
		}
	}
}
