package daemon

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"croupier/internal/config"
	"croupier/internal/testkit/mailserver"
)

// A reader follows every link from the front page, and must never be led out of the proxy's path.
func TestTheDisplayWorksUnderAProxysSubPath(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.must(r.Close())
	r.config.Web.Listen = "127.0.0.1:0"
	r.must(os.Remove(filepath.Join(r.dir, config.FileName)))
	r.must(config.Write(r.dir, r.config))
	r.open()
	r.run()
	r.post(mailserver.Alice, "I challenge Bob to a Duel, wagering 3 Amplitude.")
	r.await("Duel 1")

	display, err := url.Parse(r.DisplayURL())
	r.must(err)
	proxy := httptest.NewServer(http.StripPrefix("/games/nomic", httputil.NewSingleHostReverseProxy(display)))
	defer proxy.Close()
	home := proxy.URL + "/games/nomic/"
	const missing = "no/such/page.html"
	reference := regexp.MustCompile(`(?:href|src)="([^"#:]+)["#]`)
	pages := map[string]string{}
	for queue := []string{"", missing}; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		if _, seen := pages[name]; seen {
			continue
		}
		response, err := proxy.Client().Get(home + name)
		r.must(err)
		content, err := io.ReadAll(response.Body)
		r.must(err)
		r.must(response.Body.Close())
		if pages[name] = string(content); (response.StatusCode == http.StatusOK) == (name == missing) {
			t.Errorf("%q has status %d", name, response.StatusCode)
		}
		for _, m := range reference.FindAllStringSubmatch(pages[name], -1) {
			target, err := response.Request.URL.Parse(m[1])
			r.must(err)
			next, inside := strings.CutPrefix(target.String(), home)
			if !inside {
				t.Fatalf("%q leads to %s", name, target)
			}
			queue = append(queue, next)
		}
	}
	for name, want := range map[string]string{
		"": "Bob must answer", "player-1.html": "duels-1.html#duel-1", "croupier.css": ".masthead", "catalogue.html": "Index of cards",
		"ladder.html": "Glicko-2", "claims.html": "No claim is open", "play.html": "New here?", "limits.html": "What the bot reads", missing: "No such page",
	} {
		if !strings.Contains(pages[name], want) {
			t.Errorf("%q was not reached, or lacks %q", name, want)
		}
	}
}
