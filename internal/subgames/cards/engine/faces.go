package engine

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

// blankFace is what card text sees of a face-down card.
var blankFace = Design{Card: card.Card{Type: card.Thing}}

// face returns a card as card text sees it.
func (r *run) face(id cardID) *Design {
	if r.isFaceDown(id) || r.leftUnseen(id) {
		return &blankFace
	}
	if t := r.thing(id); t != nil && t.CopyOf != nil {
		return t.CopyOf
	}
	r.noteIfUnseen(id)
	return r.design(id)
}

func (d *Design) hasTag(word string) bool {
	called := func(tag string) bool { return effect.Calls(word, tag) }
	return slices.ContainsFunc(d.Tags, called) || d.Program != nil && slices.ContainsFunc(d.Program.Tags, called)
}

func (d *Design) trait(trait effect.Trait) int {
	switch trait {
	case effect.Rarity:
		return d.Rarity
	case effect.APParity:
		return d.AP % 2
	}
	return d.AP
}

func (r *run) trait(f frame, id cardID, trait effect.Trait) int {
	if trait == effect.VotesFor {
		return f.Votes[r.cardBallot(id)]
	}
	if trait == effect.Arrival {
		return r.sinceOf(id)
	}
	return r.face(id).trait(trait)
}

func (r *run) passes(f frame, filter effect.Filter, id cardID) bool {
	switch {
	case filter.Type != "" && filter.Type != string(r.face(id).Type),
		filter.Called+filter.NotCalled != "" && !f.wordsPass(filter, r.taggedFace(id)),
		filter.Spelt != nil && !filter.Spelt.Fits(r.face(id).Name),
		filter.Token != nil && *filter.Token != id.isToken(),
		filter.FaceDown != nil && *filter.FaceDown != r.isFaceDown(id),
		filter.Counter != "" && r.countOf(f, id, filter.Counter) == 0,
		filter.Like != nil && !r.isLike(f, *filter.Like, id):
		return false
	}
	return r.withinLimits(f, filter, func(trait effect.Trait) int { return r.trait(f, id, trait) })
}

// wordsPass tests a card's type, name and tags.
func (f frame) wordsPass(filter effect.Filter, face *Design) bool {
	called := func(word string) bool {
		if word == effect.NamedCard {
			return slices.Contains(face.aspects(f.NamedAs), f.Named)
		}
		return effect.Calls(word, face.Name) || face.hasTag(word)
	}
	return (filter.Type == "" || filter.Type == string(face.Type)) &&
		(filter.Called == "" || called(filter.Called) || slices.ContainsFunc(filter.OrCalled, called)) &&
		(filter.NotCalled == "" || !called(filter.NotCalled))
}

func (r *run) withinLimits(f frame, filter effect.Filter, value func(effect.Trait) int) bool {
	return !slices.ContainsFunc(filter.Limits, func(limit effect.Limit) bool {
		return !limit.Is.Holds(value(limit.Trait), r.amount(f, limit.Amount))
	})
}

// aspects returns what a card has of an aspect. A face-down card has only a type.
func (d *Design) aspects(aspect effect.Aspect) []string {
	switch {
	case aspect == effect.ByType:
		return []string{string(d.Type)}
	case d.Name == "":
		return nil
	case aspect == effect.ByTag:
		return each(d.Tags, words.Capital)
	case aspect == effect.ByCost:
		return []string{strconv.Itoa(d.AP)}
	}
	return []string{d.Name}
}

// aspectsOf returns the different names, types, tags or costs of some cards.
func (r *run) aspectsOf(cards []cardID, aspect effect.Aspect) []string {
	return lo.Uniq(lo.FlatMap(cards, func(id cardID, _ int) []string { return r.taggedFace(id).aspects(aspect) }))
}

func (r *run) isLike(f frame, like effect.Likeness, id cardID) bool {
	others := keep(r.cards(f.peek(), like.Cards), func(other cardID) bool { return other != id || like.Cards.Ref != "" })
	return lo.Some(r.aspectsOf(others, like.Aspect), r.taggedFace(id).aspects(like.Aspect))
}

// taggedFace is a card's face, with the tags that other cards give it.
func (r *run) taggedFace(id cardID) *Design {
	face, t := r.face(id), r.thing(id)
	if t == nil || t.FaceDown {
		return face
	}
	tagged := *face
	tagged.Tags = slices.Concat(face.Tags, each(r.changes(effect.Tagged, t.Controller, id), func(c change) string { return c.tag }))
	return &tagged
}

// looksAtFaces reports whether a selector tells cards apart by what is printed on them.
func looksAtFaces(c *effect.Cards) bool {
	return c != nil && (c.Filter.Type+c.Filter.Called+c.Filter.NotCalled != "" || c.Filter.Like != nil || c.Filter.Spelt != nil || len(c.Filter.Limits) > 0 || cmp.Or(c.Most, c.Fewest) != "")
}
