sticks = int(input("How many sticks? "))


def play_nim(num_sticks):
    pass
