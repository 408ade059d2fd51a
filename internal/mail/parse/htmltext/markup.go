package htmltext

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"croupier/internal/words"
)

// A role is what a mail client means by an element.
type role int

const (
	ordinary  role = iota
	quotation      // all of it is quoted
	// replyArea holds the quotations and any replies between them. If nothing in
	// it is marked as a quotation, as in a forward, all of it is one.
	replyArea
	startOfOriginal // everything after it is quoted
	signature
)

// roles are the classes and ids that mail clients give their elements.
var roles = map[string]role{
	"gmail_quote":                             replyArea,
	"protonmail_quote":                        replyArea,
	"zmail_extra":                             replyArea,
	"yahoo_quoted":                            quotation,
	"moz-forward-container":                   quotation,
	"olk_src_body_section":                    quotation,
	"mail-editor-reference-message-container": quotation,

	"divrplyfwdmsg": startOfOriginal,
	"stopspelling":  startOfOriginal,
	"zwchr":         startOfOriginal,

	"gmail_signature":             signature,
	"moz-signature":               signature,
	"signature":                   signature,
	"ms-outlook-mobile-signature": signature,
	"protonmail_signature_block":  signature,
	"ymail_android_signature":     signature,
}

var (
	void            = words.SetOf("area base br col embed hr img input link meta param source track wbr")
	notText         = words.SetOf("title style script template xml svg select textarea iframe noembed noframes")
	struck          = words.SetOf("s strike del")
	closedBySibling = words.SetOf("p li dt dd td th tr")
	paragraphs      = words.SetOf("p h1 h2 h3 h4 h5 h6")
	blocks          = words.SetOf("div blockquote pre ul ol li dl dt dd table tr hr address article aside center " +
		"details fieldset figure footer form header main nav section summary")

	hidingStyle = regexp.MustCompile(`;(display:none|visibility:hidden|mso-hide:all|color:transparent|` +
		`(opacity|font-size|max-height):0(\.0+)?(px|pt|em|%)?[;!]|text-decoration(-line)?:[^;]*line-through)`)
	noMargin = regexp.MustCompile(`;margin(-bottom)?:0[a-z]*;`)
)

// markup is a tag and the attributes that affect how it is shown, in lower case.
type markup struct {
	tag          string
	names        []string // classes and id
	style        string   // without spaces, and between semicolons
	hidden, cite bool
}

func markupOf(tag html.Token) markup {
	m := markup{tag: tag.Data}
	for _, attr := range tag.Attr {
		value := strings.ToLower(attr.Val)
		switch attr.Key {
		case "class", "id":
			m.names = append(m.names, strings.Fields(value)...)
		case "style":
			m.style = compactStyle(value)
		case "hidden":
			m.hidden = true
		case "type":
			m.cite = value == "cite"
		}
	}
	return m
}

func (m markup) role() role {
	if m.tag == "blockquote" {
		// Gmail's and Apple's indent buttons make a blockquote with no bar beside it.
		if !m.cite && strings.Contains(m.style, "40px;border:none") && !slices.Contains(m.names, "gmail_quote") {
			return ordinary
		}
		return quotation
	}
	for _, name := range m.names {
		if role, known := roles[strings.TrimPrefix(name, "x_")]; known {
			return role
		}
		if strings.HasSuffix(name, "yahoo_quoted") { // Yahoo prefixes a random word
			return quotation
		}
	}
	if m.cite {
		return quotation
	}
	return ordinary
}

func (m markup) gap() gap {
	switch {
	case paragraphs[m.tag] && !slices.Contains(m.names, "msonormal") && !noMargin.MatchString(m.style):
		return blankLine
	case paragraphs[m.tag], blocks[m.tag], m.role() != ordinary:
		return newLine
	}
	return inline
}

func (m markup) preformatted() bool {
	return m.tag == "pre" || strings.Contains(m.style, ";white-space:pre")
}

func (m markup) omitted(hiddenNames map[string]bool) bool {
	hiddenBySheet := slices.ContainsFunc(m.names, func(name string) bool { return hiddenNames[name] })
	invisible := m.hidden || hiddenBySheet || hidingStyle.MatchString(m.style)
	return invisible || struck[m.tag] || m.role() == signature
}

func compactStyle(style string) string { return ";" + strings.Join(strings.Fields(style), "") + ";" }

var selectedName = regexp.MustCompile(`[.#]([\w-]+)\s*(?:,|$)`)

// addHiddenNames notes the classes and ids that a style sheet hides or strikes.
func addHiddenNames(hiddenNames map[string]bool, sheet string) {
	for rule := range strings.SplitSeq(strings.ToLower(sheet), "}") {
		selectors, style, _ := strings.Cut(rule, "{")
		if hidingStyle.MatchString(compactStyle(style)) {
			for _, m := range selectedName.FindAllStringSubmatch(selectors, -1) {
				hiddenNames[m[1]] = true
			}
		}
	}
}
