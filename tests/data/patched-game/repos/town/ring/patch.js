{
	"dependencies": ["base", "lang_xx"]
}
