package daemon

import (
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"croupier/internal/config"
	"croupier/internal/testkit/mailserver"
)

func TestTheDisplayClaimsItsPortAndFollowsTheMail(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	listenOn := func(address string) {
		r.config.Web.Listen = address
		r.must(os.Remove(filepath.Join(r.dir, config.FileName)))
		r.must(config.Write(r.dir, r.config))
	}
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	r.must(err)
	defer taken.Close()
	r.must(r.Close())
	listenOn(taken.Addr().String())
	if _, err := Open(r.dir, Options{}); err == nil || !strings.Contains(err.Error(), "web.listen: cannot serve the display on "+taken.Addr().String()) {
		t.Errorf("a port that is taken gave %v", err)
	}

	listenOn("127.0.0.1:0")
	r.open()
	r.run()
	r.post(mailserver.Alice, "I challenge Bob to a Duel, wagering 3 Amplitude.")
	r.await("Duel 1")
	response, err := http.Get(r.DisplayURL() + "duels.html")
	r.must(err)
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), "Bob must answer") {
		t.Errorf("the page lacks the challenge:\n%s", page)
	}
}
