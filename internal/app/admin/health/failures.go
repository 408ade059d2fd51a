package health

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// failuresFile, in the game directory, is how the daemon tells status what it is
// failing at. It exists only while there is something.
const failuresFile = "failing.json"

// NoteFailures replaces the daemon's note.
func NoteFailures(dir string, failures []Trouble) error {
	path := filepath.Join(dir, failuresFile)
	if len(failures) == 0 {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	text, err := json.Marshal(failures)
	if err == nil {
		err = os.WriteFile(path+".new", text, 0o600)
	}
	if err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// NotedFailures returns what a running daemon has noted.
func NotedFailures(dir string) (failures []Trouble) {
	text, _ := os.ReadFile(filepath.Join(dir, failuresFile))
	_ = json.Unmarshal(text, &failures) // without the file, there are none
	return failures
}
