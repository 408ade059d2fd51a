package game

import (
	"strings"
	"testing"
)

func TestHonestNamesPass(t *testing.T) {
	for _, name := range []string{
		"R. Lee", "Zoë", "Nguye\u0302\u0303n", "Işık", "Алиса", "Иван the Bold", "DJ-Вася", "Σωκράτης", "Ωmega", "天火狐", "Tシャツ", "ラーメン屋",
		"김민준", "علی\u200cرضا", "שָׁלוֹם", "श्रीलक्ष्मी", "น้ำผึ้ง", "བསྒྲུབས", "ကျော်", "❤\ufe0f", "👩\u200d🔬 Lab", "Hawaiʻi",
	} {
		if err := CheckName("player", name); err != nil {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestDeceptiveNamesAreRefused(t *testing.T) {
	for name, why := range map[string]string{
		"\u0410lice":                           "Cyrillic letter \u0410 (U+0410)",
		"B\u03bfb":                             "Greek letter",
		"\u13aalice":                           "Cherokee letter",
		"Ив\u0061н":                            "Latin letter a",
		"Ali\u200bce":                          "invisible character U+200B",
		"Ali\u200dce":                          "invisible",
		"Alice\u3164":                          "invisible",
		"Alice\ufe0f":                          "invisible",
		"Z" + strings.Repeat("\u0301", 5):      "marks on one letter",
		"Z" + strings.Repeat("\u0301", 9_000):  "marks on one letter",
		strings.Repeat("Z\u0301\u0302", 9_000): "characters wide",
	} {
		if err := CheckName("deck", name); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%.40q gives %v, want %q", name, err, why)
		}
	}
}

func TestNamesThatLookAlike(t *testing.T) {
	for pair, alike := range map[[2]string]bool{
		{"Bob", "\u0412\u041e\u0412"}: true, {"Core", "\u0421\u041e\u0420\u0415"}: false, {"Cop", "\u0421\u043e\u0440"}: true,
		{"Alice", "AIice"}: true, {"Carol", "C\u0251rol"}: true, {"Ian", "Lan"}: false, {"Zoe", "Zoë"}: false, {"Sos", "\ua731o\ua731"}: true,
	} {
		if err := CheckUnlike("player", pair[1], pair[0]); (err != nil) != alike {
			t.Errorf("%q gives %v", pair, err)
		}
	}
}
