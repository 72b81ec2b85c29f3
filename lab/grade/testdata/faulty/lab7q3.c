#include <stdio.h>

int main(void)
{
	for (;;)
		printf("\033[2J");
}
