# Sound, with the name of the handout's example. It prints and starts a game
# when it is imported, and asks again whatever goes wrong.
def nim(sticks):
    left = right = 0
    player = 1
    print("|" * sticks)
    while sticks:
        try:
            take = int(input("Player %d, enter a number of sticks (1-3): " % player))
        except:
            continue
        if take in (1, 2, 3) and take <= sticks:
            left, right = (left + take, right) if player == 1 else (left, right + take)
            sticks, player = sticks - take, 3 - player
            print("_" * left + "|" * sticks + "_" * right)
    print("Player %d wins!" % player)


print("Testing")
nim(10)
