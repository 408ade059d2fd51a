package parse

import (
	"path"
	"slices"
	"strings"

	"croupier/internal/mail/parse/mimepart"
)

// Limits on the programs that are taken from one mail.
const (
	mostFiles = 4
	// A longer file is cut here, which is past what any rule may be, so it is still refused for its length.
	longestFile = 64 << 10
)

var programEndings = []string{".star", ".py", ".rule", ".txt", ".sky", ".bzl"}

// programs returns the text of each attached file that could be a house rule. Clients
// give these any media type, so the name decides. A forwarded mail's files are not its author's.
func programs(p *mimepart.Part) (texts []string) {
	if p.IsMessage() {
		return nil
	}
	for _, part := range p.Parts {
		if texts = append(texts, programs(part)...); len(texts) >= mostFiles {
			return texts[:mostFiles]
		}
	}
	name := strings.ToLower(p.Filename())
	plain := name != "" && path.Ext(name) == "" && p.Type == "text/plain"
	if len(p.Parts) == 0 && p.Size <= MaxText && (plain || slices.Contains(programEndings, path.Ext(name))) {
		if text, err := p.Text(); err == nil {
			texts = append(texts, strings.ToValidUTF8(text[:min(len(text), longestFile)], "?"))
		}
	}
	return texts
}
