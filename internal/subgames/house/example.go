package house

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/judge"
	"croupier/internal/subgames/house/script"
	"croupier/internal/subgames/roster"
)

// Bounds on an example.
const (
	mostSteps     = 50
	mostDeadlines = 200
	mostShown     = 30_000 // bytes
)

var cast = roster.Import{
	{Name: "Alice", Address: "alice@example.test", Amplitude: 30, Genechips: 50},
	{Name: "Bob", Address: "bob@example.test", Amplitude: 30, Genechips: 50},
	{Name: "Carol", Address: "carol@example.test", Amplitude: 30, Genechips: 50},
}

// A trial is a game in memory, in which a rule's example is played.
type trial struct {
	*game.State
	judge   *judge.Judge
	fired   int
	seen    int // the journal entries whose mail has been shown
	shown   notice.Body
	refused bool // something in the present step
}

func newTrial(j *judge.Judge) (*trial, error) {
	g := &trial{State: game.Blank(), judge: &judge.Judge{Subgames: j.Subgames, Grammar: j.Grammar, Supplements: Supplements}}
	start := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	g.SetTime(start)
	a := g.act()
	a.Record(game.Founded{Clock: game.Clock{On: true, Since: start, Date: game.Date{NWeek: 1, NDay: 1}}}, game.Keyed{},
		game.SettingChanged{Name: "nweekly reports", From: game.On, To: game.Off})
	for _, subgame := range j.Subgames {
		if subgame.Open != nil {
			if err := subgame.Open(a); err != nil {
				return nil, err
			}
		}
	}
	return g, cast.Perform(a)
}

func (g *trial) act() *game.Act {
	return &game.Act{
		State: g.State, Subgames: g.judge.Subgames, List: "the list", Bot: "the bot", Queued: g.Now(), Digest: dice.JournalDigest(g.Head() + 1),
		FindDraw: func(game.Matter, string) (game.PostedDraw, bool) { return game.PostedDraw{}, false },
	}
}

// playExample enacts a rule in a trial game that has some currencies, and plays its example
// there. A refusal is part of an example, but a sentence that is not read, or a failure, is an error.
func playExample(j *judge.Judge, p script.Program, currencies []game.Asset, b *notice.Body) error {
	steps := stepsOf(p.Example)
	if len(steps) > mostSteps {
		return p.FailAt(0, "its example has more than %d steps", mostSteps)
	}
	g, err := newTrial(j)
	if err != nil {
		return err
	}
	a := g.act()
	for _, asset := range currencies {
		a.Record(game.AssetDefined{Asset: asset})
	}
	r := Rule{Rule: script.Rule{ID: 1, Program: p}, Status: Dated, Next: Change{Program: &p}}
	if err := cmp.Or(createCurrencies(g.act(), p), r.install(a, a.Now())); err != nil {
		return err
	}
	if len(steps) == 0 {
		b.Say("It has no example to play.")
		return nil
	}
	defer b.Append(&g.shown)
	g.shown.Say("Its example, in a game of its own, where Alice, Bob and Carol each have 30 Amplitude and 50 Genechips:")
	if err := g.close(a); err != nil {
		return err
	}
	for _, step := range steps {
		g.shown.Gap()
		judge.Quote(&g.shown, step)
		err := g.step(step)
		if r = current(g.State, 1); err == nil && r.Fault != "" {
			err = errors.New("the rule fails at " + r.Fault)
		}
		if err != nil {
			return p.FailAt(0, `in its example, at "%s", %v`, notice.Excerpt(step, 80), err)
		}
	}
	if len(p.Tables) > 0 {
		g.shown.Say("At the end of the example:")
		ViewOf(g.State, r).printTables(&g.shown)
	}
	return nil
}

var stepShape = regexp.MustCompile(`^(\pL+)(, privately)?: *(.*)$`)

// stepsOf joins the lines that continue a step, which a mail program may have wrapped.
func stepsOf(example string) (steps []string) {
	for line := range strings.Lines(example) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case stepShape.MatchString(line) || len(steps) == 0:
			steps = append(steps, line)
		default:
			steps[len(steps)-1] += " " + line
		}
	}
	return steps
}

