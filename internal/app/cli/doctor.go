package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"croupier/internal/app/admin/doctor"
)

type doctorCmd struct {
	gameFlag
	RoundTrip bool          `help:"Also post a test to the list, which every subscriber gets, and wait for it."`
	Wait      time.Duration `default:"2m" help:"How long to wait for the test post."`
	JSON      bool          `name:"json" help:"Print one JSON line a check."`
}

func (c *doctorCmd) Validate() error {
	if c.Wait <= 0 {
		return errors.New("--wait must be a time such as 30s or 5m")
	}
	return nil
}

func (c *doctorCmd) Run(shell *Shell) error {
	exam := doctor.Exam{Dir: c.Dir, Report: func(f doctor.Finding) {
		if c.JSON {
			_ = shell.jsonLines().Encode(f)
		} else {
			fmt.Fprintf(shell.Out, "%-8s %-9s %s\n", f.Verdict, f.Check, f.Detail)
		}
	}}
	if c.RoundTrip {
		exam.RoundTrip = c.Wait
	}
	if exam.Run(context.Background()) > 0 {
		return errReported
	}
	return nil
}
