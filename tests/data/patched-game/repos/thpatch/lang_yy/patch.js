{
	"dependencies": ["base", "town/lost"]
}
