rule("Decline Penalty", "Whoever declines a Duel pays for it.")

penalty = setting("decline penalty amount", 1,
    also=["decline penalty"],
    about="What it costs to decline a Duel.")
coin = currency_setting("decline penalty currency", "Amplitude",
    about="What the penalty is paid in.")
silence = setting("penalty for silence", True,
    about="Whether a challenge that lapses costs the same.")

def declined(duel):
    lapsed = duel.cause == "deadline" and silence()
    if penalty() == 0 or not (duel.cause == "answer" or lapsed):
        return
    say("%s loses %s for declining Duel %d." % (
        duel.challenged, amount(penalty(), coin()), duel.number))
    fine(duel.challenged, penalty(), coin())

on("duel declined", declined)

example("""
Alice: I challenge Bob to a Duel, wagering 3 Amplitude.
Bob: I decline the Duel.
""")
