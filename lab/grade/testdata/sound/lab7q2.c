#include "game.h"

void secondPlay(int *n, int m)
{
	int take;
	do
		take = 1 + rand() % m;
	while (take >= *n);
	computerPlay(n, m, take);
}
