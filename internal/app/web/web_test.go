package web_test

import (
	"fmt"
	"html"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	dom "golang.org/x/net/html"

	"croupier/internal/game"
	"croupier/internal/subgames/duel"
	"croupier/internal/testkit/transcript"
)

func request(t *testing.T, method, url string, header http.Header) (status int, got http.Header, body string) {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, url, nil)
	must(t, err)
	r.Header = header
	response, err := http.DefaultClient.Do(r)
	must(t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, response.Header, string(content)
}

func wantIn(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in %.200q...", want, text)
		}
	}
}

// inspect returns a page's ids and links, and fails on any markup that could run or style.
func inspect(t *testing.T, name, page string) (ids, links []string) {
	root, err := dom.Parse(strings.NewReader(page))
	must(t, err)
	for node := range root.Descendants() {
		if node.Type == dom.ElementNode && (node.Data == "script" || node.Data == "style") {
			t.Errorf("%s has a <%s>", name, node.Data)
		}
		for _, attribute := range node.Attr {
			switch key := attribute.Key; {
			case key == "id" && slices.Contains(ids, attribute.Val), key == "style", strings.HasPrefix(key, "on"):
				t.Errorf("%s has a stray %s=%q", name, key, attribute.Val)
			case key == "id":
				ids = append(ids, attribute.Val)
			case key == "src", key == "href" && (node.Data != "a" || !strings.Contains(attribute.Val, ":")):
				links = append(links, attribute.Val)
			}
		}
	}
	return ids, links
}

// checkWhole checks that the served and the exported display are the same, that
// every link resolves, and that no page holds a player's address or a token.
func checkWhole(t *testing.T, g *transcript.Game) {
	url, dir, names := serve(t, g), export(t, g), pages(t, g)
	ids, links := map[string][]string{}, map[string][]string{}
	var secrets []string
	g.Look(func(s *game.State) {
		for _, player := range game.Players.All(s) {
			secrets = append(secrets, player.Addresses...)
		}
	})
	for _, mail := range g.Sent {
		secrets = append(secrets, regexp.MustCompile(`cr-\w{16}`).FindAllString(mail.Subject, -1)...)
	}
	for _, name := range names {
		exported, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		status, _, page := request(t, http.MethodGet, url+name, nil)
		if status != http.StatusOK || page != string(exported) {
			t.Errorf("%s has status %d, or differs from its export", name, status)
		}
		if i := slices.IndexFunc(secrets, func(secret string) bool { return strings.Contains(page, secret) }); i >= 0 {
			t.Errorf("%s holds %s", name, secrets[i])
		}
		ids[name], links[name] = inspect(t, name, page)
	}
	for name, all := range links {
		for _, link := range all {
			file, id, _ := strings.Cut(link, "#")
			if file == "" {
				file = name
			}
			if known, exists := ids[file]; !exists || id != "" && !slices.Contains(known, id) {
				t.Errorf("%s has a broken link to %s", name, link)
			}
		}
	}
}

func TestASeason(t *testing.T) {
	t.Parallel()
	g := season(t)
	checkWhole(t, g)
	wantIn(t, render(t, g, "play.html"), "mailto:"+transcript.List, "mailto:"+transcript.Bot, `href="rules.html"`)
	wantIn(t, render(t, g, "battle-2.html"), "Turn 3:", "The deal", "Deck: <bdi>Main")
	wantIn(t, render(t, g, "collections.html"), "Alice offers Bob 1 Duct Tape for 2 Genechips")

	var dice strings.Builder
	g.Look(func(s *game.State) {
		d, _ := duel.Find(s, 1)
		for _, face := range d.Rolls[0].Faces {
			fmt.Fprintf(&dice, `<svg class="die"><use href="#d%d"/></svg>`, face)
		}
	})
	wantIn(t, render(t, g, "duels-1.html"), `">`+dice.String()+"</span>")
}

func TestUsersTextStaysText(t *testing.T) {
	t.Parallel()
	g := awkwardGame(t)
	checkWhole(t, g)
	wantIn(t, render(t, g, "index.html"), html.EscapeString(hostileName), "The Clock is Off")
	for _, name := range []string{"cards-2.html", "battle-1.html"} {
		wantIn(t, render(t, g, name), html.EscapeString(hostileText))
	}
	wantIn(t, render(t, g, "battle-1.html"), "Voter", "a token")
	wantIn(t, render(t, g, "duels-1.html"), ">3, rolled elsewhere<", "less the tie die", "+10 more",
		"on too many dice to show", `class="die numeral"`, `href="duels-2.html"`)
	if first, latest := render(t, g, "battle-1-1.html"), render(t, g, "battle-1.html"); !strings.Contains(first, "The deal") ||
		strings.Contains(first, "Turn 31:") || strings.Contains(latest, "The deal") || !strings.Contains(latest, "Turn 33:") {
		t.Error("the log is not paged by turns")
	}
}

