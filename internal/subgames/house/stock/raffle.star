rule("Raffle", "Tickets fill a pot, and one of them " +
    "wins it as the nweek ends.")

price = setting("raffle ticket price", 1,
    also=["raffle price", "ticket price"],
    about="What one ticket costs.")
coin = currency_setting("raffle currency", "Genechips",
    about="What tickets are paid in, from the next raffle on.")
limit = setting("raffle ticket limit", 100, min=1, max=1000,
    about="The most tickets that one player may hold.")

raffle = records(coin=None)
player_records(tickets=0)

def holders():
    return {p: p.tickets for p in players() if p.tickets}

def enter(player, n=1):
    if n < 1 or player.tickets + n > limit():
        refuse("A player may hold 1 to %d tickets, and %s has %d."
            % (limit(), player, player.tickets))
    raffle.coin = raffle.coin or coin()
    pay(player, pot(), n * price(), raffle.coin)
    player.tickets += n
    say("%s buys %s. E holds %d, and the pot holds %s." % (
        player, plural(n, "ticket"), player.tickets,
        amount(balance(pot(), raffle.coin), raffle.coin)))

action(enter,
    "I (enter | join) [the | this | this nweek's] raffle",
    "I (buy | purchase) {n:count} [raffle] ticket(s)",
    "I (buy | purchase) {n:count} ticket(s) (for | in | to) " +
        "the raffle",
    "I enter the raffle with {n:count} ticket(s)")

def draw():
    tickets = holders()
    if not tickets:
        return
    prize = balance(pot(), raffle.coin)
    say("The raffle of nweek %d is drawn." % nweek())
    winner = pick(tickets)
    say("%s wins %s." % (winner, amount(prize, raffle.coin)))
    pay(pot(), winner, max(prize, 0), raffle.coin)
    raffle.coin = None
    for player in tickets:
        player.tickets = 0

on("nweek ends", draw)
on("rule ends", draw)

table("Raffle tickets", ["Player", "Tickets"],
    lambda: holders().items())

example("""
Alice: I enter the raffle.
Bob: I buy 3 raffle tickets.
Wait: 1 nweek
""")
