/* What questions 1 to 3 share: scanf, no fflush, and the clock as the seed. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void secondPlay(int *n, int m);

void humanPlay(int turn, int *n, int m)
{
	int take = 0;
	for (;;) {
		printf("Player #%d: How many sticks to pick (1 to %d): ", turn, m);
		scanf("%d", &take);
		if (take >= 1 && take <= m)
			break;
		printf("Player #%d: You can only pick (1 to %d) sticks!\n", turn, m);
	}
	*n -= take;
}

void computerPlay(int *n, int m, int take)
{
	printf("Player #2: How many sticks to pick (1 to %d): %d\n", m, take);
	*n -= take;
}

int main(void)
{
	int n, m, turn;

	srand(time(NULL));
	printf("Number of sticks (>= 10): ");
	scanf("%d", &n);
	printf("Maximum sticks to pick up (2 to %d): ", (int)sqrt(n));
	scanf("%d", &m);
	for (turn = 1 + rand() % 2; n > 1; turn = 3 - turn) {
		if (turn == 1)
			humanPlay(1, &n, m);
		else
			secondPlay(&n, m);
		printf("%d sticks remaining.\n", n);
	}
	printf("Player #%d loses.\n", turn);
	return 0;
}
