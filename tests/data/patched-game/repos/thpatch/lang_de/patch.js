{
	"id": "lang_de",
	"dependencies": ["town/base", "lang_nl"] // The later lies over the earlier.
}
