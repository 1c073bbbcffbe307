// An A4 page for each `Certificate`. The paper stays white, which spares a home printer's ink.
#import "look.typ": *

#set document(title: content.first().heading, date: none)
#set page(paper: "a4", margin: 30mm, background: pad(12mm, rect(
  width: 100%, height: 100%, radius: 6mm, stroke: 3.5mm + felt, inset: 4mm,
  rect(width: 100%, height: 100%, radius: 3mm, stroke: .8mm + beer),
)))
#set text(font: serif, fill: ink, size: 14pt)
#set align(center)

#for certificate in content {
  pagebreak(weak: true)
  block(height: 100%, stack(
    spacing: 1fr,
    v(2mm),
    schock-aus(17mm),
    fitted(certificate.club, 24pt, 18pt, weight: "bold", fill: green),
    fitted(upper(certificate.heading), 54pt, 30pt, weight: "bold", tracking: .08em, fill: felt),
    mat(certificate.rank, 38mm),
    fitted(certificate.name, 46pt, 26pt, weight: "bold"),
    fitted(certificate.deed, 20pt, 16pt),
    text(fill: muted, certificate.detail),
    v(18mm),
    grid(columns: (1fr, 1fr), gutter: 14mm, ..certificate.signatures.map(words => stack(
      spacing: 2mm, line(length: 100%, stroke: .6pt + muted), text(size: 11pt, fill: muted, words),
    ))),
  ))
}
