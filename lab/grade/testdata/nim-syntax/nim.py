def play_nim(num_sticks)
    pass
