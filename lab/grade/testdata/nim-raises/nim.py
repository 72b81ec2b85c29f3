def play_nim(num_sticks):
    print("|" * num_sticks)
    print("Player " + 1)
