// A patch for the free game, in thcrap's formats.
{
	"0": "Kräuselung „Hüpfende Steine“",
	/* Too long for its banner, and in another script. */
	"3": "Знак цапли «Пересчёт фонарей, плывущих вверх по течению до самой луны»",
}
