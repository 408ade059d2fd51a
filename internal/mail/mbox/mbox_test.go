package mbox_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"croupier/internal/mail/mbox"
	"croupier/internal/mail/parse"
)

const (
	envelope = "From alice@example.test Wed Jan  6 14:02:00 2027\n"
	first    = "From: alice@example.test\n\nI challenge Renée.\n"
	second   = "From: bob@example.test\n\nI roll.\n"
	sample   = envelope + first + "\n" + envelope + second + "\n"
)

// folder writes files, given as a name and then its content, into a new folder.
func folder(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, file[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func read(t *testing.T, path string) (names, mails []string) {
	t.Helper()
	for message, err := range mbox.Read(path) {
		if err != nil {
			t.Fatal(err)
		}
		names, mails = append(names, filepath.Base(message.Name)), append(mails, string(message.Raw))
	}
	return names, mails
}

func TestFiles(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(sample)
		return encoded
	}
	long := first + strings.Repeat("x", 200_000) + "\n"
	for name, c := range map[string]struct {
		file string
		want []string
	}{
		"one mail":            {first, []string{first}},
		"pasted text":         {"From my archive:\n# [roll] 3", []string{"From my archive:\n# [roll] 3"}},
		"empty":               {"", []string{""}},
		"legacy bytes":        {first + "\xe9\n", []string{first + "\xe9\n"}},
		"mbox inside a mail":  {first + sample, []string{first + sample}},
		"mbox":                {sample, []string{first, second}},
		"blank lines above":   {"\n\n" + sample, []string{first, second}},
		"Thunderbird's mbox":  {"From - Wed Jan 06 14:02:00 2027\n" + first + "From \n" + second, []string{first, second}},
		"byte order mark":     {"\ufeff" + sample, []string{first, second}},
		"CRLF":                {crlf(sample), []string{crlf(first), crlf(second)}},
		"CR":                  {strings.ReplaceAll(sample, "\n", "\r"), []string{first, second}},
		"UTF-16":              {utf16(unicode.LittleEndian, unicode.UseBOM), []string{first, second}},
		"UTF-16 with no mark": {utf16(unicode.BigEndian, unicode.IgnoreBOM), []string{first, second}},
		"long line":           {envelope + long + "\n" + envelope + second, []string{long, second}},
		"escaped From":        {envelope + first + ">From here\n>>From there\n", []string{first + "From here\n>From there\n"}},
		"unescaped From":      {envelope + first + "\nFrom Bob at 14:02 came\nnothing.\n", []string{first + "\nFrom Bob at 14:02 came\nnothing.\n"}},
		"quoted From":         {envelope + first + ">Well.\n>From now I concede.\n", []string{first + ">Well.\n>From now I concede.\n"}},
	} {
		if _, got := read(t, filepath.Join(folder(t, "f", c.file), "f")); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %.200q", name, got)
		}
	}
}

func TestOrderAndNames(t *testing.T) {
	for dir, want := range map[string][]string{
		folder(t, "10.eml", first, "2.EML", first, "3.mbox", sample, "dice.png", "", ".hidden.eml", ""): {"2.EML", "3.mbox#1", "3.mbox#2", "10.eml"},
		folder(t, "cur/1800000001.M5P1.h:2,S", first, "new/1800000000.V8I9M100.h", first, "new/1800000000.V8IaM99.h", first, "tmp/1.h", ""): {
			"1800000000.V8IaM99.h", "1800000000.V8I9M100.h", "1800000001.M5P1.h:2,S"},
		folder(t, "cur/.keep", ""): nil,
	} {
		if got, _ := read(t, dir); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStandardInput(t *testing.T) {
	file, err := os.Open(filepath.Join(folder(t, "f", sample), "f"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	defer func(stdin *os.File) { os.Stdin = stdin }(os.Stdin)
	os.Stdin = file
	if _, got := read(t, "-"); !slices.Equal(got, []string{first, second}) {
		t.Errorf("got %q", got)
	}
}

func TestOversizedMailIsCutShort(t *testing.T) {
	_, got := read(t, folder(t, "f.mbox", envelope+first+strings.Repeat("padding\n", parse.MaxSize/7)+envelope+second))
	if len(got) != 2 || len(got[0]) <= parse.MaxSize || len(got[0]) > parse.MaxSize+8 || got[1] != second {
		t.Errorf("got %d mails, the first of %d bytes", len(got), len(got[0]))
	}
}

func TestErrorsNameThePath(t *testing.T) {
	noMail := folder(t, "dice.png", "")
	for _, path := range []string{noMail, filepath.Join(noMail, "missing.eml")} {
		var last error
		for _, last = range mbox.Read(path) {
		}
		if last == nil || !strings.Contains(last.Error(), path) {
			t.Errorf("%s: %v", path, last)
		}
	}
}
