// Package script is the language of house rules, as docs/house-rules.md gives it: the
// functions that a rule can call, and the running of it. All that a run does is recorded
// as ordinary events, so the audit never runs a rule.
package script

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/house/sandbox"
)

// Ruling is the id that refusals and the journal cite.
const Ruling = "O5"

// A Program is a rule's text and what it declares. The declarations are stored, so that
// reading mail, help and the list of deadlines run no code.
type Program struct {
	Text   string `json:"text"`
	Digest string `json:"digest"`

	Name       string     `json:"name"`
	About      string     `json:"about,omitempty"`
	Actions    []Action   `json:"actions,omitempty"`
	Settings   []Setting  `json:"settings,omitempty"`
	Currencies []Currency `json:"currencies,omitempty"`
	Occasions  []Occasion `json:"occasions,omitempty"`
	Tables     []string   `json:"tables,omitempty"`
	Shared     []string   `json:"records,omitempty"`
	PerPlayer  []string   `json:"player_records,omitempty"`
	Example    string     `json:"example,omitempty"`
	// Functions has the number of parameters of each top-level function, which a deadline may call.
	Functions map[string]int `json:"functions,omitempty"`
	Draws     bool           `json:"draws,omitempty"` // it rolls, picks or reveals
}

// An Action is something that players can say.
type Action struct {
	Function string   `json:"function"`
	Wordings []string `json:"wordings"`
	About    string   `json:"about,omitempty"`
	Line     int      `json:"line"`
	Question bool     `json:"question,omitempty"` // it changes nothing, and is answered privately
	Sealed   bool     `json:"sealed,omitempty"`
	SealedBy string   `json:"sealed_by,omitempty"` // the name of a switch that decides Sealed
	Officers bool     `json:"officers,omitempty"`
	Proof    bool     `json:"proof,omitempty"`
	OncePer  string   `json:"once_per,omitempty"` // "nday", "nweek", "game", a length of time, or the name of a setting
}

// A Setting is one that a rule declares.
type Setting struct {
	Name     string     `json:"name"`
	Also     []string   `json:"also,omitempty"`
	Default  game.Value `json:"default"`
	Min      int        `json:"min,omitempty"`
	Max      int        `json:"max,omitempty"`
	About    string     `json:"about,omitempty"`
	Currency string     `json:"currency,omitempty"` // the default, if its value is a currency
	Line     int        `json:"line"`
}

// Plain returns a number, switch or length of time as the rest of the game knows settings.
func (s Setting) Plain() *game.Setting {
	return &game.Setting{Name: s.Name, Also: s.Also, Default: s.Default, Min: s.Min, Max: s.Max, Rule: Ruling, About: s.About}
}

// A Currency is one that a rule needs, and creates if the game lacks it.
type Currency struct {
	Name         string `json:"name"`
	Transferable bool   `json:"transferable,omitempty"`
}

// A Rule is a program under the number that its records are kept by.
type Rule struct {
	ID int `json:"id"`
	Program
}

// Matter returns the matter under which the rule's history is kept.
func (rule Rule) Matter() game.Matter { return game.Matter{Kind: "House Rule", Number: rule.ID} }

// A Failure is an error in a rule, or a bound that it has passed.
type Failure struct {
	Line    int    // 0 if it is of no one line
	Code    string // that line
	Problem string
	Secret  bool // the Problem might show something sealed
	Syntax  bool
}

func (f *Failure) Error() string {
	if f.Line == 0 {
		return notice.Stop(f.Problem)
	}
	return fmt.Sprintf("%s: %s", f.Where(), notice.Stop(f.Problem))
}

// Where returns "line 3 (x = y)". A mail may have lost blank lines, so the number alone could mislead.
func (f *Failure) Where() string {
	if f.Code == "" {
		return fmt.Sprintf("line %d", f.Line)
	}
	return fmt.Sprintf("line %d (%s)", f.Line, notice.Excerpt(f.Code, 80))
}

// FailAt returns a failure at one of the program's lines.
func (p Program) FailAt(line int, format string, args ...any) *Failure {
	f := &Failure{Line: line, Problem: notice.Excerpt(fmt.Sprintf(format, args...), 600)}
	if lines := strings.Split(p.Text, "\n"); line > 0 && line <= len(lines) {
		f.Code = strings.TrimSpace(lines[line-1])
	}
	return f
}

func (p Program) failure(err error) *Failure {
	fault, ok := errors.AsType[*sandbox.Fault](err)
	if !ok {
		return p.FailAt(0, "%v", err)
	}
	f := p.FailAt(fault.Line, "%s", fault.Problem)
	f.Syntax = fault.Syntax
	return f
}

// compile also notes whether the program uses chance.
func (p *Program) compile() (*sandbox.Program, error) {
	if len(p.Text) > MostText {
		return nil, p.FailAt(0, "it is longer than %d KiB; split it into several rules", MostText>>10)
	}
	compiled, err := sandbox.Compile(p.Text, func(name string) bool {
		p.Draws = p.Draws || name == "roll" || name == "pick" || name == "reveal"
		return host.Has(name)
	})
	if err != nil {
		return nil, p.failure(err)
	}
	return compiled, nil
}

// Parse checks a text's syntax and names, and runs none of it. Its error is a *Failure.
func Parse(text string) error {
	_, err := (&Program{Text: text}).compile()
	return err
}

// Load runs a text's top level, to learn what it declares. Its error is a *Failure.
func Load(text string) (Program, error) {
	r, err := start(text)
	if err != nil {
		return Program{}, err
	}
	digest := sha256.Sum256([]byte(text))
	r.declared.Digest = hex.EncodeToString(digest[:12])
	return r.declared, nil
}
