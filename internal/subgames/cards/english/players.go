package english

import (
	"strings"

	fx "croupier/internal/subgames/cards/effect"
)

// playerWords reads the ways to speak of one particular player.
func playerWords() {
	players.is("you | yourself | (whoever|the (player|person) who) (play|played) <this>", you())
	players.is("<e> | emself | himself | herself | themselves | themself", group(pronounOwn))
	players.is("em | him | her | them | him or her | each of them | the (target|victim)", group(pronounThat))
	players.is("(that|those|said|the|the same|the chosen|the targeted|each of those) (player|opponent)", group(pronounThat))
	players.on("<player-name>", func(m *match) *fx.Players { return &fx.Players{Group: fx.Named, Ref: playerName.of(m)} })
	players.is("the (active|current) player | (whoever|the player) whose turn it is | whoever 's turn it is", group(fx.Active))
	players.is("[the] (next|following) (player|opponent|person) [in (turn order|the turn order|the order of play)]", group(fx.Next))
	players.is("whoever (go|play|is) (next|after you)", group(fx.Next))
	players.is("[the] (previous|preceding) (player|opponent|person) [in turn order] | whoever (went|played|go|play) (before you|just before you)", group(fx.Previous))
	players.on("[the] (player|opponent|person) [who (go|play|come|is)] (after|before) <players>", func(m *match) *fx.Players {
		m.require(!several(players.of(m)))
		if m.said("after") {
			return &fx.Players{Group: fx.Next, Of: players.of(m)}
		}
		return &fx.Players{Group: fx.Previous, Of: players.of(m)}
	})
	players.on("[the] (player|opponent|person) [sitting] (to|on) <whose> <neighbour>", func(m *match) *fx.Players {
		return &fx.Players{Group: neighbour.of(m), Of: whose.of(m)}
	})
	players.on("(its|that (card|thing|action) 's|<this> 's) (owner|controller) | the (owner|controller) of <cards>", ownerOrController)
	players.is("(whoever|the player who) (control|have|hold|is holding) <this> [<in-play>|in front of them] | the player with <this> [in front of them]", &fx.Players{Group: fx.Controller, Cards: thisCard()})
	players.is("whoever (played|control) (it|that card)", &fx.Players{Group: fx.Controller, Cards: &fx.Cards{Ref: thatCard}})
	players.is("(whoever|the (player|opponent) who) (did|destroyed|caused|took|stole|made you lose) (it|so|that) | (whoever is|the player) responsible | the (culprit|attacker|thief|destroyer)", boundTo(fx.Cause))
	players.on("[both] you (and|plus) <players>", func(m *match) *fx.Players { return withYou(players.of(m)) })
	players.is("(each|both) of you", withYou(group(pronounThat)))

	players.is("[both|each of] (your [2] neighbours|[the] [2] players (next to|beside|adjacent to|on (either|each) side of|on both sides of) you) | (each|both) (neighbour|adjacent player)", neighbours())

	neighbour.is("left", fx.Next)
	neighbour.is("right", fx.Previous)

	whose.is("your [own]", you())
	whose.is("<eir>", group(pronounOwn))
	whose.on("<players> 's", players.of)
}

// neighbours is the next player and the previous one, who may be the same.
func neighbours() *fx.Players {
	is := func(side fx.Group) *fx.Condition {
		return compare(playerCount(&fx.Players{Group: side, Of: you(), Except: candidate()}), fx.Equal, fx.N(0))
	}
	return &fx.Players{Group: fx.Opponents, Where: join(fx.Or, is(fx.Next), is(fx.Previous))}
}

func ownerOrController(m *match) *fx.Players {
	p := &fx.Players{Group: fx.Controller, Cards: cards.of(m)}
	if m.said("owner") {
		p.Group = fx.Owner
	}
	if p.Cards == nil {
		p.Cards = &fx.Cards{Ref: either(m.said("this"), fx.This, either(m.said("that"), thatCard, pronounIt))}
	}
	return p
}

// withYou is p and you: everyone but the opponents who are not p.
func withYou(p *fx.Players) *fx.Players {
	return &fx.Players{Group: fx.Everyone, Except: &fx.Players{Group: fx.Opponents, Except: p}}
}

