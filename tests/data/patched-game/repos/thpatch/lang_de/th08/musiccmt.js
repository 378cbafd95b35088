{
	"2": ["@", "Für das Schilfwasser.", "<c$Mitten im Fluß$>", "<r$– Ende –$>"]
}
