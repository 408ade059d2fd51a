package htmltext

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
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

func setOf(names string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		set[name] = true
	}
	return set
}

var (
	void            = setOf("area base br col embed hr img input link meta param source track wbr")
	notText         = setOf("title style script template xml svg select textarea iframe noembed noframes")
	struck          = setOf("s strike del")
	closedByItsLike = setOf("p li dt dd td th tr")
	paragraphs      = setOf("p h1 h2 h3 h4 h5 h6")
	blocks          = setOf("div blockquote pre ul ol li dl dt dd table tr hr address article aside center " +
		"details fieldset figure footer form header main nav section summary")

	unseenStyle = regexp.MustCompile(`;(display:none|visibility:hidden|mso-hide:all|color:transparent|` +
		`(opacity|font-size|max-height):0(\.0+)?(px|pt|em|%)?[;!]|text-decoration(-line)?:[^;]*line-through)`)
	noMargin = regexp.MustCompile(`;margin(-bottom)?:0[a-z]*;`)
)

// A look is what a tag's attributes say of it, in lower case.
type look struct {
	tag          string
	names        []string // classes and id
	style        string   // without spaces, and between semicolons
	hidden, cite bool
}

func lookOf(tag html.Token) look {
	l := look{tag: tag.Data}
	for _, attr := range tag.Attr {
		value := strings.ToLower(attr.Val)
		switch attr.Key {
		case "class", "id":
			l.names = append(l.names, strings.Fields(value)...)
		case "style":
			l.style = compactStyle(value)
		case "hidden":
			l.hidden = true
		case "type":
			l.cite = value == "cite"
		}
	}
	return l
}

func (l look) role() role {
	if l.tag == "blockquote" {
		// Gmail's and Apple's indent buttons make a blockquote with no bar beside it.
		if !l.cite && strings.Contains(l.style, "40px;border:none") && !slices.Contains(l.names, "gmail_quote") {
			return ordinary
		}
		return quotation
	}
	for _, name := range l.names {
		if role, known := roles[strings.TrimPrefix(name, "x_")]; known {
			return role
		}
		if strings.HasSuffix(name, "yahoo_quoted") { // Yahoo prefixes a random word
			return quotation
		}
	}
	if l.cite {
		return quotation
	}
	return ordinary
}

func (l look) gap() gap {
	switch {
	case paragraphs[l.tag] && !slices.Contains(l.names, "msonormal") && !noMargin.MatchString(l.style):
		return blankLine
	case paragraphs[l.tag], blocks[l.tag], l.role() != ordinary:
		return newLine
	}
	return inline
}

func (l look) preformatted() bool {
	return l.tag == "pre" || strings.Contains(l.style, ";white-space:pre")
}

func (l look) withheld(unseen map[string]bool) bool {
	return l.hidden || struck[l.tag] || l.role() == signature || unseenStyle.MatchString(l.style) ||
		slices.ContainsFunc(l.names, func(name string) bool { return unseen[name] })
}

func compactStyle(style string) string { return ";" + strings.Join(strings.Fields(style), "") + ";" }

var selectedName = regexp.MustCompile(`[.#]([\w-]+)\s*(?:,|$)`)

// addUnseenNames notes the classes and ids that a style sheet hides or strikes.
func addUnseenNames(unseen map[string]bool, sheet string) {
	for rule := range strings.SplitSeq(strings.ToLower(sheet), "}") {
		selectors, style, _ := strings.Cut(rule, "{")
		if unseenStyle.MatchString(compactStyle(style)) {
			for _, m := range selectedName.FindAllStringSubmatch(selectors, -1) {
				unseen[m[1]] = true
			}
		}
	}
}
