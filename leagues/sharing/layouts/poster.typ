// A picture for the group chat, from a `Poster`. It grows with what it shows.
#import "look.typ": *
#let poster = content

#set page(
  width: 540pt, height: auto, margin: (x: 22pt, y: 28pt),
  fill: felt, background: place(top, rect(width: 100%, height: 6pt, fill: beer)),
)
#set text(font: sans, size: 18pt, fill: on-felt)
#set par(leading: .5em, spacing: 0pt)
#set block(spacing: 0pt)

#let board(body) = block(width: 100%, fill: card, radius: 16pt, inset: 16pt, {
  set text(fill: ink)
  body
})
#let label(words, fill) = text(size: 13pt, weight: "bold", tracking: .06em, fill: fill, upper(words))

#let head = align(center, stack(
  spacing: 15pt,
  schock-aus(36pt),
  fitted(poster.club, 22pt, 16pt, font: serif, weight: "bold", fill: beer),
  fitted(poster.title, 40pt, 26pt, font: serif, weight: "bold"),
  ..if poster.subtitle != "" { (fitted(poster.subtitle, 19pt, 15pt),) },
))

#let headline(note) = block(width: 100%, fill: beer, radius: 16pt, inset: 16pt, align(center, stack(
  spacing: 12pt,
  label(note.label, ink),
  fitted(note.text, 38pt, 22pt, font: serif, weight: "bold", fill: ink),
)))

#let podium(steps) = grid(
  columns: (1fr,) * steps.len(), column-gutter: 8pt, align: center + bottom,
  ..steps.sorted(key: step => (2, 1, 3).position(rank => rank == step.rank)).map(step => stack(
    spacing: 10pt,
    ..step.names.map(name => fitted(name, if step.rank == 1 { 32pt } else { 24pt }, 17pt, font: serif, weight: "bold")),
    block(
      width: 100%, height: 175pt - 28pt * step.rank, fill: card, radius: (top: 14pt), inset: 10pt,
      align(top, stack(spacing: 8pt, mat(step.rank, 48pt), text(fill: ink, weight: "bold", step.points))),
    ),
  )),
)

#let course(ranks, last) = board(layout(room => {
  let (height, edge) = (170pt, 22pt)
  let y(rank) = edge + (height - 2 * edge) * (rank - 1) / calc.max(last - 1, 1)
  let x(evening) = 2 * edge + (room.width - 3 * edge) * evening / (ranks.len() - 1)
  let corners = ranks.enumerate().filter(((_, rank)) => rank != none).map(((n, rank)) => (x(n), y(rank)))
  block(width: 100%, height: height, {
    for rank in (1, last).dedup() {
      place(line(start: (x(0), y(rank)), end: (x(ranks.len() - 1), y(rank)), stroke: rule))
      place(dy: y(rank) - 5pt, text(size: 15pt, fill: muted, str(rank) + "."))
    }
    place(curve(
      stroke: (paint: green, thickness: 4pt, cap: "round", join: "round"),
      curve.move(corners.first()), ..corners.map(curve.line),
    ))
    let (end-x, end-y) = corners.last()
    place(dx: end-x - 21pt, dy: end-y - 21pt, mat(ranks.filter(rank => rank != none).last(), 42pt))
  })
}))

#let move(places) = if places not in (none, 0) {
  text(size: 15pt, weight: "bold", fill: if places > 0 { green } else { red }, {
    (if places > 0 { "▲" } else { "▼" }) + str(calc.abs(places))
  })
}

// Amounts in several units stand below each other, so that the names keep their room.
#let cell(words) = context {
  let stacked = text(size: 16pt, words.replace(" + ", "\n"))
  box(width: calc.min(measure(stacked).width + 1pt, 104pt), align(right, stacked))
}

#let people(columns, lines) = board(table(
  columns: (auto, auto, 1fr, ..columns.map(_ => auto)),
  align: (x, _) => horizon + if x > 2 { right } else { left },
  inset: (x, _) => (y: 6pt, left: if x == 0 { 0pt } else if x < 3 { 5pt } else { 14pt }),
  stroke: (_, y) => if y > 0 { (top: .7pt + rule) },
  [], [], [], ..columns.map(column => pad(bottom: 4pt, text(size: 14pt, fill: muted, column))),
  ..lines.map(person => (
    if person.rank == none { box(height: 30pt) } else { mat(person.rank, 30pt) },
    move(person.move),
    fitted(person.name, 19pt, 14pt, weight: "bold", fill: if person.rank == none { muted } else { ink }),
    ..person.cells.map(cell),
  )).flatten(),
))

#let sentences(all) = board(pad(4pt, stack(spacing: 19pt, ..all.map(one => fitted(one, 21pt, 21pt, font: serif)))))

#let notes(all) = pad(x: 8pt, stack(spacing: 20pt, ..all.map(note => stack(
  spacing: 9pt, label(note.label, beer), fitted(note.text, 18pt, 17pt),
))))

#stack(spacing: 20pt, ..(
  head,
  if poster.headline != none { headline(poster.headline) },
  if poster.podium != () { podium(poster.podium) },
  if poster.ranks.filter(rank => rank != none).len() > 1 { course(poster.ranks, poster.last_rank) },
  if poster.lines != () { people(poster.columns, poster.lines) },
  if poster.sentences != () { sentences(poster.sentences) },
  if poster.notes != () { notes(poster.notes) },
).filter(part => part != none))
