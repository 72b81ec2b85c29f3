def remove_sticks(stick_string, number, side):
    if side == 1:
        return stick_string.replace("|", "_", number)
    return remove_sticks(stick_string[::-1], number, 1)[::-1]


def play_nim(num_sticks):
    row, player = "|" * num_sticks, 1
    while "|" in row:
        print(row)
        number = 0
        while not 1 <= number <= 3:
            number = int(input(f"Player {player}, enter a number of sticks (1-3): "))
        row, player = remove_sticks(row, number, player), 3 - player
    print(row)
    print(f"Player {player} wins!")


if __name__ == "__main__":
    play_nim(int(input("How many sticks? ")))
