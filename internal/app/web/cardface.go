package web

import (
	"crypto/sha256"
	"fmt"
	"math"
	"regexp"
	"strings"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
)

// A cardFace is a card as it is drawn.
type cardFace struct {
	card.Card
	Href       string
	RarityName string
	Author     string
	Paragraphs []paragraph
	Artwork    artwork
	Retired    bool
	Dealer     bool // the Dealer resolves it (B15)
}

// A paragraph is some of a card's text: its rules, or a comment on them.
type paragraph struct {
	Text    string
	Flavour bool
}

var comment = regexp.MustCompile(`(?s)\[\[(.*?)\]\]`)

func newCardFace(c card.Card) cardFace {
	f := cardFace{Card: c, Artwork: newArtwork(c.Name)}
	if c.Rarity > 0 { // a token has none
		f.RarityName = card.RarityName(c.Rarity)
	}
	add := func(text string, flavour bool) {
		if text = strings.TrimSpace(text); text != "" {
			f.Paragraphs = append(f.Paragraphs, paragraph{text, flavour})
		}
	}
	done := 0
	for _, at := range comment.FindAllStringSubmatchIndex(c.Text, -1) {
		add(c.Text[done:at[0]], false)
		add(c.Text[at[2]:at[3]], true)
		done = at[1]
	}
	add(c.Text[done:], false)
	return f
}

func (snap *snapshot) enactedFace(c catalogue.Enacted) cardFace {
	f := newCardFace(c.Card)
	f.Author = c.View(snap.s).Author
	f.Href, f.Retired, f.Dealer = cardLink(c).Href, c.Retired, !catalogue.Automated(c.Card)
	return f
}

// playedFace draws a card in a Battle, which keeps the card as it then read, and not its id.
func (snap *snapshot) playedFace(c card.Card) cardFace {
	f := newCardFace(c)
	f.Href = snap.cardNameLink(c.Name).Href
	if enacted, found := catalogue.CardNamed(snap.s, c.Name); found && enacted.Text == c.Text {
		f.Author = enacted.View(snap.s).Author
	}
	return f
}

func cardLink(c catalogue.Enacted) link { return link{Text: c.Name, Href: fileName("card", int(c.ID))} }

// An artwork is a card's picture: three rosettes and a tint that follow from its
// name, so that a card is known at a glance and nobody need draw it.
type artwork struct {
	Tint               int
	Halo, Flower, Core string
}

const tints = 8 // the stylesheet's

func newArtwork(name string) artwork {
	seed := sha256.Sum256([]byte(name))
	pick := func(i, least, most int) float64 { return float64(least + int(seed[i])%(most-least+1)) }
	petals := int(pick(1, 4, 10))
	return artwork{
		Tint:   int(seed[0]) % tints,
		Halo:   rosette(petals*2, pick(2, 10, 70), pick(3, 260, 420), pick(4, 5, 14)),
		Flower: rosette(petals, pick(5, 0, 45), pick(6, 88, 100), pick(7, 8, 46)),
		Core:   rosette(petals, pick(8, 8, 22), pick(9, 30, 55), pick(10, 0, 40)),
	}
}

// rosette returns a path of curved petals that spring from one radius and reach
// towards another. Their fullness is an angle, in degrees.
func rosette(petals int, inner, outer, fullness float64) string {
	point := func(radius, degrees float64) string {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return fmt.Sprintf("%d %d", int(math.Round(radius*sin)), int(math.Round(-radius*cos)))
	}
	sector, reach := 360/float64(petals), outer/math.Cos(fullness*math.Pi/180)
	path := "M" + point(inner, -sector/2)
	for i := range petals {
		middle := float64(i) * sector
		path += "C" + point(reach, middle-fullness) + " " + point(reach, middle+fullness) + " " + point(inner, middle+sector/2)
	}
	return path + "Z"
}
