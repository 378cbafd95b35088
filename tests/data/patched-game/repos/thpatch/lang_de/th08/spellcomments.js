{
	"3": { "owner": "Segge", "comment_1": ["Überwiegend Beine."] }
}
