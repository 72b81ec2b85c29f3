/*
 * Lab 7, question 4, in plain C: the baseline for examples/q4.
 *
 * It draws from the C library's rand(). With -DSAMPLE_RAND it draws from the
 * C standard's sample generator instead, which the compiler inlines; it then
 * plays the very games that examples/q4 plays.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef SAMPLE_RAND
static unsigned state;
#define srand(seed) (state = (seed))
#define rand() ((int)((state = state * 1103515245u + 12345u) >> 16 & 0x7fff))
#endif

static void randomPlay(int *n, int m)
{
	int most = m < *n - 1 ? m : *n - 1;
	*n -= 1 + rand() % most;
}

static void smartPlay(int *n, int m)
{
	int take = (*n - 1) % (m + 1);
	*n -= take == 0 ? 1 : take;
}

/* playGame returns the loser: whoever is left with the last stick. */
static int playGame(int n, int m, int turn)
{
	while (n > 1) {
		if (turn == 1)
			randomPlay(&n, m);
		else
			smartPlay(&n, m);
		turn = 3 - turn;
	}
	return turn;
}

int main(void)
{
	int trials, wins = 0;
	unsigned seed;

	printf("Number of trials: ");
	if (scanf("%d", &trials) != 1)
		return 1;
	printf("Enter seed: ");
	if (scanf("%u", &seed) != 1)
		return 1;
	srand(seed);
	for (int i = 0; i < trials; i++) {
		int n = 10 + rand() % 91;
		int m = 2 + rand() % ((int)sqrt(n) - 1);
		int turn = 1 + rand() % 2;
		if (playGame(n, m, turn) == 1)
			wins++;
	}
	printf("Percentage win of smart player: %.3f%%\n", 100.0 * wins / trials);
	return 0;
}
