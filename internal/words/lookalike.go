package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Each of the lookAlikes is drawn like the ASCII letter at the same place in lookedLike.
// They are Cyrillic, Greek, Armenian and rare Latin letters, in that order.
const (
	lookAlikes = "АВЕКМНОРСТУХЅІЈӀԚԜҮаеорсухѕіјһԁԛԝӏү" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυϲϳ" + "ԼՕՏՍօոսհց" + "ɑɡıɩȷǀᴄᴏᴜᴠᴡᴢꜱ"
	lookedLike = "ABEKMHOPCTYXSIJIQWYaeopcyxsijhdqwly" + "ABEZHIKMNOPTYXaikvopucj" + "LOSUonuhg" + "agiijlcouvwzs"
)

// Outlines returns the forms in which a name equals those that are drawn like it.
// The first disregards letter case. The second keeps it, and takes "I" for "l".
func Outlines(name string) []string {
	if !IsASCII(name) {
		name = strings.Map(func(r rune) rune {
			if before, _, found := strings.Cut(lookAlikes, string(r)); found {
				return rune(lookedLike[len([]rune(before))])
			}
			if isInvisible(r) {
				return -1
			}
			return r
		}, norm.NFKC.String(name))
	}
	return []string{Fold(name), "=" + strings.ReplaceAll(Plain(name), "I", "l")}
}

// symbolLetters are Greek letters that English borrows, and that look like no Latin one.
const symbolLetters = "ΓΔΘΛΞΠΣΦΨΩβδεζθλμξπσφψω"

// StrayLetter finds a letter whose alphabet is not that of most of its word. Chinese,
// Japanese and Korean may be mixed with any, as they are written without spaces.
func StrayLetter(name string) (stray rune, alphabet string, found bool) {
	if IsASCII(name) {
		return 0, "", false
	}
	for word := range strings.FieldsFuncSeq(norm.NFKC.String(name), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark) }) {
		counts, main := map[string]int{}, ""
		for _, r := range word {
			if its := alphabetOf(r); its != "" {
				if counts[its]++; counts[its] > counts[main] {
					main = its
				}
			}
		}
		for _, r := range word {
			if its := alphabetOf(r); its != "" && its != main {
				return r, its, true
			}
		}
	}
	return 0, "", false
}

// alphabetOf returns the script of a letter, or "" if it may stand beside any other.
func alphabetOf(r rune) string {
	eastAsian := unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo)
	if eastAsian || unicode.In(r, unicode.Common, unicode.Inherited) || strings.ContainsRune(symbolLetters, r) {
		return ""
	}
	for name, letters := range unicode.Scripts {
		if unicode.Is(letters, r) {
			return name
		}
	}
	return ""
}

func isInvisible(r rune) bool {
	const blankBraille = '\u2800'
	return r == blankBraille || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// InvisibleIn finds a character that shows nothing. It passes over a joiner or variation
// selector after a symbol or a letter that is not Latin: emoji and Persian need them.
func InvisibleIn(name string) (invisible rune, found bool) {
	mayShape := false
	for _, r := range name {
		shapes := unicode.In(r, unicode.Join_Control, unicode.Variation_Selector)
		if !isInvisible(r) {
			mayShape = r > unicode.MaxASCII && !unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek)
		} else if !shapes || !mayShape {
			return r, true
		}
	}
	return 0, false
}

// MostMarks returns the most accents and other marks that are piled on one letter.
func MostMarks(name string) (most int) {
	piled := 0
	for _, r := range name {
		if piled++; !unicode.In(r, unicode.Mn, unicode.Me) {
			piled = 0
		}
		most = max(most, piled)
	}
	return most
}