func (g *trial) step(step string) error {
	parts := stepShape.FindStringSubmatch(step)
	if parts == nil {
		parts = make([]string, 4)
	}
	who, private, text := parts[1], parts[2] != "", parts[3]
	player, found := g.PlayerNamed(who)
	if who == "Wait" {
		return g.wait(text)
	} else if !found && who != "Admin" {
		return errors.New(`a step must begin "Alice:", "Bob:", "Carol:", "Bob, privately:", "Admin:" or "Wait:"`)
	}
	reading := g.judge.Read(g.State, text, player.ID)
	for _, action := range reading.Actions {
		_, checks := action.Command.(Check)
		if enact, enacts := action.Command.(Enact); checks || enacts && enact.Stock == "" {
			return errors.New("an example cannot hold the text of another rule")
		}
	}
	a, from := g.act(), judge.Trusted
	a.Sender, a.Private, from.OnList, from.Admin = player.ID, private, !private, !found
	verdict, err := g.judge.Run(a, reading, from)
	g.refused = verdict.Refused > 0
	if err = cmp.Or(err, g.close(a)); err != nil {
		return err
	}
	switch {
	case len(verdict.Misses) > 0:
		return errors.New("the sentence is not understood. " + verdict.Misses[0].Problem)
	case len(verdict.Waiting) > 0:
		return errors.New("the bot would ask whether it was meant. " + verdict.Waiting[0].Doubt)
	case len(verdict.Sentences)+verdict.Refused+verdict.Skipped == 0:
		return errors.New("no wording reads the sentence")
	}
	return nil
}

var waitShape = regexp.MustCompile(`^(?:(?:,| |and)*\d{1,3} (?:hour|nday|nweek)s?)+\.?$`)

func (g *trial) wait(text string) error {
	if !waitShape.MatchString(text) {
		return errors.New(`the time must be like "3 ndays" or "1 nweek and 2 hours"`)
	}
	until := g.Now()
	for _, part := range regexp.MustCompile(`(\d+) (hour|nday|nweek)`).FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(part[1])
		until = until.Add(g.Length(game.Value{N: n, Unit: game.Unit(part[2])}))
	}
	for {
		deadline, found := g.judge.NextDeadline(g.State)
		if !found || deadline.Due > until {
			g.advance(until)
			return nil
		}
		if g.fired++; g.fired > mostDeadlines {
			return fmt.Errorf("more than %d deadlines have fallen; wait less", mostDeadlines)
		}
		g.advance(deadline.Due)
		outcome, err := judge.Fire(g.act(), deadline)
		if err = cmp.Or(err, outcome.Fault); err != nil {
			return err
		}
		g.show(outcome)
	}
}

func (g *trial) advance(to game.Time) {
	g.SetTime(g.Wall().Add(time.Duration(max(to-g.Now(), 0)) * time.Second))
}

func (g *trial) close(a *game.Act) error {
	outcome, err := a.Close()
	g.show(outcome)
	return err
}

// show gives only the subject of other subgames' mail, which would bury the rule's own.
func (g *trial) show(outcome game.Outcome) {
	journal, _ := g.Changes()
	fresh := journal[g.seen:]
	g.seen = len(journal)
	others := len(fresh) > 0 && !slices.ContainsFunc(fresh, func(r game.Recorded) bool { return r.Rule == ruling })
	add := func(heading string, mail *notice.Notice, whole bool) {
		if mail == nil || g.shown.Size() >= mostShown {
			return
		}
		if g.shown.Say("%s: %s", heading, mail.Subject); whole {
			g.shown.Append(&mail.Content)
		}
		if g.shown.Size() >= mostShown {
			g.shown.Say("The rest is played, but its mail is not shown.")
		}
	}
	add("To the list", outcome.Post, !others || g.refused)
	add("In reply", outcome.Answer, true)
	for _, mail := range outcome.Private {
		add("To "+g.Name(mail.To), &mail.Notice, strings.Contains(mail.Subject, "house rule"))
	}
	g.refused = false
}