// playerGroups reads "each opponent", "a random player" and their like.
func playerGroups() {
	person.is("player | person | participant", group(fx.Everyone))
	person.is("opponent | opposing player | enemy | rival | foe | victim | adversary", group(fx.Opponents))
	person.is("other (player|person)", others())
	people.on("<person> [<restriction>]", func(m *match) *fx.Players { return restrict(m, person.of(m)) })

	picked := func(pick fx.Pick) func(*match) *fx.Players {
		return func(m *match) *fx.Players { return withPick(people.of(m), pick) }
	}
	players.on("(<each>|all|(each|all|every one) of (the|your)|all (the|your)) <people>", func(m *match) *fx.Players { return eachOf(people.of(m)) })
	players.on("[the|your] <people>", func(m *match) *fx.Players {
		p, head := people.of(m), m.words("people")
		plural := strings.HasSuffix(head[0].word, "s") || len(head) > 1 && head[1].word == "players"
		clipped := m.at(m.from-1).word == "." || m.at(m.from-1).isAny("at from in of destroy steal take see with to")
		if !plural && (m.said("your") || (m.said("the") || clipped) && p.Group == fx.Opponents && !restricted(p)) {
			return withPick(p, some)
		}
		m.require(plural || (m.said("the") || m.opensClause() || m.at(m.from-1).word == "to") && (p.Most != nil || p.Fewest != nil) || m.said("the") && restricted(p))
		return p
	})
	players.on("([a|one|any] target|a chosen|any one) <people>", picked(fx.Chosen))
	players.on("[a|the|one|any|one of your] <people> (of [your] (choice|choosing)|, your choice [,]|[that] you (<choose>|like|name|want))", picked(fx.Chosen))
	players.on("[a|one] (random|randomly (chosen|selected)) <people> | (a|one|one of your) <people> <at-random> [,]", picked(fx.Random))
	players.on("any <people>", func(m *match) *fx.Players { return oneOrEach(m, anyone(people.of(m))) })
	players.on("(a|one|some|one of (your|the)) <people>", picked(some))
	players.on("another [target] (player|person|opponent) [<restriction>] [of your choice|<at-random>]", func(m *match) *fx.Players {
		p := restrict(m, either(m.said("opponent"), group(fx.Opponents), others()))
		if m.said("opponent") {
			p.Except = group(pronounThat)
		}
		return pickAsSaid(m, p)
	})
	players.on("(everyone|anyone|someone) [else] [<restriction>] [of your choice|you like|<at-random>]", func(m *match) *fx.Players {
		p := group(fx.Everyone)
		if m.said("else") {
			p = others()
		}
		p = restrict(m, p)
		if m.said("everyone") || m.said("anyone") && restricted(p) && !m.said("choice", "like", "at-random") {
			return oneOrEach(m, eachOf(p))
		}
		return pickAsSaid(m, p)
	})
	players.on("(whoever|whichever <person>|those who) <property>", func(m *match) *fx.Players {
		p := group(fx.Everyone)
		if m.said("person") {
			p = person.of(m)
		}
		return narrow(m, p, property.of(m))
	})
	players.on("[the] (highest|high|higher|lowest|low|lower) (roller|roll) | the (winner|loser) | [the] (highest|lowest)", rankedRoll)
}

func playerRestrictions() {
	restriction.on("(who|that) <property>", property.of)
	restriction.on("controlling <possession>", possession.of)
	restriction.on("(with|holding) <possession>", possession.of)
	restriction.on("without (a|any) <stock>", func(m *match) *fx.Players {
		return &fx.Players{Where: compare(stock.of(m).of(candidate()), fx.Equal, fx.N(0))}
	})
	restriction.on("[,] (other than|except [for]|but|but not|besides|apart from|excluding) <players> [,]", func(m *match) *fx.Players {
		return &fx.Players{Except: players.of(m)}
	})
	restriction.is("[still] in <battle> | [,] (<and-you>|(starting|beginning) with you|in turn [order]) [,]", &fx.Players{})
}

// rankedRoll is who rolled highest or lowest. In a tie several are "highest", but nobody is "higher".
func rankedRoll(m *match) *fx.Players {
	p := fx.Players{Group: theRollers, Fewest: &fx.Amount{Measure: theRoll}}
	if m.said("highest", "high", "higher", "winner") {
		p.Most, p.Fewest = p.Fewest, nil
	}
	if m.said("higher", "lower", "winner", "loser") {
		p.Where = compare(playerCount(new(p)), fx.Equal, fx.N(1))
	}
	return &p
}

func eachOf(p *fx.Players) *fx.Players {
	each := *p
	each.As = oneByOne
	return &each
}

func withPick(p *fx.Players, pick fx.Pick) *fx.Players {
	picked := *p
	picked.Pick = pick
	return &picked
}

func pickAsSaid(m *match, p *fx.Players) *fx.Players {
	switch {
	case m.said("at-random"):
		return withPick(p, fx.Random)
	case m.said("choice", "like", "target"):
		return withPick(p, fx.Chosen)
	}
	return withPick(p, some)
}

// anyone tells "any player who has no cards", who are all of those, from "any player", who is one.
func anyone(p *fx.Players) *fx.Players {
	if restricted(p) {
		return p
	}
	return withPick(p, some)
}

// oneOrEach stops at "steal a Gem from any player who has five", which may be one of them or each.
func oneOrEach(m *match, p *fx.Players) *fx.Players {
	robbed := m.at(m.from-1).word == "from" && !m.said("everyone") && restricted(p)
	m.requireOrAdvise(!robbed, "“Any” could be one, or all. Write “a player who …” or “each player who …”.")
	return p
}

func restricted(p *fx.Players) bool { return p.Where != nil || p.Most != nil || p.Fewest != nil }

// restrict applies the match's restriction, if it has one.
func restrict(m *match, p *fx.Players) *fx.Players {
	if !m.said("restriction") {
		return p
	}
	return narrow(m, p, restriction.of(m))
}

// narrow returns those of p who pass a test. A test with a Group is about a
// roll, and leaves out those who did not make it.
func narrow(m *match, p, test *fx.Players) *fx.Players {
	n := *p
	n.Where = join(fx.And, n.Where, test.Where)
	m.require(set(&n.Except, test.Except) && set(&n.Most, test.Most) && set(&n.Fewest, test.Fewest))
	if test.Group != "" {
		m.require(set(&n.Except, &fx.Players{Group: fx.Everyone, Except: group(test.Group)}))
	}
	return &n
}
