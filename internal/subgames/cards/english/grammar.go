package english

import (
	"sync"

	fx "croupier/internal/subgames/cards/effect"
)

// effects is what a verb phrase or a whole clause means.
type effects = []fx.Effect

// The kinds of phrase. Each is given its wordings in the file named beside it.
var (
	// words.go
	number      = define[int]("number", "a number")
	name        = define[string]("name", "a capitalised name")
	label       = define[string]("label", "a name")
	quoted      = define[string]("quoted", "text in quotation marks")
	playerName  = define[string]("player-name", "")
	ownName     = define[string]("own-name", "a card")
	gemsImplied = define[bool]("gems-implied", "“Gem”")

	gemsInMind = define[bool]("gems-in-mind", "“Gem”")

	// players.go
	players     = define[*fx.Players]("players", "a player")
	person      = define[*fx.Players]("person", "a player")
	people      = define[*fx.Players]("people", "a player")
	restriction = define[*fx.Players]("restriction", "")
	whose       = define[*fx.Players]("whose", "a player")
	neighbour   = define[fx.Group]("neighbour", "a direction")

	// cards.go
	cards      = define[*fx.Cards]("cards", "a card")
	class      = define[*fx.Cards]("class", "a card")
	kind       = define[*fx.Cards]("kind", "a card")
	determiner = define[*fx.Cards]("determiner", "a card")
	qualifier  = define[*fx.Cards]("qualifier", "")
	qualifiers = define[*fx.Cards]("qualifiers", "")
	zone       = define[*fx.Cards]("zone", "a zone such as “your hand”")
	pile       = define[fx.Zone]("pile", "a zone such as “your hand”")
	heldCards  = define[*fx.Cards]("held-cards", "a card")
	trait      = define[fx.Trait]("trait", "“cost” or “rarity”")

	// amounts.go
	count     = define[*fx.Amount]("count", "a number")
	amount    = define[*fx.Amount]("amount", "a number")
	term      = define[*fx.Amount]("term", "a number")
	counted   = define[*fx.Amount]("counted", "something to count")
	someGems  = define[*fx.Amount]("gems", "some Gems")
	someCards = define[*fx.Amount]("some-cards", "some cards")
	someAP    = define[*fx.Amount]("some-ap", "some AP")
	dice      = define[*fx.Amount]("dice", "a die")
	times     = define[*fx.Amount]("times", "")
	stock     = define[holding]("stock", "something to count")
	counter   = define[string]("counter", "a counter")

	// conditions.go
	condition  = define[*fx.Condition]("condition", "a condition")
	fact       = define[*fx.Condition]("fact", "a condition")
	property   = define[*fx.Players]("property", "")
	possession = define[*fx.Players]("possession", "something to count")
	bound      = define[comparison]("bound", "a number")
	faces      = define[*fx.Condition]("faces", "a result of the roll")
	face       = define[*fx.Condition]("face", "a result of the roll")

	// verbs_*.go
	action   = define[effects]("action", "a verb such as “draw” or “destroy”")
	passive  = define[effects]("passive", "")
	gemsOf   = define[fx.Effect]("gems-of", "some Gems")
	place    = define[destination]("place", "a place such as “into your hand”")
	moves    = define[effects]("moves", "a card")
	cardVerb = define[fx.Verb]("card-verb", "a verb such as “draw” or “destroy”")

	// standing.go, durations.go and triggers.go
	state    = define[effects]("state", "a verb such as “draw” or “destroy”")
	law      = define[effects]("law", "")
	change   = define[fx.Modifier]("change", "a number")
	setting  = define[fx.Rule]("setting", "")
	costs    = define[fx.Modifier]("costs", "“costs”")
	duration = define[period]("duration", "a duration")
	event    = define[eventClause]("event", "an event")
	doing    = define[[]fx.Event]("doing", "a verb such as “plays” or “loses”")
	moment   = define[eventClause]("moment", "")
	occasion = define[eventClause]("occasion", "")
	trigger  = define[effects]("trigger", "")

	// protections.go and declarations.go
	source = define[fx.Event]("source", "")
	harm   = define[fx.Event]("harm", "")
	ballot = define[string]("ballot", "")

	// clauses.go
	verbPhrase = define[effects]("deed", "a verb such as “draw” or “destroy”")
	predicate  = define[effects]("predicate", "a verb such as “draw” or “destroy”")
	option     = define[fx.Option]("option", "an effect")
	options    = define[[]fx.Option]("options", "an effect")
	step       = define[effects]("step", "an effect")
	guarded    = define[effects]("guarded", "an effect")
	branch     = define[effects]("branch", "")
	body       = define[effects]("body", "an effect")

	// shorthand.go, keywords.go, new_rules.go and flavour.go
	bonus    = define[effects]("bonus", "")
	bonuses  = define[effects]("bonuses", "")
	power    = define[fx.Event]("power", "")
	definedX = define[*fx.Amount]("defined-x", "a number")
	forAll   = define[bool]("for-all", "")
	heading  = define[bool]("heading", "")
	flavour  = define[string]("flavour", "")
	aside    = define[string]("aside", "")
	scenery  = define[string]("scenery", "")
	story    = define[string]("story", "")
	reminder = define[bool]("reminder", "")
	passage  = define[statement]("passage", "an effect")

	// sentences.go and abilities.go
	sentence  = define[statement]("sentence", "an effect")
	price     = define[fx.Ability]("price", "a cost")
	frequency = define[fx.Ability]("frequency", "")
)

// built sees that the grammar is built once, the first time that a text is read.
var built sync.Once

func buildGrammar() {
	for _, wordings := range []func(){
		synonyms, scanners, spokenOfLater,
		copyWords, aimWords, pileSwaps, pairWords, contestWords, ruleCardWords, namingWords, xWords, bidWords, voteWords, referenceWords, attachmentWords, openHandWords, swapWords,
		playerWords, playerGroups, playerRestrictions,
		cardWords, cardKinds, cardQualifiers, zoneWords,
		countWords, amountWords, countedWords, stockWords,
		boundWords, propertyWords, factWords, diceFacts,
		gemVerbs, cardVerbs, moveVerbs, handVerbs, takingVerbs, counterVerbs, turnVerbs, passives,
		changeWords, allowances, prohibitions, laws, costLaws, durationWords,
		eventWords, momentWords, triggerWords,
		deedWords, choiceWords, stepWords, bodyWords,
		lookingBackWords, turnCaps, untilWords, comingAndGoing, asideWords, likenessWords, changedTextWords, dealingWords, sharedAbilities, limitWords, goalWords, targetEvents,
		drawPhaseWords, budgetWords, discardRules, binWords, numberWords, timerWords, conductWords, firstComers, exchangeWords, arrivalWords, spellingWords, guardWords, paidPlays, riddanceWords,
		protectionWords, departureWords, standingTestWords,
		shorthandWords, tableVerbs, keywords, reminders, loosePhrases,
		tableSentences, tieSentences, newRuleSentences, playSentences, deckSentences, abilitySentences, labelledAbilities, effectSentences, flavourSentences,
	} {
		wordings()
	}
	loadParaphrases()
}
