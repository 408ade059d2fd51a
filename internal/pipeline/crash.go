package pipeline

import (
	"bytes"

	"croupier/internal/pipeline/blame"
)

// WatchForCrashes has the process note which mail it is working on, so that one which
// kills it is set aside at the next start. Each kind of process gives its own name.
func (p *Pipeline) WatchForCrashes(dir, name string) {
	var err error
	if p.watch, err = blame.Watch(dir, name); err != nil {
		p.Log.Warn("a mail that kills the process will not be set aside", "error", err)
	}
}

// crashed prepares a mail that has killed the process. It reads only enough to say
// whose it is. If even keeping the mail was fatal, it keeps only that much.
func (p *Pipeline) crashed(in *Input, times int) {
	const enough = 32 << 10
	header := in.Raw[:min(len(in.Raw), enough)]
	for _, blankLine := range []string{"\n\n", "\n\r\n"} {
		header, _, _ = bytes.Cut(header, []byte(blankLine))
	}
	in.Letter, in.Fault = p.Read(header), "(the process died while it was reading this mail)"
	if times > 1 {
		in.Raw, in.Truncated = header, true
	}
}
