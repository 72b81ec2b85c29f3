#include "game.h"

void secondPlay(int *n, int m)
{
	int take = (*n - 1) % (m + 1);
	computerPlay(n, m, take > 0 ? take : 1);
}
