{
	"3": { "owner": "Sedge", "comment_1": ["Mostly legs,", "and a beak."] },
	"4": { "owner": "Sedge" }
}
