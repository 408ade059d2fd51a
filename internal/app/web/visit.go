package web

import (
	"slices"
	"sync"
	"time"

	"croupier/internal/game"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/cards/catalogue"
)

// A visit is the game at one moment, from which one page or a whole export is made.
type visit struct {
	s        *game.State
	contact  contact
	shadow   bool
	home     string // where players reach the display, if the config says
	settings []*game.Setting
	roster   []player
	named    map[string]link

	// What many pages share is worked out once, or an export would take the square of its size.
	standings      func() standings
	amplitudes     func() amplitudes
	gallery        func() []catalogue.Enacted
	owners         func() map[catalogue.CardID][]holding
	odds           func() map[string][]catalogue.Odds
	duels, battles func() series
	log            struct { // of the Battle last shown, whose pages follow one another
		battle int
		turns  []turn
	}
}

// contact is the only two addresses that the display knows.
type contact struct{ List, Bot string }

// A link is some text, which leads somewhere unless Href is empty.
type link struct {
	Text, Href string
	Current    bool
}

// A player is what anyone may know of one. It has no place for an address.
type player struct {
	link
	ID                          game.PlayerID
	Amplitude, Genechips, Vines int
	Offices                     []string
	registered                  game.Time
}

func newVisit(p *pipeline.Pipeline, s *game.State) *visit {
	v := &visit{
		s: s, contact: contact{p.Config.List.Address, p.Config.Bot.Address},
		shadow: p.Config.Shadow, home: p.Config.Web.URL, named: map[string]link{},
	}
	v.standings, v.amplitudes = sync.OnceValue(v.rankPlayers), sync.OnceValue(v.readAmplitudes)
	v.gallery, v.owners, v.odds = sync.OnceValue(v.sortCards), sync.OnceValue(v.findOwners), sync.OnceValue(v.oddsOnSale)
	v.duels, v.battles = duels.counter(s), battles.counter(s)
	for _, subgame := range p.Judge.Subgames {
		v.settings = append(v.settings, subgame.Settings...)
	}
	for _, who := range game.Players.Live(s) {
		v.named[who.Name] = link{Text: who.Name, Href: fileName("player", int(who.ID))}
		offices := slices.Concat(
			each(who.Offices, func(o game.Office) string { return string(o) }),
			each(who.DeputyFor, func(o game.Office) string { return "Deputy " + string(o) }),
		)
		v.roster = append(v.roster, player{v.named[who.Name], who.ID, who.Amplitude, who.Genechips, who.Vines, offices, who.Registered})
	}
	return v
}

// name links a name to its player's page, unless e has left.
func (v *visit) name(name string) link { return link{Text: name, Href: v.named[name].Href} }

// A happening is one line of a history.
type happening struct {
	At   time.Time
	Line string
	Rule link
}

// history returns the latest that was told of a matter. It leaves out each entry's
// Reason and Origin, which are not the bot's own words and may hold an address.
func (v *visit) history(about game.Matter, limit int) []happening {
	return each(v.s.History(about, limit), func(e game.Entry) happening { return happening{e.At, e.Line, ruleLink(e.Rule)} })
}
