// Package htmlmail lays out a private notice as the HTML part of its mail: the same
// words as the plain part, at the reader's own width, with the cards drawn and each
// legal reply a mailto: link. The page loads nothing from anywhere.
package htmlmail

import (
	_ "embed"
	"html/template"
	"net/url"
	"slices"
	"strings"
	"sync"

	"croupier/internal/game/notice"
)

// Styles are inline, since several clients drop a style sheet. The page keeps the
// notice's frame and closing words as visible text, so that a client which quotes
// it without quote marks still sends nothing that would run.
//
//go:embed page.html
var source string

var layout = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"text": notice.Unwrapped, "link": link}
	return template.Must(template.New("page").Funcs(functions).Parse(source))
})

// Suits reports whether a notice has a card to draw or a reply to link.
func Suits(n notice.Notice) bool {
	return n.Content.Holds(notice.Drawn) || n.Content.Holds(notice.Reply)
}

// Page returns a notice as HTML. Its links write to the bot under the mail's own
// subject, which holds any token.
func Page(n notice.Notice, bot, subject string) (string, error) {
	var page strings.Builder
	err := layout().Execute(&page, struct {
		Lead, Content       []notice.Block
		Frame, Bot, Subject string
	}{slices.Collect(n.Lead.Blocks()), slices.Collect(n.Content.Blocks()), notice.Frame, bot, subject})
	return page.String(), err
}

// link returns the URL (RFC 6068) of a reply that holds some sentences, a line each.
func link(bot, subject string, sentences []string) string {
	to := strings.ReplaceAll(escape(bot), "%40", "@")
	return "mailto:" + to + "?subject=" + escape("Re: "+subject) + "&body=" + escape(strings.Join(sentences, "\r\n")+"\r\n")
}

// escape writes a space as %20, since a mail client takes "+" for itself.
func escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
