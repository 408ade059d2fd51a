package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress returns a bar for a long job, which shows only on a terminal. A total
// of -1 means that it is not known.
func (s *Shell) progress(job string, total int) *progressbar.ProgressBar {
	file, isFile := s.Err.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return progressbar.NewOptions(total, progressbar.OptionSetWriter(io.Discard), progressbar.OptionSetVisibility(false))
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(file),
		progressbar.OptionSetDescription(job),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
