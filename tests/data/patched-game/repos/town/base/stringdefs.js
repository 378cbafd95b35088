{
	"th07 Menu Quit": "Exit",
	"th07 Menu Option": "Settings"
}
