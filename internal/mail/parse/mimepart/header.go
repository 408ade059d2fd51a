package mimepart

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"

	"croupier/internal/charset"
)

// The library's only way to take a decoder for encoded words is this global.
func init() {
	message.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		encoded, err := io.ReadAll(r)
		return strings.NewReader(charset.Decode(encoded, label)), err
	}
}

// A Header is a part's fields, from the top down.
type Header struct{ message.Header }

// isMail tells a mail's header from text that begins with a word and a colon.
func (h Header) isMail() bool {
	return slices.ContainsFunc([]string{"From", "Received", "Message-Id", "Content-Type", "Return-Path"}, h.Has)
}

// Text returns a field as one line of UTF-8, with its encoded words decoded.
func (h Header) Text(name string) string {
	text, _ := h.Header.Text(name) // a word that cannot be decoded stays as it is
	return oneLine(text)
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(Clean(charset.Decode([]byte(text), ""))), " ")
}

var bracketedID = regexp.MustCompile(`<([!-;=?-~]+)>`)

const maxID = 900 // bytes

// IDs returns the identifiers in a field such as References or List-Id,
// without their angle brackets. The library's MsgIDList would refuse those that
// lack an @, as every List-Id does.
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
		value = charset.Decode([]byte(value), "")
		parsed, err := mail.ParseAddressList(value)
		if err != nil {
			addresses = append(addresses, looseAddresses(value)...)
		}
		for _, a := range parsed {
			addresses = append(addresses, Address{displayName(a.Name), strings.ToLower(a.Address)})
		}
	}
	return addresses
}

// displayName decodes the encoded words that some clients put inside quotes.
func displayName(name string) string {
	var h Header
	h.Set("Name", name)
	return h.Text("Name")
}
