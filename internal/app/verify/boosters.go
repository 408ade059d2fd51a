package verify

import (
	"errors"

	"croupier/internal/subgames/cards/booster"
)

func (c *checker) checkList(s statement) {
	if err := c.boosters.List(s.Entry); errors.Is(err, booster.ErrGarbled) && !s.in.marked {
		c.unchecked(s.in, "A set's list was taken as it stands, though %v.", err)
	} else if err != nil {
		c.wrong(s.in, "A set's list does not add up: %v.", err)
		return
	}
	c.lists = append(c.lists, s.Entry)
}

func (c *checker) checkBooster(d *postDraws, s statement) {
	stream := c.stream(d, s, s.Label)
	if stream == nil {
		return
	}
	switch err := c.boosters.Pack(s.Entry, stream); {
	case err == nil:
		d.agreed++
		c.Checked.Boosters++
	case errors.Is(err, booster.ErrNoList):
		c.unchecked(s.in, "The booster [%s] could not be drawn again: %v.", s.Label, err)
	default:
		c.wrong(s.in, "The booster [%s] is wrong: %v.", s.Label, err)
	}
}
