rule("Starter Deck", "Each Card Player gets, once, a deck " +
    "named Starter of the first set's commonest cards.")

size = setting("starter deck size", 20, min=1, max=500,
    about="How many cards the deck has, if the set has enough.")
copies = setting("starter deck copies", 2, min=1, max=500,
    about="How many copies of each card it has.")

player_records(served=False)

def deal(player):
    deck = {}
    left = size()
    # The commonest cards come first.
    for card in cards():
        if left > 0:
            deck[card.name] = min(copies(), left)
            left -= deck[card.name]
    player.served = True
    say("%s gets a starter deck." % player)
    give_cards(player, deck, deck="Starter")

def joined(player):
    if player.card_player and not player.served:
        deal(player)

def claim(player):
    if player.served:
        refuse("%s has had eir starter deck." % player)
    deal(player)

on("card player joins", joined)

action(claim, "I (claim | collect) (my | a) starter deck",
    about="This is for those who were Card Players already.")

example("""
Alice: I become a Card Player.
Alice: I claim my starter deck.
""")
