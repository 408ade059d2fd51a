package simulator

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"croupier/internal/store"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/duel"
	"croupier/internal/subgames/report"
	"croupier/internal/testkit/mailserver"
	"croupier/internal/testkit/players"
)

// findings are the invariants that did not hold.
type findings []error

func (f *findings) add(format string, args ...any) { *f = append(*f, fmt.Errorf(format, args...)) }

// check holds the mailboxes and the gamestate against what the players did.
func (s *season) check() (digest [sha256.Size]byte, err error) {
	var written []store.Outgoing
	var state report.Data
	err = s.bot.Game.Store.View(func(tx *store.Tx) error {
		written, state = tx.WrittenAfter(0), report.Gather(tx.State)
		return nil
	})
	if err != nil {
		return digest, err
	}
	boxes := map[string][][]byte{address(forger): s.servers.Mail(address(forger))}
	for _, name := range cast {
		boxes[address(name)] = s.servers.Mail(address(name))
	}
	received, err := Receive(mailserver.Bot, boxes)
	if err != nil {
		return digest, err
	}
	s.tally["notices"], s.tally["notices repeated"] = len(written), received.Repeats

	wrong := findings{received.Check(written), s.audit(), s.checkMischief(), s.checkPractice(), s.bot.compareReplica()}
	if excuses := s.tally[lostReceipt] + s.tally[crashBefore] + s.tally[crashAfter] + s.tally[failedWrite] + s.tally[lostGame]; received.Repeats > excuses {
		wrong.add("%d notices went out again, but only %d faults left one in doubt", received.Repeats, excuses)
	}
	counted := s.checkDeeds(&wrong, received)
	s.checkMatters(&wrong, state)
	checkRolls(&wrong, state, counted, s.countTurns(received))
	checkBalances(&wrong, state, counted)
	checkTransfers(&wrong, state, counted)
	s.checkResults(&wrong, state, counted)
	s.checkHouseRules(&wrong, state, counted, received)

	var all []byte
	for _, mail := range written {
		all = fmt.Append(all, mail.To, mail.Subject, mail.Body, mail.Date)
	}
	return sha256.Sum256(all), errors.Join(wrong...)
}

func (s *season) audit() error {
	audit, err := s.bot.Game.Audit(func(int, int) {})
	if err == nil && len(audit.Differences) > 0 {
		err = fmt.Errorf("audit disagrees: %s", strings.Join(audit.Differences, "; "))
	}
	return err
}

// copies returns the bot's record of each time that it judged a deed.
func (s *season) copies(d *deed) (copies []store.Mail, err error) {
	err = s.bot.Game.Store.View(func(tx *store.Tx) error { copies = tx.Copies(d.id); return nil })
	return slices.DeleteFunc(copies, isMischief), err
}

// checkDeeds wants each mail judged once, and each timely action to count. It
// returns those that the list saw count.
func (s *season) checkDeeds(wrong *findings, received *Received) (counted []*deed) {
	for _, d := range s.deeds {
		if d.byShell {
			counted = append(counted, d)
			continue
		}
		copies, err := s.copies(d)
		judgedOnce := len(copies) == 1 && copies[0].Disposition != store.Aside && copies[0].Disposition != store.Ignored
		if err != nil || !judgedOnce {
			wrong.add("%s should be judged once, but the bot has %+v (error: %v)", d, copies, err)
			continue
		}
		if d.answers != nil {
			if d.owed() && copies[0].Disposition != store.Acted {
				wrong.add("%s answered turn mail, and did nothing", d)
			}
			continue
		}
		switch results := received.Results(d.id); {
		case len(results) > 1 || len(results) == 1 && d.chatter:
			wrong.add("%s took effect %d times", d, len(results))
		case len(results) == 1, d.private && s.counts(d):
			counted = append(counted, d)
		case d.owed():
			wrong.add("%s was in time, and did not count", d)
		}
	}
	return counted
}

// checkMatters wants one Duel or Battle for each challenge, and all of them over.
// A Battle with a turn limit must end though a player falls silent. In one without, a
// lost turn mail leaves it to the opponent to have the turn ended.
func (s *season) checkMatters(wrong *findings, state report.Data) {
	if len(state.Duels) != s.tally["Duels"] || len(state.Battles) != s.tally["Battles"] {
		wrong.add("%d Duels and %d Battles came of %d and %d challenges", len(state.Duels), len(state.Battles), s.tally["Duels"], s.tally["Battles"])
	}
	for _, d := range state.Duels {
		if len(d.Awaits) > 0 && d.Cause == "" {
			wrong.add("Duel %d never ended: %s", d.ID, d.Summary)
		}
		if d.Cause == duel.ByDeadline {
			s.tally["Duels ended by a deadline"]++
		}
	}
	for _, b := range state.Battles {
		if b.Status != battle.Won && b.Status != battle.Drawn {
			wrong.add("Battle %d was not played out: %s", b.ID, b.Summary)
		}
	}
}

// checkRolls wants a Duel to hold the rolls that counted, beside those made in advance, and no others.
func checkRolls(wrong *findings, state report.Data, counted []*deed, rolls map[int]int) {
	for _, d := range counted {
		if strings.Contains(d.text, "roll") {
			rolls[d.duel]++
		}
	}
	for _, d := range state.Duels {
		if len(d.Rolls) != rolls[d.ID] {
			wrong.add("Duel %d holds %d rolls, but the list saw %d", d.ID, len(d.Rolls), rolls[d.ID])
		}
	}
}

// checkBalances keeps books of its own.
func checkBalances(wrong *findings, state report.Data, counted []*deed) {
	for _, player := range state.Players {
		amplitude, genechips := startingBalance, startingBalance
		for _, d := range counted {
			genechips += d.genechips[player.Name]
		}
		for _, d := range state.Duels {
			if d.Winner == player.Name {
				amplitude += d.Wager
			} else if d.Winner != "" && (d.Challenger == player.Name || d.Challenged == player.Name) {
				amplitude -= d.Wager
			}
		}
		if player.Amplitude != amplitude || player.Genechips != genechips {
			wrong.add("%s has %d Amplitude and %d Genechips, but should have %d and %d",
				player.Name, player.Amplitude, player.Genechips, amplitude, genechips)
		}
	}
}

func refused(post players.Mail) bool { return strings.Contains(post.Text, "Refused (") }
