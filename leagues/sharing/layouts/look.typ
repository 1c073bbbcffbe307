// The pages' look, for what Typst draws: felt, mats and dice.
#let felt = rgb("#14432f")
#let on-felt = rgb("#fbf2dc")
#let beer = rgb("#f4bb45")
#let card = rgb("#fffaee")
#let pulp = rgb("#f8eed3")
#let ink = rgb("#26200f")
#let muted = rgb("#62563b")
#let rule = rgb("#d6c7a3")
#let red = rgb("#b7281c")
#let green = rgb("#17563b")

// Typst takes a letter that these lack from any other font that it was given.
#let sans = ("Noto Sans", "Noto Emoji")
#let serif = ("Libertinus Serif", ..sans)

#let content = json(bytes(sys.inputs.content))

#let die(size, turn) = rotate(turn, box(
  width: size, height: size, radius: size * 22%, fill: rgb("#fffdf6"), stroke: .6pt + muted,
  align(center + horizon, circle(radius: size * 15%, fill: red)),
))

#let schock-aus(size) = stack(
  dir: ltr, spacing: size * 22%, ..(-12deg, 0deg, 9deg).map(turn => die(size, turn)),
)

#let mat(rank, size) = box(
  width: size, height: size, radius: 50%, inset: size * 7%,
  fill: if rank == 1 { beer } else { pulp }, stroke: .5pt + rule,
  box(width: 100%, height: 100%, radius: 50%, stroke: size * 4.5% + red, align(
    center + horizon, text(font: serif, weight: "bold", size: size * 52%, fill: ink, str(rank)),
  )),
)

// Shrinks a text towards one line, and then wraps it. Only a word that is still too wide is cut in two.
#let fitted(words, size, least, ..style) = layout(room => {
  let width(of, size) = measure(text(size: size, ..style, of)).width
  let size = calc.max(least, size * calc.min(1, room.width * .99 / calc.max(width(words, size), 1pt)))
  let breakable(word) = if width(word, size) > room.width { word.clusters().join("\u{200b}") } else { word }
  text(size: size, ..style, words.replace(regex("[^ -]+"), word => breakable(word.text)))
})
