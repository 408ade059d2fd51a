package mbox

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	"croupier/internal/charset"
	"croupier/internal/mail/parse"
)

const (
	bufferSize = 64 << 10
	lookAhead  = 100 // enough to see how the next line begins
)

var (
	envelopeLine = regexp.MustCompile(`^From (?:\S+ .*\d\d?:\d\d|\S*\s*$|\S+@\S+ )`)
	headerLine   = regexp.MustCompile(`^[A-Za-z][\w-]*:`)
	escapedFrom  = regexp.MustCompile(`^>+From `)
)

// readStream yields the one message in a file, or each message of an mbox. It
// returns false if the caller wants no more.
func readStream(name string, file io.Reader, yield func(Message, error) bool) bool {
	r := decoded(file)
	var raw []byte
	count := 0 // of mbox separators
	midLine, belowQuote := false, false
	for {
		piece, err := r.ReadSlice('\n')
		line := piece
		inMbox := count > 0
		fromLine := bytes.HasPrefix(piece, []byte("From ")) || inMbox && escapedFrom.Match(piece)
		if fromLine && !midLine {
			line = bytes.Clone(piece) // looking ahead overwrites the buffer
			next, _ := r.Peek(lookAhead)
			separator := envelopeLine.Match(line) && headerLine.Match(next)
			// Among quoted lines, ">From " is more likely one of them than an escape.
			quoted := bytes.HasPrefix(line, []byte(">From ")) && (belowQuote || isQuote(next))
			if separator && (inMbox || len(raw) == 0) {
				if inMbox && !yield(Message{fmt.Sprintf("%s#%d", name, count), trimSeparator(raw)}, nil) {
					return false
				}
				raw, line = nil, nil
				count++
			} else if line[0] == '>' && !quoted {
				line = line[1:]
			}
		}
		if len(raw) > 0 || len(bytes.TrimSpace(line)) > 0 {
			raw = append(raw, line[:min(len(line), max(0, parse.MaxSize+8-len(raw)))]...)
		}
		midLine, belowQuote = errors.Is(err, bufio.ErrBufferFull), isQuote(line)
		if errors.Is(err, io.EOF) {
			return yield(lastMessage(name, count, raw), nil)
		}
		if err != nil && !midLine {
			return yield(Message{Name: name}, fmt.Errorf("reading %s: %w", name, err))
		}
	}
}

func lastMessage(name string, count int, raw []byte) Message {
	if count > 0 {
		raw = trimSeparator(raw)
	}
	if count > 1 {
		name = fmt.Sprintf("%s#%d", name, count)
	}
	return Message{name, raw}
}

func isQuote(line []byte) bool { return bytes.HasPrefix(line, []byte(">")) && !escapedFrom.Match(line) }

// trimSeparator removes the blank line that an mbox puts after each message.
func trimSeparator(raw []byte) []byte {
	for _, end := range []string{"\n", "\r\n"} {
		if bytes.HasSuffix(raw, []byte("\n"+end)) {
			return raw[:len(raw)-len(end)]
		}
	}
	return raw
}

// decoded undoes what an editor does on saving: a byte order mark, UTF-16, or
// lines that end in a lone CR. Other bytes stay as they are, for DKIM's sake.
func decoded(file io.Reader) *bufio.Reader {
	r := bufio.NewReaderSize(charset.NewReader(file), bufferSize)
	if start, _ := r.Peek(4096); bytes.Count(start, []byte("\r")) > 1 && !bytes.Contains(start, []byte("\n")) {
		return bufio.NewReaderSize(crToLF{r}, bufferSize)
	}
	return r
}

type crToLF struct{ io.Reader }

func (r crToLF) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	for i, b := range p[:n] {
		if b == '\r' {
			p[i] = '\n'
		}
	}
	return n, err
}
