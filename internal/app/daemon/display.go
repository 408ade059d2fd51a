package daemon

import (
	"context"
	"fmt"

	"croupier/internal/app/web"
)

// openDisplay claims the port at once, so that one that is taken stops the start.
func (d *Daemon) openDisplay() (err error) {
	if d.config.Web.Listen == "" {
		return nil
	}
	if d.display, err = web.Listen(d.dir, d.config.Web.Listen, d.log); err != nil {
		return fmt.Errorf("web.listen: %w", err)
	}
	return nil
}

// DisplayURL returns where this machine finds the public display, or "" if there is none.
func (d *Daemon) DisplayURL() string {
	if d.display == nil {
		return ""
	}
	return d.display.URL()
}

// serveDisplay only logs a failure, since the game goes on without its pages.
func (d *Daemon) serveDisplay(ctx context.Context) {
	if d.display == nil {
		return
	}
	d.log.Info("serving the display", "url", d.DisplayURL())
	if err := d.display.Serve(ctx); err != nil {
		d.log.Error("the display has stopped", "error", err)
	}
}

func (d *Daemon) closeDisplay() error {
	if d.display == nil {
		return nil
	}
	return d.display.Close()
}
