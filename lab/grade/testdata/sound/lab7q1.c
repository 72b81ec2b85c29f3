#include "game.h"

void secondPlay(int *n, int m)
{
	humanPlay(2, n, m);
}
