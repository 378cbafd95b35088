{
	"dependencies": ["town/ring"]
}
