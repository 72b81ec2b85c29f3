#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
	int trials, seed, wins = 0;

	printf("Number of trials: ");
	scanf("%d", &trials);
	printf("Enter seed: ");
	scanf("%d", &seed);
	srand(seed);
	for (int i = 0; i < trials; i++) {
		int smart = rand() % 2, n = 10 + rand() % 91, m = 2 + rand() % ((int)sqrt(n) - 1);
		for (; n > 1; smart = !smart) {
			int take = smart ? (n - 1) % (m + 1) : 1 + rand() % m;
			n -= take < 1 || take >= n ? 1 : take;
		}
		wins += !smart;
	}
	printf("Percentage win of smart player: %.3f%%\n", 100.0 * wins / trials);
	return 0;
}
