package mimepart

import (
	"bytes"
	"io"
	"mime"
	"net/mail"
	"regexp"
	"slices"
	"strings"
)

// A Header is a part's fields, from the top down.
type Header []Field

// A Field is one header field, unfolded but not decoded.
type Field struct{ Name, Value string }

// readHeader splits a part into its header and body. A stray line among the
// fields is skipped; where no field follows it, it begins the body.
func readHeader(raw []byte) (Header, []byte, error) {
	var header Header
	for rest := raw; len(rest) > 0; {
		line, after := cutFolded(rest)
		if len(bytes.TrimRight(line, "\r\n")) == 0 {
			return header, after, nil
		}
		name, value, ok := cutField(line)
		if !ok && (header == nil || !startsWithField(after)) {
			return header, rest, nil
		}
		if len(raw)-len(after) > MaxHeader {
			return header, nil, ErrLongHeader
		}
		if ok {
			header = append(header, Field{string(name), strings.TrimSpace(unfold.Replace(string(value)))})
		}
		rest = after
	}
	return header, nil, nil
}

var unfold = strings.NewReplacer("\r", "", "\n", "", "\t", " ")

// cutFolded cuts off one line together with the indented lines that continue it.
func cutFolded(raw []byte) (line, rest []byte) {
	end := 0
	for next := range bytes.Lines(raw) {
		if end > 0 && next[0] != ' ' && next[0] != '\t' {
			break
		}
		if end += len(next); len(trimLineEnd(next)) == 0 {
			break
		}
	}
	return raw[:end], raw[end:]
}

func cutField(line []byte) (name, value []byte, ok bool) {
	name, value, ok = bytes.Cut(line, []byte(":"))
	name = bytes.TrimRight(name, " \t")
	return name, value, ok && len(name) > 0 && !bytes.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' })
}

func startsWithField(raw []byte) bool {
	line, _, _ := bytes.Cut(raw, []byte("\n"))
	_, _, ok := cutField(line)
	return ok
}

// isMail tells a mail's header from text that begins with a word and a colon.
func (h Header) isMail() bool {
	return slices.ContainsFunc([]string{"From", "Received", "Message-Id", "Content-Type", "Return-Path"}, h.Has)
}

// Values returns the value of every field with that name.
func (h Header) Values(name string) []string {
	var values []string
	for _, field := range h {
		if strings.EqualFold(field.Name, name) {
			values = append(values, field.Value)
		}
	}
	return values
}

// Has reports whether a field is present, even if it is empty.
func (h Header) Has(name string) bool { return h.Values(name) != nil }

// Get returns the topmost value of a field, or "".
func (h Header) Get(name string) string {
	if values := h.Values(name); values != nil {
		return values[0]
	}
	return ""
}

var words = &mime.WordDecoder{CharsetReader: func(label string, r io.Reader) (io.Reader, error) {
	encoded, err := io.ReadAll(r)
	return strings.NewReader(toUTF8(encoded, label)), err
}}

// Text returns a field as one line of UTF-8, with its encoded words decoded.
func (h Header) Text(name string) string { return decodeWords(h.Get(name)) }

func decodeWords(value string) string {
	value = toUTF8([]byte(value), "")
	if decoded, err := words.DecodeHeader(value); err == nil {
		value = decoded
	}
	return strings.Join(strings.Fields(Clean(value)), " ")
}

var bracketedID = regexp.MustCompile(`<([!-;=?-~]+)>`)

const maxID = 900 // bytes

// IDs returns the identifiers in a field such as References or List-Id,
// without their angle brackets.
func (h Header) IDs(name string) []string {
	var ids []string
	for _, value := range h.Values(name) {
		if !strings.ContainsAny(value, "<> ") {
			value = "<" + value + ">"
		}
		for _, m := range bracketedID.FindAllStringSubmatch(value, -1) {
			if len(m[1]) <= maxID {
				ids = append(ids, m[1])
			}
		}
	}
	return ids
}

// An Address is a mailbox: a display name, and a bare address in lower case.
type Address struct{ Name, Email string }

// Addresses returns the mailboxes in every field with that name.
func (h Header) Addresses(name string) []Address {
	var addresses []Address
	for _, value := range h.Values(name) {
		value = toUTF8([]byte(value), "")
		parsed, err := (&mail.AddressParser{WordDecoder: words}).ParseList(value)
		if err != nil {
			addresses = append(addresses, looseAddresses(value)...)
		}
		for _, a := range parsed {
			addresses = append(addresses, Address{decodeWords(a.Name), strings.ToLower(a.Address)})
		}
	}
	return addresses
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
