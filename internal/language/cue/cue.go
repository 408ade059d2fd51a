// Package cue lists the English words that hint at what a sentence is doing, such
// as those that tell an action from talk about one. Cues of several words are in
// package sentence's frame.txt.
package cue

import "croupier/internal/words"

// The lists hold keys, as package lex makes them.
var (
	// What makes the rest of a sentence a supposition or an example.
	Supposing = words.SetOf(`suppose supposing imagine imagining hypothetically hypothetical pretend pretending
		example examples eg instance scenario theoretically theory dream dreams dreamt dreamed nightmare nightmares fantasy syntax template sample`)

	// What reports speech or thought, or tells someone what to send.
	Speech = words.SetOf(`said says say saying wrote writes write writing written typed types type typing posted posts
		post posting sent sends send sending told tells tell claimed claims asked asks replied replies reply answered
		announced announces stated states declared declares quoth quote quoted quoting reads according reported
		shouted yelled whispered muttered mumbled cried thinks think thought believes believe alleges alleged insists
		supposedly allegedly apparently reportedly emailed mailed words phrase sentence wording`)

	// Speech words that can be nouns, as in "Sorry for the late reply".
	MessageNouns = words.SetOf(`reply post posts replies thought`)
	// What keeps "I suppose" and "Bob's example" from supposing anything.
	OwnersAndI = words.SetOf(`i 's your eir his her their 't`)
	// What "in" or "under" turns into a game other than this one.
	OtherWorlds = words.SetOf(`old proposed version draft system alternative variant universe world original`)
	// What is said of a card without doing anything with it.
	StatingVerbs = words.SetOf(`have had love like hate need want keep hold save miss own lack see fear regret prefer got lost kept saw think hope wish`)

	// What moves a sentence away from now.
	Time = words.SetOf(`tomorrow yesterday later soon someday eventually tonight usually normally sometimes often
		always typically generally ordinarily occasionally rarely maybe perhaps possibly probably ideally previously
		earlier ago future daily weekly nweekly`)
	Calendar = words.SetOf(`nweek nweeks nday ndays week weeks day days hour hours minutes month year morning evening
		noon midnight dawn weekend time turn round game monday tuesday wednesday thursday friday saturday sunday
		mondays tuesdays wednesdays thursdays fridays saturdays sundays utc january february march april june july
		august september october november december`)
	TimePrepositions = words.SetOf(`in on at by next last every each come from starting beginning effective most some`)

	// What can open a condition. The weak ones do so only at the start of a clause.
	Conditions = words.SetOf(`if unless provided providing assuming when whenever once should until till after before
		upon as so in on subject pending depending otherwise else failing contingent conditional conditionally were
		had iff only while barring the to with without`)
	WeakConditions = words.SetOf(`once should after before upon as so in on subject pending otherwise else failing were had
		only while when until till the to conditional with without`)

	// What opens a clause that gives background, whatever else it mentions.
	Explaining = words.SetOf(`as since because having although though given per seeing despite being now after with sorry apologies thanks thank`)
	// What opens a phrase that may run into "I" without a comma.
	Introducing = words.SetOf(`with in as after having to for since because pursuant per under by without using targeting wagering from against`)
	Details     = words.SetOf(`using targeting wagering betting staking paying choosing from with for against in on at to as out`)
	Asserting   = words.SetOf(`is 's was true case deny doubt so mean means fact argue seems hope possible likely note way`)
	Embedding   = words.SetOf(`that whether why how where what which`)
	Arguing     = words.SetOf(`point argument true correct wrong admittedly reading interpretation logic reasoning convinced persuaded`)

	// Verbs that need not say what they answer, and the words that show what that is.
	AnsweringVerbs = words.SetOf(`accept accepted decline declined pass`)
	YieldingVerbs  = words.SetOf(`concede surrender resign forfeit admit`)
	Subgames       = words.SetOf(`duel duels duelling dueling challenge challenged challenges gauntlet wager dice battle trade
		gem gems gg deck cards ap amplitude roll rolling`)
	OtherMatters = words.SetOf(`nomination nominations nominated nominating nominates election elected electing candidacy
		minister ministry ministership office speaker appointment appointed appointing judge judgeship judging judgement judgment cfj cfjs
		apology contract membership job amendment amendments suggestion correction appeal motion coauthor author`)
	// What hints at other business, less surely.
	Chores = words.SetOf(`report reports error errors coe typo ruleset bribe bribes bribed endorsement volunteer
		volunteers consultation resignation wiki deputy`)
	Debating = words.SetOf(`point argument arguments right correct reading interpretation logic reasoning convinced
		persuaded debate wording clause merits`)

	// What shows that a clause states something, and demands nothing.
	Stating = words.SetOf(`i is 's are 're was were has have had sounds seems looks`)

	// What cannot end a sentence, so that the next line goes on with it.
	Dangling = words.SetOf(`that whether why how where what which when if unless because before after until once as
		and or nor not like than is are was were be to of the a an do does did can could should would will may might
		must shall 't way moment whenever time hope doubt wish guess know mean means deny case suppose use try with provided assuming`)

	// What makes a heading introduce text that is shown and not performed.
	Documents = words.SetOf(`proposal proposals propose proto judgement judgment judge opinion arguments
		draft amendment amend contract thesis story poem cfj cfjs motion transcript log minutes appeal evidence
		consultation rfj inquiry petition ordinance`)
	LodgingVerbs = words.SetOf(`submit publish file lodge call raise cite present refer`)
	Voting       = words.SetOf(`vote votes voting re regarding`)
	Showing      = words.SetOf(`command commands sentences wordings phrases form forms format usage how instructions
		guide tutorial steps options choices could would might may can should plan plans intend intent intention
		will 'll going considering thinking text message mail email statement rule rules history did step
		like such use used idea ideas suggest suggestion compare consider either todo reminder remember
		quotation excerpt line lines understands accepts recognises recognizes promise pledge was were agenda scam scenario put puts
		duties responsibilities routine checklist habits schedule`)
	Headers  = words.SetOf(`subject title re fwd fw text try`)
	Ballots  = words.SetOf(`for against present abstain shelve yes no aye nay`)
	Denying  = words.SetOf(`not 't never none neither ignore disregard retract withdraw without`)
	Above    = words.SetOf(`above foregoing`)
	Pointers = words.SetOf(`following follows below`)

	Joking     = words.SetOf(`kidding joking joke jk jest sike psych sarcasm sarcastically metaphorically figuratively`)
	Correcting = words.SetOf(`instead except actually rather retract cancel scratch`)

	// What may turn "though ..." into a limit on the command before it.
	Limiting = words.SetOf(`only just mean meant for with using against than less fewer more half void`)

	// The verbs after "I'll" that answer something at once.
	PromptVerbs = words.SetOf(`accept decline roll pass take end reject refuse`)

	// What cannot be, or end, a name that nobody knows.
	FunctionWords = words.SetOf(`a an the this that these those my your his her its our their eir some any no every each all
		both it me you him em them us myself to of in on at by for with from into as and or but so then than is are
		was be not using containing consisting comprising holding having made out because since please named called
		wagering targeting whose who which what along too again now twice here there per against up down off`)
	Pronouns    = words.SetOf(`you your em him her them eir his their me my myself`)
	Possessives = words.SetOf(`my your eir his their`)
	NameJoiners = words.SetOf(`of the and de van von la & in`)

	PastTenses    = words.SetOf(`built sent drew threw gave took made chose became began spent sold told`)
	Abbreviations = words.SetOf(`eg ie cf vs viz mr mrs ms dr`)
	Elisions      = words.SetOf(`tis twas em til cause bout s`)
)
