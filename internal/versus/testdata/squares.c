/*
 * The baseline for the solver: squares/main.go in plain C. It is a sieve, in
 * which each lost pile marks the piles that reach it.
 */
#include <stdio.h>

enum { PILE = 1000000, TAKES = 1000 };

static char won[PILE + 1];

int main(void)
{
	int takes[TAKES], i;

	for (i = 0; i < TAKES; i++)
		takes[i] = (i + 1) * (i + 1);
	for (int n = 0; n <= PILE; n++)
		if (!won[n])
			for (i = 0; i < TAKES && n + takes[i] <= PILE; i++)
				won[n + takes[i]] = 1;
	for (i = 0; i < TAKES && won[PILE - takes[i]]; i++)
		;
	printf("%d\n", i < TAKES ? takes[i] : 0);
	return 0;
}
