{
	"dependencies": ["base"]
}
