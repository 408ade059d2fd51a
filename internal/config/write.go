package config

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

//go:embed croupier.toml.tmpl
var templateText string

var fileTemplate = template.Must(template.New(FileName).
	Funcs(template.FuncMap{"q": quote[string], "list": quoteList}).Parse(templateText))

// Write checks c and saves it in dir, with every setting explained.
func Write(dir string, c Config) error {
	if err := c.Check(); err != nil {
		return err
	}
	// Values inferred from other settings are left blank, so that they change when those do.
	defaults := c.WithDefaults()
	c.IMAP, c.Backup = defaults.IMAP, defaults.Backup
	if c.List.ID == impliedListID(c.List.Address) {
		c.List.ID = ""
	}
	var text bytes.Buffer
	if err := fileTemplate.Execute(&text, c); err != nil {
		return fmt.Errorf("write the config: %w", err)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("create the game directory: %w", err)
	}
	return os.WriteFile(filepath.Join(dir, FileName), text.Bytes(), 0o600)
}

// quote relies on TOML reading JSON's strings and arrays of strings alike.
func quote[T string | []string](value T) (string, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return strings.TrimSpace(text.String()), err
}

func quoteList(values []string) (string, error) { return quote(append([]string{}, values...)) }
