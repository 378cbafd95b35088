{
	"th07_02": "Ein anderes Spiel",
	"th08_02": "Gegen die Strömung",
}
