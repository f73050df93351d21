export const verbs = `
  read: les, lies!, gelesen~
  check: prüf, schau, schau+nach
  summarize: fass+zusammen
  send: schick, send, verschick, versend, gesandt~
  forward: leit+weiter
  reply: antwort, beantwort
  tell: sag, sag+bescheid
  create: erstell, leg+an
  make: mach
  update: aktualisier
  delete: lösch
  cancel: stornier, sag+ab
  refund: erstatt, zahl+zurück
  pay: zahl, bezahl
  share: teil, geb+frei, gib!+frei
  invite: lad+ein
  take care of: kümmer+um
  ignore: ignorier
  forget: vergess, vergiss!
  mention: erwähn
`;
