rule("Auction", "An officer puts up a lot, and the highest " +
    "bidder who can pay at the close wins it.")

length = setting("auction length", "3 ndays",
    about="How long a lot is open.")
least = setting("minimum bid", 1, min=1,
    about="The lowest bid.")
secret = setting("sealed bids", False,
    also=["sealed bidding", "sealed auctions"],
    about="Whether bids go to the bot in private.")
coin = currency_setting("auction currency", "Genechips",
    about="What new lots are paid in.")

house = records(last=0, lots={})

def put_up(officer, what=None, n=0, goods=None):
    if len(house.lots) >= 20 or goods and n < 1:
        refuse("There may be 20 lots, none of them empty.")
    house.last += 1
    lot = dict(what=what or amount(n, goods), n=n, goods=goods,
        coin=coin(), bids={},
        due=after(length(), close, house.last))
    house.lots[house.last] = lot
    say("Lot %d is %s. To bid in %s, %s by %s" % (
        house.last, lot["what"], coin(),
        "write to the bot" if secret() else "post",
        when(lot["due"])))
    suggest("I bid NUMBER on Lot %d." % house.last)

action(put_up,
    "I (auction | auction off | (open | start) an auction " +
        "(of | for)) " +
        "({n:count} {goods:currency} | {what:text})",
    officers=True)

def bid(player, n, unit=None, number=None, what=""):
    meant = [k for k, lot in house.lots.items()
        if what.lower() in lot["what"].lower()]
    if number == None and len(meant) == 1:
        number = meant[0]
    if number not in house.lots:
        refuse("Name an open lot. The open lots are: %s." %
            (listed(house.lots) or "none"))
    lot = house.lots[number]
    low = max([least()] + [b + 1 for b in lot["bids"].values()])
    has = balance(player, lot["coin"])
    if n < low or unit not in (None, lot["coin"]):
        refuse("Bid at least %s." % amount(low, lot["coin"]))
    if n > has:
        refuse("%s has only %d to bid." % (player, has))
    if secret():
        seal(number, player, n)
        say("%s has a sealed bid on Lot %d." % (player, number))
    else:
        lot["bids"][player] = n
        say("%s bids %s on Lot %d." %
            (player, amount(n, lot["coin"]), number))

action(bid,
    "I bid {n:count} [{unit:currency}] " +
        "[(on ! | for) Lot {number:number}]",
    "I bid {n:count} [{unit:currency}] on the {what:name}",
    "I bid {n:count} [{unit:currency}] in the auction",
    "I (make | place | submit) a [sealed] bid of {n:count} " +
        "[{unit:currency}] [(on | for) lot {number:number}]",
    sealed=secret)

def close(number):
    lot = house.lots.pop(number)
    say("Lot %d closes. It is %s." % (number, lot["what"]))
    bids = lot["bids"] | reveal(number)
    # Of equal bids, the earliest wins.
    for player in sorted(bids, key=lambda p: -bids[p]):
        price = bids[player]
        if player.present and balance(player, lot["coin"]) >= price:
            say("%s wins it for %s." %
                (player, amount(price, lot["coin"])))
            take(player, price, lot["coin"])
            if lot["goods"]:
                give(player, lot["n"], lot["goods"])
            return
        say("%s cannot pay eir bid of %d." % (player, price))
    say("It is not sold.")

def rows():
    return [[n, lot["what"], max([0] + lot["bids"].values()),
        len(submitted(n)), when(lot["due"])]
        for n, lot in house.lots.items()]

table("Open lots",
    ["Lot", "What", "Top bid", "Sealed", "Closes"], rows)

example("""
Admin: I auction the Golden Hat.
Alice: I bid 5 on Lot 1.
Bob: I bid 7 Genechips.
Wait: 3 ndays
Admin: I turn sealed bids on. I auction 10 Amplitude.
Alice, privately: I bid 12.
Carol, privately: I bid 9.
Wait: 3 ndays
""")