// Two games differ in their shuffles, their hands, and which trap lies face down.
// If no page tells them apart, then no page tells any of that.
func TestNoPageDependsOnASecret(t *testing.T) {
	t.Parallel()
	play := func(seed int, trap string) *transcript.Game {
		g := transcript.New(t, seed)
		const card = "\n\nName: %s\nRarity: 1\nType: Thing\nAP: %d\nText: Play this face down. When an opponent makes you lose a Gem, destroy this and %s."
		g.Must("", "I enact these cards:"+fmt.Sprintf(card, "Snare", 1, "e loses a Gem")+fmt.Sprintf(card, "Pitfall", 3, "draw a card"))
		for _, name := range []string{"Alice", "Bob"} {
			g.Must(name, "I become a Card Player.")
			g.Must("", "I grant "+name+" 3 Snare, 3 Pitfall, 1 Duct Tape and 1 Pointed Remark.")
			g.Must(name, "I build a deck named Main from my library.")
		}
		g.Must("Alice", "I challenge Bob to a Battle, with me going first.")
		g.Must("Bob", "I accept the Battle.")
		g.Reply("Alice", "I play "+trap+".")
		return g
	}
	one, other := play(1, "Snare"), play(2, "Pitfall")
	wantIn(t, render(t, one, "battle-1.html"), "A face-down card")
	for _, name := range pages(t, one) {
		if render(t, one, name) != render(t, other, name) {
			t.Errorf("%s depends on a secret", name)
		}
	}
}

func TestEverySettingStandsBesideItsRule(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	g.Must("", "I set the booster price to 7.")
	rules := render(t, g, "rules.html")
	rule := func(id string) string {
		_, rest, _ := strings.Cut(rules, `<tr id="`+id+`"`)
		row, _, _ := strings.Cut(rest, "</tr>")
		return row
	}
	for _, subgame := range g.Judge.Subgames {
		for _, setting := range subgame.Settings {
			wantIn(t, rule(setting.Rule), ">"+html.EscapeString(setting.Name)+": ")
		}
	}
	wantIn(t, rule("p69.7"), "booster price: <b>7</b> (changed from 5)")
	wantIn(t, render(t, g, "boosters.html"), "costs 7 Genechips and holds 20 cards")
}

func TestTheChartReachesPastTheLedgersNewestRows(t *testing.T) {
	t.Parallel()
	g := largeGame(t)
	front := render(t, g, "index.html")
	// The first report was posted on 13 January.
	wantIn(t, front, "Amplitude since 2027-01-13", "194 other players in grey")
	if lines := strings.Count(front, `class="line `); lines != 6 {
		t.Errorf("%d lines are in colour", lines)
	}
	// A player's own chart does not grow with the roster, wherever e stands in it.
	for id := 1; id <= 200; id += 9 {
		wantIn(t, render(t, g, fmt.Sprintf("player-%d.html", id)), "50 other players in grey")
	}
}

func TestAGameWithNoPlayers(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	for _, player := range transcript.Roster {
		g.Must(player.Name, "I deregister.")
	}
	wantIn(t, render(t, g, "index.html"), "Nobody is on the roster")
	checkWhole(t, g)
}

func TestPagesNameTheirPublicAddressAndAShadowGame(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	g.Config.Web.URL, g.Config.Shadow = "https://example.test/game/", true
	wantIn(t, render(t, g, "duels.html"), `rel="canonical" href="https://example.test/game/duels.html"`, "only shadowing")
}

func TestTheServerOnlyShows(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	url := serve(t, g)
	for ask, want := range map[string]int{
		"GET ": 200, "HEAD rules.html": 200, "GET croupier.css": 200, "POST ": 405, "DELETE index.html": 405, "OPTIONS ": 405,
		"GET game.sqlite": 404, "GET croupier.toml": 404, "GET admins.html": 404, "GET a/index.html": 404, "GET index-1.html": 404,
		"GET duels-1.html": 404, "GET battle-1.html": 404, "GET player-9.html": 404, "GET player-01.html": 404, "GET cards-1.html": 404,
		"GET card-9999999.html": 404, "GET card-99999999999999999999.html": 404,
	} {
		method, name, _ := strings.Cut(ask, " ")
		status, header, _ := request(t, method, url+name, nil)
		if status != want || !strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%q: status %d, want %d; %v", ask, status, want, header)
		}
	}
	_, header, _ := request(t, http.MethodGet, url, nil)
	again := http.Header{"If-None-Match": header.Values("ETag")}
	unchanged, _, _ := request(t, http.MethodGet, url, again)
	g.Must("", "I set Bob's Amplitude to 41.")
	if changed, _, page := request(t, http.MethodGet, url, again); unchanged != 304 || changed != 200 || !strings.Contains(page, ">41<") {
		t.Errorf("a browser's copy got status %d, and %d after a change", unchanged, changed)
	}
}

func TestAnExportTouchesOnlyItsOwnFiles(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	dir := export(t, g)
	theirs := map[string]string{"notes.txt": "mine", "battle-7.html": "mine", "old-index.html": render(t, g, "index.html")}
	for name, text := range theirs {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	g.Must("Dana", "I deregister.")
	must(t, exportTo(g, dir))
	if left, _ := os.ReadDir(dir); len(left) != len(pages(t, g))+len(theirs) {
		t.Errorf("the folder holds %v", left)
	}
	for name, text := range theirs {
		if kept, _ := os.ReadFile(filepath.Join(dir, name)); string(kept) != text {
			t.Errorf("%s was changed", name)
		}
	}

	home := t.TempDir()
	must(t, os.WriteFile(filepath.Join(home, "index.html"), []byte("my home page"), 0o644))
	wantIn(t, fmt.Sprint(exportTo(g, home)), "index.html is in the way")
	if left, _ := os.ReadDir(home); len(left) != 1 {
		t.Errorf("a refused export wrote %v", left)
	}
	wantIn(t, fmt.Sprint(exportTo(g, g.Dir)), "secrets would be published")
}
