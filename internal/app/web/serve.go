package web

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"croupier/internal/pipeline"
)

// securityPolicy lets a page load its stylesheet and icon, and nothing else.
const securityPolicy = "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// timeout is how long a request may wait for its turn, and a client may take over a step.
const timeout = 10 * time.Second

// maxConnections is the most that are open at once, which leaves file descriptors for the mail.
const maxConnections = 256

// The host's own table of types is not to be relied on.
var contentTypes = map[string]string{".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}

// A Server serves one game's display. It has its own connection to the game, and
// builds one page at a time, so that no crowd of readers can hold up the mail.
type Server struct {
	site     *Site
	listener net.Listener
	log      *slog.Logger
	busy     chan struct{} // holds a token while a page is made
}

// Listen opens the game in dir and claims a host:port. Port 0 takes any that is free.
func Listen(dir, address string, log *slog.Logger) (*Server, error) {
	game, err := pipeline.Open(dir)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		if failed, is := errors.AsType[*net.OpError](err); is {
			err = failed.Err
		}
		err = fmt.Errorf("cannot serve the display on %s (%w); give a free host:port of this machine, such as 127.0.0.1:8080", address, err)
		return nil, errors.Join(err, game.Close())
	}
	return &Server{New(game), listener, log, make(chan struct{}, 1)}, nil
}

// URL returns where a browser on this machine finds the display.
func (s *Server) URL() string {
	at := s.listener.Addr().(*net.TCPAddr)
	if at.IP.IsUnspecified() {
		return "http://localhost:" + strconv.Itoa(at.Port) + "/"
	}
	return "http://" + at.String() + "/"
}

// Serve answers requests until ctx ends, and gives those under way a moment to finish.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn), MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: timeout, ReadTimeout: timeout, WriteTimeout: 3 * timeout, IdleTimeout: 3 * timeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(netutil.LimitListener(s.listener, maxConnections)) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if server.Shutdown(grace) == nil {
		return nil
	}
	return server.Close()
}

// Close releases the port and the game.
func (s *Server) Close() error {
	_ = s.listener.Close() // Serve may have closed it
	return s.site.game.Close()
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", securityPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "This display is read-only. The game is played by mail.", http.StatusMethodNotAllowed)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), fileName("index"))
	content, err := s.render(r.Context(), name)
	switch {
	case err == nil:
		header.Set("Content-Type", contentTypes[path.Ext(name)])
		header.Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	case errors.Is(err, ErrNoPage):
		header.Set("Content-Type", contentTypes[".html"])
		w.WriteHeader(http.StatusNotFound)
		_ = templates().ExecuteTemplate(w, "missing", strings.Repeat("../", strings.Count(name, "/"))) // the reader may have gone
	case errors.Is(err, errBusy):
		header.Set("Retry-After", "10")
		http.Error(w, "The display is busy. Try again in a moment.", http.StatusServiceUnavailable)
	default:
		s.log.Error("a page failed", "page", name, "error", err)
		http.Error(w, "This page could not be made. The bot's log says why.", http.StatusInternalServerError)
	}
}

var errBusy = errors.New("the display is busy")

// render waits for its turn, but not for a reader who has gone.
func (s *Server) render(ctx context.Context, name string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	select {
	case s.busy <- struct{}{}:
		defer func() { <-s.busy }()
		return s.site.Render(name)
	case <-ctx.Done():
		return nil, errBusy
	}
}
