package mimepart

// This file mends the mistakes in real mail at which go-message would stop.
// Their fixtures are in ../testdata/repairs.txtar and mime.txtar.

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"
)

// trimPreamble removes what a saved mail may have above its header.
func trimPreamble(raw []byte) []byte {
	raw = bytes.TrimLeft(bytes.TrimPrefix(raw, []byte("\ufeff")), "\r\n")
	if bytes.HasPrefix(raw, []byte("From ")) || bytes.HasPrefix(raw, []byte(">From ")) {
		first, rest, _ := bytes.Cut(raw, []byte("\n"))
		if !isField(first) {
			return rest
		}
	}
	return raw
}

func isField(line []byte) bool {
	name, _, found := bytes.Cut(line, []byte(":"))
	name = bytes.TrimRight(name, " \t")
	return found && len(name) > 0 && !bytes.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' })
}

// resumesHeader matches a field that would not be taken for prose such as "PS: ...".
var resumesHeader = regexp.MustCompile(`(?i)^(?:\w+-[\w-]+|from|to|cc|subject|date|received|references):`)

// repairHeader splits a part into a well-formed header and a body. Stray lines
// that no field follows begin the body. Those among the fields are dropped, not
// joined to the field above: DKIM does not count them as part of what is signed.
func repairHeader(raw []byte) (header, body []byte, err error) {
	body = raw
	strays, rest := 0, raw
	for line := range bytes.Lines(raw) {
		rest = rest[len(line):]
		blank := len(bytes.TrimRight(line, "\r\n")) == 0
		folded := header != nil && (line[0] == ' ' || line[0] == '\t')
		field := isField(line) && (strays < 2 || resumesHeader.Match(line))
		switch {
		case blank && strays == 0:
			return header, rest, nil
		case blank, header == nil && !field:
			return header, body, nil
		case field, folded && strays == 0:
			if len(raw)-len(rest) > MaxHeader {
				return append(header, essentials(rest)...), nil, ErrLongHeader
			}
			header, body, strays = append(header, line...), rest, 0
		case !folded:
			strays++
		}
	}
	return header, body, nil
}

var essential = regexp.MustCompile(`(?i)^(?:from|reply-to|message-id|subject|list-id):`)

// essentials picks, from the rest of a header that is too long, enough to say whose mail it is.
func essentials(rest []byte) (fields []byte) {
	const room = 4096
	for line := range bytes.Lines(rest) {
		if len(bytes.TrimRight(line, "\r\n")) == 0 {
			break
		}
		if line[0] > ' ' && len(fields)+len(line) <= room && essential.Match(line) {
			fields = append(fields, line...)
		}
	}
	return fields
}

// looseSections cuts up a multipart that the library cannot: one that is not
// closed, mixes its line ends, has a broken header in a part, or has a nested
// boundary that extends its own.
func looseSections(body []byte, boundary string) (sections [][]byte) {
	delimiter, start, end := []byte("--"+boundary), 0, 0 // start is 0 in the preamble
	for line := range bytes.Lines(body) {
		end += len(line)
		rest, found := bytes.CutPrefix(line, delimiter)
		if !found {
			continue
		}
		rest = bytes.TrimRight(rest, " \t\r\n")
		closing := string(rest) == "--"
		if len(rest) > 0 && !closing {
			continue
		}
		if start > 0 {
			section := bytes.TrimSuffix(body[start:end-len(line)], []byte("\n"))
			sections = append(sections, bytes.TrimSuffix(section, []byte("\r")))
		}
		if start = end; closing || len(sections) > MaxParts {
			return sections
		}
	}
	if start > 0 && start < len(body) { // nothing follows a closing boundary that lacks its dashes
		sections = append(sections, body[start:])
	}
	return sections
}

// repairEncodingName returns "" for each way of saying that a body is not encoded.
func repairEncodingName(name string) string {
	name = strings.ToLower(strings.Trim(name, `"; `))
	switch nameSeparators.Replace(name) {
	case "7bit", "8bit", "7bits", "8bits", "binary", "plain", "none", "utf8":
		return ""
	case "quotedprintable":
		return "quoted-printable"
	}
	return name
}

var nameSeparators = strings.NewReplacer(" ", "", "-", "", "_", "")

// repairQuotedPrintable escapes what the sender should have: control characters
// and a last "=", which the library refuses, and the trailing space of a flowed
// line, which it drops.
func repairQuotedPrintable(body []byte) []byte {
	repaired := make([]byte, 0, len(body)+len(body)/16)
	for line := range bytes.Lines(body) {
		text, soft := bytes.CutSuffix(bytes.TrimRight(line, " \t\r\n"), []byte("="))
		if !soft {
			text = bytes.TrimRight(line, "\r\n")
		}
		for i, b := range text {
			endsLine := i == len(text)-1 && (b == ' ' || b == '=')
			if b < ' ' || b == 0x7f || endsLine {
				repaired = fmt.Appendf(repaired, "=%02X", b)
			} else {
				repaired = append(repaired, b)
			}
		}
		if soft {
			repaired = append(repaired, "=\n"...)
		} else {
			repaired = append(repaired, line[len(text):]...)
		}
	}
	return repaired
}

var footerRule = regexp.MustCompile(`\n[-_]`)

// salvageBase64 reads base64 whose padding is missing or comes early, or under
// which a list has put a plain footer.
func salvageBase64(body []byte) ([]byte, error) {
	if at := footerRule.FindIndex(body); at != nil {
		body = body[:at[0]]
	}
	var content []byte
	for run := range bytes.SplitSeq(body, []byte("=")) {
		longer, err := base64.RawStdEncoding.AppendDecode(content, bytes.TrimSpace(run))
		if err != nil && len(content) == 0 {
			return nil, err
		}
		if err != nil {
			break // a footer below the padding
		}
		content = longer
	}
	return content, nil
}

var looseParam = regexp.MustCompile(`([\w*-]+)\s*=\s*(?:"([^"]*)"|([^\s;]+))`)

// looseMediaType reads a Content-Type or Content-Disposition whose parameters
// are repeated or lack their quotes.
func looseMediaType(value string) (string, map[string]string) {
	kind, _, _ := strings.Cut(value, ";")
	kind, _, _ = strings.Cut(strings.TrimSpace(kind), " ")
	params := map[string]string{}
	for _, m := range looseParam.FindAllStringSubmatch(value, 20) {
		if name := strings.ToLower(m[1]); params[name] == "" {
			params[name] = m[2] + m[3]
		}
	}
	return strings.ToLower(kind), params
}

const emailPattern = `[^\s\pC<>()@,;:"]+@[^\s\pC<>()@,;:"]+`

var (
	displayText  = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\([^()]*\)|=\?[^?\s]+\?[bBqQ]\?[^?\s]*\?=`)
	angleAddress = regexp.MustCompile(`([^<>]*)<\s*(` + emailPattern + `)\s*>`)
	bareAddress  = regexp.MustCompile(`()(` + emailPattern + `)`)
)

// looseAddresses reads a field that breaks the grammar, such as a name with an
// unquoted comma. An address inside a display name is never taken for the mailbox.
func looseAddresses(value string) []Address {
	value = displayText.ReplaceAllString(value, " ")
	pattern := bareAddress
	if strings.Contains(value, "<") {
		pattern = angleAddress
	}
	var addresses []Address
	for _, m := range pattern.FindAllStringSubmatch(value, -1) {
		addresses = append(addresses, Address{strings.Trim(m[1], " ,;"), strings.ToLower(m[2])})
	}
	return addresses
}
