// Package mbox reads mail from disk: single messages, mboxes, Maildirs and
// folders of saved messages.
package mbox

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
)

// A Message is one mail, or the text of a file that holds no mail header.
type Message struct {
	Name string // its file; in an mbox of several, followed by "#" and its place
	// Raw is cut short just past parse.MaxSize, so that a larger mail is refused
	// without being held in memory.
	Raw []byte
}

// Read yields the messages at a path, or on standard input for "-", one at a
// time. After an error with one file of a folder, it goes on to the next.
func Read(path string) iter.Seq2[Message, error] {
	return func(yield func(Message, error) bool) {
		if path == "-" {
			readStream("standard input", os.Stdin, yield)
			return
		}
		files, err := filesAt(path)
		if err != nil {
			yield(Message{Name: path}, err)
			return
		}
		for _, file := range files {
			if !readFile(file, yield) {
				return
			}
		}
	}
}

func readFile(path string, yield func(Message, error) bool) bool {
	file, err := os.Open(path)
	if err != nil {
		return yield(Message{Name: path}, err)
	}
	defer file.Close()
	return readStream(path, file, yield)
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// filesAt returns the files that a path stands for, in the order to read them.
func filesAt(path string) ([]string, error) {
	if !isDir(path) {
		return []string{path}, nil
	}
	if boxes := slices.DeleteFunc([]string{filepath.Join(path, "cur"), filepath.Join(path, "new")},
		func(box string) bool { return !isDir(box) }); len(boxes) > 0 {
		return maildirFiles(boxes)
	}
	if name := filepath.Base(path); name == "cur" || name == "new" {
		return maildirFiles([]string{path})
	}
	files, err := visibleFiles(path)
	if err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(files, func(file string) bool {
		return !slices.Contains([]string{".eml", ".mbox", ".txt"}, strings.ToLower(filepath.Ext(file)))
	})
	if len(files) == 0 {
		return nil, fmt.Errorf("%s is no Maildir and holds no .eml, .mbox or .txt file; name the files to read", path)
	}
	return sortedBy(files, padNumbers), nil
}

func visibleFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var files []string
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	return files, err
}

func maildirFiles(boxes []string) ([]string, error) {
	var files []string
	for _, box := range boxes {
		found, err := visibleFiles(box)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return sortedBy(files, arrival), nil
}

// maildirName holds the second of delivery and, from most servers, the microsecond.
var maildirName = regexp.MustCompile(`^(\d{9,11})\.(?:[^.]*?M(\d{1,6}))?`)

// arrival returns a key that sorts Maildir files by when they were delivered.
func arrival(file string) string {
	name := filepath.Base(file)
	var seconds, micros int64
	if m := maildirName.FindStringSubmatch(name); m != nil {
		seconds, _ = strconv.ParseInt(m[1], 10, 64)
		micros, _ = strconv.ParseInt(cmp.Or(m[2], "0"), 10, 64)
	} else if info, err := os.Stat(file); err == nil {
		seconds = info.ModTime().Unix()
	}
	return fmt.Sprintf("%012d %06d %s", seconds, micros, padNumbers(name))
}

var number = regexp.MustCompile(`\d+`)

// padNumbers returns a key that sorts 2.eml before 10.eml.
func padNumbers(name string) string {
	return number.ReplaceAllStringFunc(name, func(digits string) string { return fmt.Sprintf("%020s", digits) })
}

func sortedBy(files []string, key func(string) string) []string {
	keys := lo.SliceToMap(files, func(file string) (string, string) { return file, key(file) })
	slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(keys[a], keys[b]) })
	return files
}
