package web

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"
)

// A series is items numbered from 1, cut into pages of a fixed size, so an item
// stays on its page for good, and a link to it never breaks.
type series struct {
	kind         string
	noun         string // in the plural
	length, size int
}

func (s series) pages() int { return (s.length + s.size - 1) / s.size }

// ifSeveralPages empties a series that fits one page, which then needs no numbered pages.
func (s series) ifSeveralPages() series {
	if s.pages() == 1 {
		s.length = 0
	}
	return s
}

// span returns the first and last number on a page.
func (s series) span(page int) (first, last int) {
	return (page-1)*s.size + 1, min(page*s.size, s.length)
}

// fileOf returns the page that holds a number.
func (s series) fileOf(number int) string { return fileName(s.kind, (number-1)/s.size+1) }

func (s series) names() []string {
	return lo.Times(s.pages(), func(page int) string { return fileName(s.kind, page+1) })
}

func (s series) label(page int) string {
	first, last := s.span(page)
	if first == last {
		return strconv.Itoa(first)
	}
	return fmt.Sprintf("%d–%d", first, last)
}

func (s series) title(page int) string { return s.noun + " " + s.label(page) }

// A pager leads to the other pages of a series. A link without an Href is a gap.
type pager struct {
	Noun  string
	Links []link
}

// pager links to both ends, and to the pages 1, 2, 10 and 100 away, so that any
// is a few steps off. Page 0 stands for a page of the latest items.
func (s series) pager(current int) pager {
	p, from := pager{Noun: s.noun}, current
	if current == 0 {
		from = s.pages()
	}
	shown := 0
	for _, page := range slices.Sorted(slices.Values([]int{1, from - 100, from - 10, from - 2, from - 1, from, from + 1, from + 2, from + 10, from + 100, s.pages()})) {
		if page <= shown || page > s.pages() {
			continue
		}
		if page > shown+1 {
			p.Links = append(p.Links, link{Text: "…"})
		}
		p.Links, shown = append(p.Links, link{s.label(page), fileName(s.kind, page), page == current}), page
	}
	return p
}

// newest returns the last few of some items, last first, and how many that leaves out.
func newest[T any](items []T, limit int) (shown []T, more int) {
	for i := len(items) - 1; i >= 0 && len(shown) < limit; i-- {
		shown = append(shown, items[i])
	}
	return shown, len(items) - len(shown)
}

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
