rule("Payday", "Each player is paid as each nweek begins.")

wage = setting("payday amount", 10, also=["payday wage"],
    about="What each player is paid.")
coin = currency_setting("payday currency", "Genechips",
    about="What Payday pays in.")

def payday():
    if wage() == 0:
        return
    say("Each player is paid %s for nweek %d." %
        (amount(wage(), coin()), nweek()))
    for player in players():
        give(player, wage(), coin())

on("nweek begins", payday)

example("""
Wait: 1 nweek
Admin: I set the payday amount to 25.
Wait: 1 nweek
""")
