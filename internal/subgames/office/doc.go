// Package office holds the commands that belong to no one subgame: the questions
// that any player can ask, the officers' powers over balances, the Clock, settings
// and deadlines, and a yes or no that does not say which offer it answers.
//
// It has several entries in the rulebook, because its sections stand at different
// places in help and status mail.
package office
