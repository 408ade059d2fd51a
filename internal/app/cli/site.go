package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"

	"croupier/internal/app/admin/service"
	"croupier/internal/app/web"
	"croupier/internal/config"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
)

type siteCmd struct {
	gameFlag
	Out    string `arg:"" optional:"" help:"The folder to export the pages to."`
	Listen string `placeholder:"HOST:PORT" help:"Serve the pages instead, such as on 127.0.0.1:8080."`
}

func (*siteCmd) Help() string {
	return "The exported pages work from file:// and under any path of a web server. An export replaces an earlier one, " +
		"and touches no other file. To have the daemon serve the pages, set web.listen in the config."
}

func (c *siteCmd) Validate() error {
	if (c.Out == "") == (c.Listen == "") {
		return errors.New("give either a folder to export to, or --listen HOST:PORT")
	}
	return nil
}

func (c *siteCmd) Run(shell *Shell) error {
	if c.Listen != "" {
		return c.serve(shell)
	}
	return c.with(func(p *pipeline.Pipeline) error {
		for _, secret := range secretPlaces(c.Dir, p.Config) {
			if service.Within(c.Out, secret) {
				return fmt.Errorf("%s holds a game's secrets, in %s, which would be published with the pages; export to a folder of its own", c.Out, secret)
			}
		}
		progress := shell.progress("Writing pages", -1)
		files, err := web.New(p).Export(c.Out, func(done, total int) {
			if done == 1 {
				progress = shell.progress("Writing pages", total)
			}
			_ = progress.Set(done)
		})
		_ = progress.Close()
		if err == nil {
			fmt.Fprintf(shell.Out, "Wrote %s. The front page is %s\n", notice.Count(files, "file"), filepath.Join(c.Out, "index.html"))
		}
		return err
	})
}

// secretPlaces lists the files and folders that give away a game's hands, dice or logins.
func secretPlaces(dir string, c config.Config) []string {
	places := append([]string{dir}, c.CopyDirs(dir)...)
	for _, file := range c.LoginFiles() {
		if file.Secret() && *file.Path != "" {
			places = append(places, config.Resolve(dir, *file.Path))
		}
	}
	return places
}

func (c *siteCmd) serve(shell *Shell) error {
	ctx, stop := untilInterrupted()
	defer stop()
	server, err := web.Listen(c.Dir, c.Listen, slog.New(slog.NewTextHandler(shell.Err, nil)))
	if err != nil {
		return err
	}
	fmt.Fprintf(shell.Out, "Serving the display at %s until interrupted.\n", server.URL())
	return errors.Join(server.Serve(ctx), server.Close())
}
