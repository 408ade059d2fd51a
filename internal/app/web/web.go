// Package web is the public display: read-only pages that are served, or
// exported as files. Both are the same bytes under the same names, and all lie
// in one folder, so that a link is only a file name and works under any path.
//
// Pages are built from the subgames' public views, which hold no address and no
// secret. Lists are paged by number, so a link to a game never breaks.
package web

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
)

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed assets
	assetFiles embed.FS
)

var assets = []string{"croupier.css", "croupier.svg"}

var templates = sync.OnceValue(func() *template.Template {
	helpers := template.FuncMap{"count": notice.Count, "utc": game.UTC}
	return template.Must(template.New("").Funcs(helpers).ParseFS(templateFiles, "templates/*.html"))
})

// ErrNoPage is the answer to a name that the display does not have.
var ErrNoPage = errors.New("there is no such page")

// A Site is the display of one game.
type Site struct{ game *pipeline.Pipeline }

// New returns the display of an open game, which it only reads.
func New(game *pipeline.Pipeline) *Site { return &Site{game} }

// Pages returns the name of every page and asset.
func (site *Site) Pages() (names []string, err error) {
	err = site.read(func(snap *snapshot) error { names = snap.names(); return nil })
	return names, err
}

// Render returns one page or asset as it stands now.
func (site *Site) Render(name string) (content []byte, err error) {
	err = site.read(func(snap *snapshot) (err error) { content, err = snap.render(name); return err })
	return content, err
}

func (site *Site) read(use func(*snapshot) error) error {
	return site.game.View(func(s *game.State) error { return use(newSnapshot(site.game, s)) })
}

func (snap *snapshot) render(name string) ([]byte, error) {
	if slices.Contains(assets, name) {
		return fs.ReadFile(assetFiles, "assets/"+name)
	}
	p, err := snap.build(name)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	frame := snap.frame(name, p)
	err = errors.Join(
		templates().ExecuteTemplate(&out, "head", frame),
		templates().ExecuteTemplate(&out, p.template, p.body),
		templates().ExecuteTemplate(&out, "foot", frame),
		snap.s.Err(),
	)
	return out.Bytes(), err
}

// A page is a template and its data, which go inside the frame.
type page struct {
	title    string
	section  string // the kind of page that the menu marks
	template string
	body     any
}

// A frame is what stands above and below every page.
type frame struct {
	Title, Game, AsOf string
	Canonical         string
	Date              game.Date
	ClockOn, Shadow   bool
	Menu              []link
}

var menu = []struct{ kind, label string }{
	{"index", "Standings"}, {"duels", "Duels"}, {"battles", "Battles"}, {"ladder", "Ladder"}, {"cards", "Cards"}, {"drafts", "Drafts"},
	{"boosters", "Boosters"}, {"collections", "Collections"}, {"claims", "Claims"}, {"house", "House rules"}, {"rules", "Rules"}, {"play", "How to play"},
}

func (snap *snapshot) frame(name string, p page) frame {
	f := frame{
		Title: p.title, Game: snap.game.Config.List.Address, AsOf: game.UTC(snap.s.Wall()),
		Date: snap.s.Date(snap.s.Now()), ClockOn: snap.s.Clock().On, Shadow: snap.game.Config.Shadow,
	}
	if home := snap.game.Config.Web.URL; home != "" {
		f.Canonical = strings.TrimSuffix(home, "/") + "/" + name
	}
	for _, item := range menu {
		f.Menu = append(f.Menu, link{item.label, fileName(item.kind), item.kind == p.section})
	}
	return f
}
