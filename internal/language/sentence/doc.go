// Package sentence is the grammar of commands. Subgames declare their wordings in
// a [Book], [Compile] joins the books, and a [Matcher] finds the ways in which they
// fit a text. Package reader drives it through a whole mail, to give a [Reading].
//
// # Wordings
//
// Each subgame brings a [Book], whose sentences.txt looks like this:
//
//	# A phrase, which any book may use. Defining it again adds alternatives.
//	<wager> = (wagering | for) {wager:number} [<amplitude>]
//	<wager> = . the wager is {wager:number} [<amplitude>]
//
//	# A form: its name, an example for near misses, and one wording a line.
//	form duel.challenge: I challenge Bob to a Duel, wagering 3 Amplitude.
//	    I challenge {opponent:player} (to [a] duel ! & <wager>)
//	    I duel {opponent:player} <wager>
//
// A Battle order opens with "order" in place of "form". In a wording:
//
//	word          itself, in any letter case; deck(s) is deck or decks
//	I             the subject, as a wording's first word: "I", "I hereby",
//	              "I also", or nothing in a chain or a list
//	(a | b c)     alternatives
//	[a | b]       an optional part
//	(a & [b] & c) clauses in any order
//	<phrase>      a phrase; common.txt has those that all books share
//	's            a possessive: {owner:player}'s also reads "my"
//	.             the end of a sentence, before a detail in the next one
//	!             from here on the sentence is surely meant for the bot, so if
//	              the rest fails it is a near miss. A wording that has been
//	              read to its end and names something needs none.
//	\& \(         a character that would otherwise be notation
//	{slot=value}  reads nothing, and sets the slot
//	{slot:type}   a slot; {type} is short for {type:type}
//	{slot:type+}  a list: "Bob, Carol and Dana"
//	{slot:type*}  a list with counts: "3 Rock, 2x Duct Tape and a Gem"
//
// Commas, colons, dashes and brackets in a mail are skipped between words, so
// leave them out. Leave out too what the reader knows of every command:
// "hereby", "please", "and" chains, "3 times", "because ...", "if ..." and "on
// behalf of ...". The longest reading wins, and then the earliest wording.
// A slot named "reason" becomes the Action's Reason. A detail that ends a wording
// may also come first in a mail: "Using Main, I accept the Battle."
//
// A builder returns [ForEach] for a sentence that names several things. A book may add
// conditions to the phrase <test>, each with a slot {fact=name} and a function in its Facts.
//
// The types, and the methods of [Match] that return them:
//
//	player, card, ...  any game.NameKind, properly spelt     Text, Texts, Items
//	number             3, three, -5, #12, the 3 of "3A"      Int, IntOr
//	count              a number without a sign, or "a"       Int, IntOr
//	ordinal            2nd, second                           Int, IntOr
//	dice               1d20+1d4-2, two six-sided dice        Dice
//	span               2 ndays, an nweek and 3 hours         Span
//	date               nweek 86, nday 3                      Date
//	time               RFC 3339, or 2027-01-06 14:02 UTC     Time
//	address            erin@example.test, with or without <> Text
//	new                a new name, plain or quoted           Text
//	word               anything up to the next space         Text
//	rest               the rest of the sentence, as written  Text
//	block              the rest of the paragraph, or the     Text
//	                   next one, or what {{ }} holds
//	table              the lines up to the last that holds   Text
//	                   a figure, or what {{ }} holds
//	fields             the paragraphs of "Field: value"      Text
//	                   that follow, or what {{ }} holds
//	wholefields        fields, and after an empty last one   Text
//	                   a paragraph that opens with "I"
//	<phrase>           the phrase as written, and its slots  Text, Each
package sentence
