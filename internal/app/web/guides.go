package web

import (
	"bytes"
	"errors"
	"html/template"
	"regexp"
	"strings"
	"sync"

	"github.com/samber/lo"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"croupier/docs"
)

// guides gives the file in docs behind each kind of page that shows one.
var guides = map[string]string{
	"play": "players.md", "rules": "rules.md", "language": "cards.md", "dice": "dice.md", "officers": "officers.md", "limits": "limits.md",
	"authors": "house-rules.md", "wordings": "card-language.md",
}

// Alignment goes in attributes, as the pages' policy allows no inline style.
var markdown = goldmark.New(
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()),
)

// A guide is a parsed page of the documentation, to which a game's addresses and settings are added.
type guide struct {
	source []byte
	root   ast.Node
}

func readGuide(kind string) (guide, error) {
	source, err := docs.Pages.ReadFile(guides[kind])
	return guide{source, markdown.Parser().Parse(text.NewReader(source))}, err
}

func (snap *snapshot) guidePage(kind string) (page, error) {
	g, err := readGuide(kind)
	if err != nil {
		return page{}, err
	}
	snap.stateSettings(g)
	g.relink()
	switch kind {
	case "rules":
		err = snap.addSettings(g)
	case "play":
		var box ast.Node
		box, err = templateNode("contact", snap.welcome())
		g.root.InsertAfter(g.root, g.root.FirstChild(), box)
	}
	var out bytes.Buffer
	err = errors.Join(err, markdown.Renderer().Render(&out, g.source, g.root))
	return page{g.plainText(g.root.FirstChild()), kind, "guide", struct {
		Contents []link
		Text     template.HTML
	}{g.contents(), template.HTML(out.String())}}, err
}

// nodes returns the nodes of one type under a root, in the order of the text.
func nodes[N ast.Node](root ast.Node) (found []N) {
	for child := root.FirstChild(); child != nil; child = child.NextSibling() {
		if node, is := child.(N); is {
			found = append(found, node)
		}
		found = append(found, nodes[N](child)...)
	}
	return found
}

func (g guide) plainText(node ast.Node) string {
	return strings.Join(each(nodes[*ast.Text](node), func(t *ast.Text) string { return string(t.Value(g.source)) }), "")
}

func (g guide) contents() (links []link) {
	for _, heading := range nodes[*ast.Heading](g.root) {
		if id, _ := heading.AttributeString("id"); heading.Level == 2 {
			links = append(links, link{Text: g.plainText(heading), Href: "#" + string(id.([]byte))})
		}
	}
	return links
}

// relink points links at the display's own copies of the guides. A link to any
// other file of the project, and a picture, is left as its words.
func (g guide) relink() {
	kindOf := lo.Invert(guides)
	for _, l := range nodes[*ast.Link](g.root) {
		file, _, _ := strings.Cut(string(l.Destination), "#")
		if kind, found := kindOf[file]; found {
			l.Destination = append([]byte(fileName(kind)), l.Destination[len(file):]...)
		} else if file != "" && !strings.Contains(file, ":") {
			unwrap(l)
		}
	}
	for _, picture := range nodes[*ast.Image](g.root) {
		unwrap(picture)
	}
}

func unwrap(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}

// templateNode returns a node that holds the output of a template.
func templateNode(name string, data any) (ast.Node, error) {
	var out bytes.Buffer
	err := templates().ExecuteTemplate(&out, name, data)
	node := ast.NewString(out.Bytes())
	node.SetCode(true) // so it is not escaped twice
	return node, err
}

var ruleID = regexp.MustCompile(`^(p\d+\.|[A-Z])\d+$`)

// rules returns the table row of each rule, by its id.
func (g guide) rules() map[string]*tables.TableRow {
	rows := map[string]*tables.TableRow{}
	for _, row := range nodes[*tables.TableRow](g.root) {
		if id := g.plainText(row.FirstChild()); ruleID.MatchString(id) {
			rows[id] = row
		}
	}
	return rows
}

var ruleLinks = sync.OnceValue(func() map[string]string {
	g, _ := readGuide("rules")
	return lo.MapValues(g.rules(), func(_ *tables.TableRow, id string) string { return fileName("rules") + "#" + id })
})

func ruleLink(id string) link { return link{Text: id, Href: ruleLinks()[id]} }
