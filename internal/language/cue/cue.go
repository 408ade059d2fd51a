// Package cue lists the English words that hint at what a sentence is doing. None of
// them makes a command act: they raise a doubt, or spare a writer a needless question.
// What is known to be safe around a command is in package sentence's folder frame.
package cue

import "croupier/internal/words"

// The lists hold keys, as package lex makes them.
var (
	// What points at other text. Pointers look ahead, and Above behind.
	Pointers = words.SetOf(`following follows follow below`)
	Above    = words.SetOf(`above foregoing preceding previous`)
	Pointing = words.SetOf(`this these those here such`)
	// What else may point at the commands after it, however far.
	PointingAhead = words.SetOf(`next thus`)
	// What a remark after a command may call that command.
	PointingBack      = words.SetOf(`that it this these those`)
	PointingAtSeveral = words.SetOf(`these those`)
	// What follows "this" or "that" when it points at no command.
	Occasions = words.SetOf(`morning afternoon evening week nweek weekend month year season game subgame office list
		hand deck battle duel much far way town place world life lot mess rate point stage age nomic card trade turn round economy contraption
		cards dice decks boosters pack packs genechips chips days`)
	// What opens a question that a command on show could answer.
	OpenQuestions = words.SetOf(`what how which or`)
	// What asks whether a sentence is well written.
	Checking = words.SetOf(`bot croupier format check attempt wrong correct correctly work works legal acceptable`)
	// What is said of a command's effect.
	Effect = words.SetOf(`count counts happen happens happened apply applies hold holds stand stands wait waits depends
		take takes go goes come comes effect binding means can stay stays ever sounds parses fails failed works worked`)
	// What joins a sentence to the one before it.
	Joining = words.SetOf(`or but and then only except actually rather wait well otherwise though although which provided assuming once when after until
		thus least`)

	// What makes a few words a comment, such as "Nothing worth playing.", and not a title.
	Commenting = words.SetOf(`nothing nobody but too very still seems sounds looks feels works worth enough fair fine good great
		nice tough hard harsh bad poor awful terrible rubbish sorry thanks time done finished over back again ok lol so well yet deal
		everybody everyone needs must matters happens hurts wins calls awaits beckons robbery outrageous ridiculous pity shame finally perfect brilliant
		rude beatable tempting interesting intriguing bold cheeky ominous typical classy brutal unlucky lucky payday
		dreadful lousy rotten miserable hopeless useless decent`)

	// What shows that the "'s" of "Bob's" before it is a verb.
	Predicates = words.SetOf(`a an the in on at out up down off away right wrong got had been gone going asking getting being not toast mine next`)

	// What is said of words, and not of the game.
	Speech = words.SetOf(`said says say saying wrote writes write writing written typed types type typing posted posts
		post posting sent sends send sending told tells claimed claims asked asks replied replies reply answered
		quote quoted quoting reads according thinks spoke speaks spoken shout shouts shouted whispered uttered muttered
		announced recite recited texted emailed dictated quoth insists telling shouting yell yells yelled yelling scream screams screamed
		screaming chant chants chanted chanting sings sang singing muttering mutters whispers whispering reciting recites repeating repeats
		spake overheard`)
	Texts = words.SetOf(`word words phrase sentence sentences wording line lines text command commands
		syntax action actions draft test story drafts drafted drafting phrases phrasing verb verbs noun grammar spelling
		punctuation syllables paragraph paragraphs clause formula quotation excerpt extract transcript specimen specimens
		illustration demonstration demo tutorial faq manual parser translation translate translated paste pasted
		forwarded forwarding forged spam caption slogan motto catchphrase epitaph tombstone headstone tattoo password
		chapter scene novel fiction fictional tale fable diary memoir memoirs poem haiku limerick lyric lyrics verse song
		parody satire impression quiz puzzle riddle anagram crossword poll exercise exhibit rehearsal rehearsing practice
		mock dummy filler placeholder experiment replay flashback plan plans agenda wishlist prediction prophecy
		horoscope rumour rumor daydream wishful fake routine habit ritual style intention option options version unsent outbox
		signature strategy archive worded substitute copy`)

	// What keeps a statement from being so, here and now.
	Denying   = words.SetOf(`not 't no never none neither nor nothing nobody cannot deny ignore disregard cant dont wont didnt`)
	Modals    = words.SetOf(`would 'd could might should if unless whether`)
	Future    = words.SetOf(`will 'll shall going`)
	Supposing = words.SetOf(`suppose supposing imagine imagining hypothetically hypothetical pretend pretending
		example examples eg instance scenario theoretically theory dream dreams dreamt dreamed nightmare nightmares fantasy syntax template sample`)
	Joking = words.SetOf(`kidding joking joke jk jest lied lying sike psych sarcasm sarcastically metaphorically figuratively`)
	Time   = words.SetOf(`tomorrow yesterday later soon someday eventually tonight usually normally sometimes often
		always typical typically generally ordinarily occasionally rarely maybe perhaps possibly probably ideally previously
		earlier ago future daily weekly nweekly every whenever almost nearly`)
	// What may make a remark within a command's sentence a limit on it.
	Limiting = words.SetOf(`only instead except actually rather mean meant using than half most`)

	// What may take back, put off or set a condition on any command of the mail.
	Provisos = words.SetOf(`cancel cancelled canceled void undo disregard conditional conditionally contingent
		provisional provisionally tentative tentatively valid undecided decided deciding`)
	// What shows that "With ..." says how a thing is done, and not what it waits for, as "With a better hand" does.
	Manner = words.SetOf(`pleasure regret regrets respect grace apologies thanks gratitude heart conscience sigh smile grin shrug
		reluctance joy glee delight sorrow sadness trepidation flourish confidence enthusiasm haste humility pride
		heavy honour honor relief relish gusto trembling shaking last prayer ceremony solemnity fanfare`)

	// What can open a condition. The weak ones do so only at the start of a clause.
	Conditions = words.SetOf(`if unless provided providing assuming when whenever once should until till after before
		upon as so in on subject pending depending otherwise else failing contingent conditional conditionally were
		had iff only while barring the to with without`)
	WeakConditions = words.SetOf(`once should after before upon as so in on subject pending otherwise else failing were had
		only while when until till the to conditional with without`)
	// What makes the clause after it part of another, as in "That is how I roll".
	Subordinating = words.SetOf(`whether why how where what which when whenever if unless because before after until once as
		than either or nor do does did can could should would will may might must shall way moment time more hope doubt wish provided assuming`)
	// What opens a detail of a command, such as "Using Main".
	Details = words.SetOf(`using targeting wagering betting staking paying choosing armed wielding bringing after from with for against in on at to as out
		into tendering`)

	// The verbs that make a clause a statement, and not a demand or an act.
	Auxiliaries = words.SetOf(`is 's am 'm are 're was were has have 've had`)
	Copulas     = words.SetOf(`is 's was isn wasn`)
	// What follows "I" when nothing is being done.
	StatingVerbs = words.SetOf(`love like hate need want keep hold save miss own lack see fear regret prefer got lost kept saw think hope wish
		know believe agree mean expect intend plan propose recommend suggest nominate judge bought won read found`)
	// The verbs after "I'll" that answer something at once.
	PromptVerbs = words.SetOf(`accept decline roll pass take end reject refuse have concede discard`)

	// What players talk of beside a move.
	TableTalk = words.SetOf(`deck decks hand card cards gem gems ap amplitude genechips chips dice die library pack packs booster boosters
		rare rares draw drawing drew tie wager duel battle trade deal bargain luck lucky luckier score streak vine vines payday salary
		dealer win wins winning lose losing beat revenge rematch`)
	// The verbs that show their object to be a card.
	CardVerbs = words.SetOf(`play discard add move remove offer trade request create build replace use activate choose`)

	// The verbs of the commands that an excuse may follow.
	RefusingVerbs = words.SetOf(`decline withdraw concede cease deregister dissolve discard end`)

	// Verbs that need not say what they answer, and the words that show what that is.
	AnsweringVerbs = words.SetOf(`accept accepted decline declined pass yield concede surrender resign forfeit admit`)
	Subgames       = words.SetOf(`duel duels duelling dueling gauntlet wager wagering dice battle battles trade gem gems gg deck decks
		card cards ap amplitude roll rolling booster boosters`)
	OtherMatters = words.SetOf(`nomination nominations nominated nominating nominate nominates election elected electing candidacy
		minister ministry ministership office speaker appointment appointed appointing judge judgeship judging judgement judgment cfj cfjs
		apology contract membership job amendment amendments suggestion correction appeal motion coauthor author`)

	// What makes a heading introduce a document.
	Documents = words.SetOf(`proposal proposals propose proto judgement judgment judge arguments
		draft amendment amend contract thesis story poem cfj cfjs motion transcript log minutes appeal evidence
		consultation rfj inquiry petition ordinance`)

	// What cannot be, or end, a name that nobody knows.
	FunctionWords = words.SetOf(`a an the this that these those my your his her its our their eir some any no every each all
		both it me you him em them us myself to of in on at by for with from into as and or but so then than is are
		was be not using containing consisting comprising holding having made out because since please named called
		wagering targeting whose who which what along too again now twice here there per against up down off`)
	Pronouns    = words.SetOf(`you your em him her them eir his their me my myself thee thy ye`)
	Possessives = words.SetOf(`my your eir his their`)
	NameJoiners = words.SetOf(`of the and de van von la & in`)

	PastTenses = words.SetOf(`built sent drew threw gave took made chose became began spent sold told
		came ran went burst fell broke blew ate left swore`)
	Abbreviations = words.SetOf(`eg ie cf vs viz mr mrs ms dr`)
	Elisions      = words.SetOf(`tis twas em til cause bout s`)
)
