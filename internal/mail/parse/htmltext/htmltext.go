// Package htmltext turns an HTML mail into the plain text that its reader sees,
// with quotations marked by ">" as a plain-text client would mark them.
package htmltext

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"croupier/internal/mail/parse/mimepart"
)

// MaxDepth is how many elements may be open at once.
const MaxDepth = 2000

// ErrTooDeep is the error for a page past MaxDepth.
var ErrTooDeep = fmt.Errorf("its HTML is nested more than %d deep", MaxDepth)

// A Page is an HTML body as plain text.
type Page struct {
	Text string
	// Omitted is set if words were left out for being hidden, struck through or
	// a signature. A plain alternative would show them like any others.
	Omitted bool
}

// Render reads HTML in one pass. It builds no tree, since a browser's repairs
// to misnested tags can take quadratic time and memory.
func Render(source string) (Page, error) {
	r := renderer{open: []element{{}}, openByName: map[string]int{}, hiddenNames: map[string]bool{}}
	tokens := html.NewTokenizer(strings.NewReader(source))
	for len(r.open) <= MaxDepth {
		switch tokens.Next() {
		case html.ErrorToken:
			r.closeFrom(1)
			return Page{mimepart.Clean(r.page.String()), r.omitted}, nil
		case html.TextToken:
			r.text(string(tokens.Text()))
		case html.StartTagToken, html.SelfClosingTagToken:
			r.start(tokens.Token())
		case html.EndTagToken:
			r.end(tokens.Token().Data)
		}
	}
	return Page{}, ErrTooDeep
}

// An element is an open tag, with what its content inherits.
type element struct {
	name      string
	role      role
	gap       gap
	firstLine int
	items     int // of a list, so far

	quoteDepth            int
	pre, omitted, notText bool
}

type renderer struct {
	page        page
	open        []element
	openByName  map[string]int
	hiddenNames map[string]bool // classes and ids that a style sheet hides or strikes
	omitted     bool
	sawQuote    bool
	restQuoted  bool // Outlook's original runs from its mark to the end
}

func (r *renderer) top() *element { return &r.open[len(r.open)-1] }

func (r *renderer) depth() int {
	if r.restQuoted {
		return r.top().quoteDepth + 1
	}
	return r.top().quoteDepth
}

func (r *renderer) shown() bool { return !r.top().omitted && !r.top().notText }

func (r *renderer) text(text string) {
	switch top := r.top(); {
	case top.name == "style":
		addHiddenNames(r.hiddenNames, text)
	case top.notText:
	case top.omitted:
		r.omitted = r.omitted || strings.TrimSpace(text) != ""
	case top.pre:
		r.page.writeVerbatim(text, r.depth())
	default:
		r.page.write(text, r.depth())
	}
}

func (r *renderer) start(tag html.Token) {
	if r.top().name == tag.Data && closedBySibling[tag.Data] {
		r.end(tag.Data)
	}
	parent, m := r.top(), markupOf(tag)
	e := element{
		name: tag.Data, role: m.role(), gap: m.gap(),
		quoteDepth: parent.quoteDepth,
		pre:        parent.pre || m.preformatted(),
		omitted:    parent.omitted || m.omitted(r.hiddenNames),
		notText:    parent.notText || notText[tag.Data],
	}
	switch e.role {
	case quotation:
		e.quoteDepth++
		r.sawQuote = true
	case startOfOriginal:
		r.restQuoted = true
	}
	if r.shown() && !e.omitted {
		r.page.separate(e.gap)
		r.writeGenerated(tag.Data)
	}
	if !void[tag.Data] && tag.Type != html.SelfClosingTagToken {
		e.firstLine = len(r.page.lines)
		r.open = append(r.open, e)
		r.openByName[e.name]++
	}
}

// writeGenerated writes what a browser adds for a tag, such as a bullet or a rule.
func (r *renderer) writeGenerated(name string) {
	switch name {
	case "br":
		r.page.endLine(r.depth())
	case "hr":
		r.page.write(strings.Repeat("_", 32), r.depth())
		r.page.separate(newLine)
	case "td", "th":
		r.text(" ")
	case "q":
		r.text(`"`)
	case "li":
		r.page.marker = "- "
		if list := r.top(); list.name == "ol" {
			list.items++
			r.page.marker = strconv.Itoa(list.items) + ". "
		}
	}
}

func (r *renderer) end(name string) {
	if r.openByName[name] == 0 || name == "body" || name == "html" {
		return
	}
	at := len(r.open) - 1
	for r.open[at].name != name {
		// A stray end tag must not let the rest of a quotation out.
		if r.open[at].name == "blockquote" {
			r.openByName[name]--
			return
		}
		at--
	}
	r.closeFrom(at)
}

func (r *renderer) closeFrom(at int) {
	for len(r.open) > at {
		e := *r.top()
		if e.name == "q" {
			r.text(`"`)
		}
		if r.shown() {
			r.page.separate(e.gap)
		}
		if e.name == "li" {
			r.page.marker = ""
		}
		if e.role == replyArea && !r.sawQuote {
			r.sawQuote = r.page.quoteFrom(e.firstLine)
		}
		r.open = r.open[:len(r.open)-1]
		r.openByName[e.name] = max(0, r.openByName[e.name]-1)
	}
}
