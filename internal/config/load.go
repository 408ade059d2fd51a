package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"croupier/internal/charset"
	"croupier/internal/words"
)

// Load reads the config of the game in dir and fills in its defaults.
// Any error is an *Error, which lists every problem at once.
func Load(dir string) (Config, error) {
	path := filepath.Join(dir, FileName)
	text, err := ReadText(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Config{}, &Error{path, []string{`no game is here; check --dir, or create one with "croupier init"`}}
	case errors.Is(err, fs.ErrPermission):
		return Config{}, &Error{path, []string{"permission denied. In a shell, use sudo. " +
			"For the daemon, give the file to the owner of the game directory, with chown"}}
	case err != nil:
		return Config{}, &Error{path, []string{err.Error()}}
	}
	c, found := parse(text)
	if len(found) > 0 {
		return Config{}, &Error{path, found}
	}
	return c, nil
}

// ReadText reads a small file as any editor saves it: with or without a byte
// order mark, in UTF-8 or UTF-16, with any line ending.
func ReadText(path string) ([]byte, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(charset.NewReader(bytes.NewReader(raw)))
	return []byte(charset.LineFeeds(string(text))), err
}

// parse goes by way of a plain table, because decoding straight into a Config
// would stop at the first value of the wrong type.
func parse(text []byte) (Config, problems) {
	var found problems
	var table map[string]any
	text = plainSpaces(text)
	if err := toml.Unmarshal(text, &table); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			err = located(syntax, text)
		}
		found.addf(`%s; a setting is written key = "value", in straight quotes and UTF-8`,
			strings.Replace(err.Error(), "toml: ", "", 1))
		return Config{}, found
	}
	var c Config
	found.fill(reflect.ValueOf(&c).Elem(), table, "")
	c = c.WithDefaults()
	return c, append(found, c.problems()...)
}

// quotedOrSpace matches a string or a comment, or else a space of any kind.
var quotedOrSpace = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*|\p{Zs}`)

// plainSpaces replaces the no-break spaces that come with settings pasted from a web page.
func plainSpaces(text []byte) []byte {
	return quotedOrSpace.ReplaceAllFunc(text, func(found []byte) []byte {
		if first, _ := utf8.DecodeRune(found); unicode.Is(unicode.Zs, first) {
			return []byte(" ")
		}
		return found
	})
}

// located gives an error its place. The library would name a character outside ASCII
// by its first byte, which is another character.
func located(syntax *toml.DecodeError, text []byte) error {
	line, column := syntax.Position()
	row := bytes.Split(text, []byte("\n"))[line-1]
	if char, size := utf8.DecodeRune(row[min(column-1, len(row)):]); size > 1 {
		return fmt.Errorf("line %d, column %d: the character %#U cannot stand here", line, column, char)
	}
	return fmt.Errorf("line %d, column %d: %w", line, column, syntax)
}

// fill copies a table into the struct whose toml tags name its keys.
func (p *problems) fill(section reflect.Value, table map[string]any, prefix string) {
	fields := map[string]reflect.Value{}
	for field, value := range section.Fields() {
		fields[field.Tag.Get("toml")] = value
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if field, known := fields[key]; known {
			p.set(field, table[key], prefix+key)
		} else {
			p.addf("%s%s is not a setting; %s", prefix, key, suggest(key, slices.Sorted(maps.Keys(fields))))
		}
	}
}

func (p *problems) set(field reflect.Value, value any, key string) {
	switch field.Kind() {
	case reflect.Struct:
		if table, ok := value.(map[string]any); ok {
			p.fill(field, table, key+".")
		} else {
			p.addf("%s is a section; write [%s] on a line of its own, with its settings below", key, key)
		}
	case reflect.Bool:
		if flag, ok := value.(bool); ok {
			field.SetBool(flag)
		} else {
			p.addf("%s must be true or false, without quotes", key)
		}
	case reflect.Int:
		if count, ok := value.(int64); ok && count > 0 {
			field.SetInt(count)
		} else {
			p.addf("%s must be a whole number from 1 up, without quotes", key)
		}
	case reflect.Slice:
		if list, ok := texts(value); ok {
			field.Set(reflect.ValueOf(list))
		} else {
			p.addf(`%s must be a list such as ["one", "two"]`, key)
		}
	default:
		if text, ok := value.(string); ok {
			field.SetString(strings.TrimSpace(text))
		} else {
			p.addf("%s must be text in quotes", key)
		}
	}
}

func texts(value any) (list []string, ok bool) {
	items, ok := value.([]any)
	for _, item := range items {
		text, isText := item.(string)
		if !isText {
			return nil, false
		}
		list = append(list, strings.TrimSpace(text))
	}
	return list, ok
}

func suggest(key string, known []string) string {
	if name := words.DidYouMean(key, known); name != "" {
		return fmt.Sprintf("did you mean %s?", name)
	}
	return "this part of the file takes " + strings.Join(known, ", ")
}

// Resolve finds a file that the config of the game in dir names.
func Resolve(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
