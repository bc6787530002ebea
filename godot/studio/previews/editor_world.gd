@tool
extends World
## A world that runs in the editor.
##
## `World` itself is no tool: open for editing, it would save a night's sprites into its scene.
