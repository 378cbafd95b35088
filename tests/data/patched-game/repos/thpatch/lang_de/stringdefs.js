{
	"th07 Key Shot": "Feuern.",
	"th07 Menu Replay": "Aufzeichnung %s",
	"th08 Bomb Reimu": "Laterne „Weiter Schein“",
	"th08 Music Room spoiler 1": "<c$Noch nicht gehört$>",
	"th08 Spell Practice Normal Mode": "Mittel",
}
