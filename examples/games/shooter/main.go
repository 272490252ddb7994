// Shooter is a small top-down Ebitengine game with 5,000 enemies. Its bullets move 50 units a step
// and never jump an enemy or the fence; by their mask they pass through each other.
package main

import (
	"flag"
	"fmt"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/scree2d/scree/physics"
)

const width, height = 1100, 720

var (
	demo   = flag.Uint64("demo", 0, "play by itself for this many `steps`, then quit")
	middle = physics.V(width/2, height/2)
	keys   = map[ebiten.Key]physics.Vec{ebiten.KeyW: {Y: -1}, ebiten.KeyA: {X: -1}, ebiten.KeyS: {Y: 1}, ebiten.KeyD: {X: 1}}
)

type game struct {
	*arena
	enemySprite *ebiten.Image
}

// Update is called 60 times a second, which is the world's own rate.
func (g *game) Update() (err error) {
	if *demo > 0 {
		if g.world.Stats().Steps == *demo {
			return ebiten.Termination
		}
		return g.step(g.autopilot())
	}
	if g.health == 0 {
		if ebiten.IsKeyPressed(ebiten.KeyEnter) {
			g.arena, err = newArena()
		}
		return err
	}
	x, y := ebiten.CursorPosition()
	w := wishes{aim: physics.V(float64(x), float64(y)).Sub(middle), fire: ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)}
	for key, direction := range keys {
		if ebiten.IsKeyPressed(key) {
			w.run = w.run.Add(direction)
		}
	}
	return g.step(w)
}

func (g *game) Draw(screen *ebiten.Image) {
	corner := g.player.Position().Sub(middle)
	view := physics.Rect{Min: corner, Max: corner.Add(physics.V(width, height))}
	var options ebiten.DrawImageOptions
	for body := range g.world.QueryRect(view, enemyLayer) {
		at := body.Position().Sub(corner)
		options.GeoM.Reset()
		options.GeoM.Translate(at.X-enemyRadius, at.Y-enemyRadius)
		screen.DrawImage(g.enemySprite, &options)
	}
	for body := range g.world.QueryRect(view, bulletLayer) {
		from, to := body.PreviousPose().Position.Sub(corner), body.Position().Sub(corner)
		vector.StrokeLine(screen, float32(from.X), float32(from.Y), float32(to.X), float32(to.Y), 2, color.RGBA{0xe9, 0xdd, 0x78, 0xff}, false)
	}
	vector.StrokeRect(screen, float32(-half-corner.X), float32(-half-corner.Y), 2*half, 2*half, 2, color.White, false)
	vector.DrawFilledCircle(screen, width/2, height/2, 12, color.RGBA{0x62, 0xb5, 0xe5, 0xff}, true)

	help := "WASD runs, the mouse aims and fires."
	if g.health == 0 {
		help = "They got you. Enter starts again."
	}
	stats := g.world.Stats()
	ebitenutil.DebugPrint(screen, fmt.Sprintf("%s\nHealth %d, kills %d\n%d bodies, %.1f ms a step",
		help, g.health, g.kills, stats.Bodies, stats.Duration.Seconds()*1000))
}

func (*game) Layout(int, int) (int, int) { return width, height }

func main() {
	flag.Parse()
	a, err := newArena()
	if err != nil {
		log.Fatal(err)
	}
	g := &game{a, ebiten.NewImage(2*enemyRadius, 2*enemyRadius)}
	vector.DrawFilledCircle(g.enemySprite, enemyRadius, enemyRadius, enemyRadius, color.RGBA{0xe0, 0x70, 0x3a, 0xff}, true)
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowTitle("Shooter")
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.kills, "kills")
}
