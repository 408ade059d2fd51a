package web

import "croupier/internal/subgames/house"

func (snap *snapshot) housePage() page {
	return page{"House rules", "house", "house", house.Views(snap.s)}
}
