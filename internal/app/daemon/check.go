package daemon

import (
	"errors"
	"fmt"
	"net"
	"syscall"

	"croupier/internal/app/admin/service"
	"croupier/internal/config"
)

// Check tells whether Open would fail for any cause but the config, the login's
// files or the database. It changes nothing, and may run beside the daemon.
func Check(dir string, c config.Config) error {
	if err := refuseToLeaveShadow(dir, c); err != nil || c.Web.Listen == "" {
		return err
	}
	listener, err := net.Listen("tcp", c.Web.Listen)
	switch {
	case err == nil:
		return listener.Close()
	case errors.Is(err, syscall.EADDRINUSE) && service.Running(dir):
		return nil
	}
	return fmt.Errorf("web.listen: %w; give a free host:port of this machine", err)
}
