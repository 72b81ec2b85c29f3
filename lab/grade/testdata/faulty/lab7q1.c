int main(void)
{
	return sticks;
}
