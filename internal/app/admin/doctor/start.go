package doctor

import (
	"context"

	"croupier/internal/app/admin/service"
	"croupier/internal/app/daemon"
	"croupier/internal/config"
	"croupier/internal/mail/imap"
	"croupier/internal/mail/login"
	"croupier/internal/mail/smtp"
)

// Start makes only the quick checks that tell whether a daemon with an open database
// could start and, if logIn is set, log in.
func (e *Exam) Start(ctx context.Context, logIn bool) {
	var err error
	if e.config, err = config.Load(e.Dir); !e.judge("config", err, "") {
		return
	}
	e.start()
	account, err := login.New(e.Dir, e.config)
	if !e.judge("secrets", err, "") || !logIn {
		return
	}
	in, out := imap.New(account, imap.Options{Mailbox: e.config.IMAP.Mailbox}), smtp.New(account)
	defer in.Close()
	defer out.Close()
	_, err = in.End(ctx)
	if e.judge("imap", err, ""); !e.config.Shadow {
		e.judge("smtp", out.Connect(ctx), "")
	}
}

// start looks for all else that would stop the daemon. From here on, the exam logs in
// with the secrets that the service would use.
func (e *Exam) start() {
	e.judge("start", daemon.Check(e.Dir, e.config), "neither shadow mode nor the display's port stops the daemon")
	instance, underSystemd := service.InstanceOf(e.Dir)
	if !underSystemd {
		return
	}
	obstacles := instance.Obstacles(e.config)
	for _, obstacle := range obstacles {
		e.find("service", Problem, "%s", obstacle)
	}
	if len(obstacles) == 0 {
		e.find("service", Fine, "croupier@%s can reach every file that the config names", instance.Name)
	}
	e.config = instance.WithCredentials(e.config)
}
