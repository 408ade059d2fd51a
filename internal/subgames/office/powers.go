package office

import (
	_ "embed"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// Powers lets any officer run the Clock, change a setting, freeze a matter while
// a judge decides, or give its players more time (O2).
var Powers = game.Subgame{Name: "Officers' powers", Help: powerHelp}

//go:embed powers.txt
var powerWordings string

// PowerSentences are the ways of using those powers.
var PowerSentences = sentence.Book{Wordings: powerWordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"power.clock":  func(m sentence.Match) (game.Command, error) { return TurnClock{m.Text("switch") == "on"}, nil },
	"power.beacon": func(m sentence.Match) (game.Command, error) { return TurnBeacon{m.Text("switch") == "on"}, nil },
	"power.date": func(m sentence.Match) (game.Command, error) {
		date := m.Date("date")
		return SetDate{game.Date{NWeek: m.IntOr("nweek", date.NWeek), NDay: m.IntOr("nday", date.NDay)}}, nil
	},
	"power.setting": func(m sentence.Match) (game.Command, error) {
		c := Amend{Setting: m.Text("setting"), To: game.Value{N: m.Int("number")}, Counts: m.Text("currency") + m.Text("counts")}
		switch {
		case m.Text("switch") == "on":
			c.To = game.On
		case m.Has("switch"):
			c.To = game.Off
		case m.Has("span"):
			c.Span = m.Span("span")
		}
		return c, nil
	},
	"power.list":   func(sentence.Match) (game.Command, error) { return ListSettings{}, nil },
	"power.freeze": forMatters(func(matter game.Matter) game.Command { return Freeze{matter} }),
	"power.resume": forMatters(func(matter game.Matter) game.Command { return Resume{matter} }),
	"power.extend": func(m sentence.Match) (game.Command, error) { return Extend{matterIn(m), m.Span("span")}, nil },
}}

// forMatters builds a command for each matter that a sentence names.
func forMatters(build func(game.Matter) game.Command) func(sentence.Match) (game.Command, error) {
	return func(m sentence.Match) (game.Command, error) {
		if !m.Has("each") {
			return build(matterIn(m)), nil
		}
		return sentence.ForEach(m.Each("each"), func(each sentence.Match) game.Command {
			return build(game.Matter{Kind: m.Text("kind"), Number: each.Int("number")})
		}), nil
	}
}

var officers = game.Terms{Office: game.AnyOfficer}

func powerHelp(s *game.State, id game.PlayerID, b *notice.Body) {
	if s.Player(id).MayActAs(game.AnyOfficer) {
		b.Say("As an officer, the Clock and settings:")
		b.Send(TurnClock{!s.Clock().On}.Sentence())
		b.Send(SetDate{s.Date(s.Now())}.Sentence())
		b.Send("I set the SETTING to VALUE, because REASON.")
		b.Say("As an officer, while a judge decides:")
		b.Send("I freeze Duel NUMBER, because REASON.")
		b.Send("I resume Battle NUMBER.")
		b.Send("I extend all deadlines by 2 ndays.")
	}
}
