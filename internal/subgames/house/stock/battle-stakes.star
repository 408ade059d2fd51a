rule("Battle Stakes", "Each player of a Battle puts up a " +
    "stake, and the winner takes them all.")

stake = setting("battle stake", 2,
    also=["battle stakes amount", "battle stake amount"],
    about="What each player stakes, or all e has if less.")
coin = currency_setting("battle stake currency", "Genechips",
    about="What new stakes are in.")

# For each Battle: its currency, and what each player staked.
held = records(stakes={})

def begins(battle):
    paid = {}
    for player in battle.players:
        paid[player] = max(0, min(stake(), balance(player, coin())))
        pay(player, pot(), paid[player], coin())
    held.stakes[battle.number] = (coin(), paid)
    say("The winner of Battle %d will take %s." %
        (battle.number, amount(sum(paid.values()), coin())))

def settle(number, winner):
    unit, paid = held.stakes.pop(number)
    if winner:
        say("%s takes the stakes of Battle %d." % (winner, number))
    else:
        say("The stakes of Battle %d go back." % number)
    for player, n in paid.items():
        left = max(0, balance(pot(), unit))
        pay(pot(), winner or player, min(n, left), unit)

def ends(battle):
    if battle.number in held.stakes:
        settle(battle.number, battle.winner)

def repealed():
    for number in list(held.stakes):
        settle(number, None)

on("battle begins", begins)
on("battle ends", ends)
on("rule ends", repealed)

table("Battle stakes", ["Battle", "At stake"], lambda: [
    [number, amount(sum(paid.values()), unit)]
    for number, (unit, paid) in held.stakes.items()])

example("""
Alice: I become a Card Player. I buy 2 Core boosters.
Alice: I build a deck named Main from my library.
Bob: I become a Card Player. I buy 2 Core boosters.
Bob: I build a deck named Main from my library.
Alice: I challenge Bob to a Battle, using Main.
Bob: I accept the Battle, using Main.
Bob: I concede.
""")
