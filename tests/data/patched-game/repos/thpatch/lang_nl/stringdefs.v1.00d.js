{
	"th07 Key Shot": "Schieten.",
	"th07 Menu Quit": "Het spel verlaten."
}
