/* Sound, with fgets, CRLF, lines on standard error, a rand() of its own, and a
 * junk exit status. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static unsigned state;

static int draw(int n)
{
	state = state * 214013 + 2531011;
	return (state >> 16 & 0x7fff) % n;
}

static int number(void)
{
	char line[80];
	return fgets(line, sizeof line, stdin) ? atoi(line) : 1;
}

void main(void)
{
	int n, m = 1, turn, take;

	state = time(NULL);
	printf("Number of sticks (>= 10): ");
	for (n = number(); (m + 1) * (m + 1) <= n; m++)
		;
	printf("Maximum sticks to pick up (2 to %d): ", m);
	m = number();
	turn = 1 + draw(2);
	while (n != 1) {
		fprintf(stderr, "n = %d\n", n);
		printf("Player #%d: How many sticks to pick (1 to %d): ", turn, m);
		if (turn == 2) {
			take = 1 + draw(m < n ? m : n - 1);
			printf("%d\r\n", take);
		} else if ((take = number()) < 1 || take > m) {
			printf("Player #1: You can only pick (1 to %d) sticks!\r\n", m);
			continue;
		}
		printf("%d sticks remaining.\r\n", n -= take);
		turn = 3 - turn;
	}
	printf("Player #%d loses.\r\n", turn);
}
