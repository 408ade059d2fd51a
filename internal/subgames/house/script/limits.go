package script

// Bounds on a rule. Package sandbox has those on steps and memory.
const (
	MostText     = 16 << 10
	MostActions  = 12
	MostWordings = 8 // of one action
	MostSettings = 12
	MostTables   = 3
	MostRecords  = 128 << 10 // bytes of all that it keeps, as JSON
	MostTimers   = 100       // deadlines that are pending
	MostFirings  = 200       // deadlines that fall in one nday

	mostDeclared = 30 // records of one kind, reactions or currencies
	mostDefault  = 1 << 10
	mostAbout    = 500
	mostColumns  = 6
	mostRows     = 1000
	mostTabled   = 64 << 10 // bytes in all its tables
	mostCell     = 200
)

// Bounds on one run.
const (
	MostOutput  = 20 << 10 // bytes that it says, tells and reveals
	MostLetters = 20       // players who are told something
	MostChanges = 2000     // to balances and collections
	MostRolls   = 100
)
